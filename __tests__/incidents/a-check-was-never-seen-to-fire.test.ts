import { expect, test } from '@jest/globals';
import { check, config, hoursAgo, jsonLines } from '../health/seeds.js';
import { freshWorld } from '../rig/fresh.js';

test('checks written after the repair fire on the broken commit, at its own time, and are proved', async () => {
  const world = await freshWorld();
  const planned = (hours: number) => jsonLines([{ id: 'a', at: hoursAgo(hours) }]);
  const broken = world.remote.commit({ 'posts.jsonl': planned(277), 'feed.xml': '' }, { date: hoursAgo(200) });
  world.remote.commit({
    ...config({
      queues: { posts: { file: 'posts.jsonl', 'not-before': 'at' } },
      checks: {
        lag: { type: 'queue-lag', queue: 'posts' },
        feed: { type: 'command', run: 'sh checks/feed.sh', 'fires-at': broken },
      },
    }),
    'checks/feed.sh': 'test -s feed.xml\n',
    'posts.jsonl': planned(1),
    'feed.xml': '<feed/>',
  });
  const shallow = await world.job();
  const env = { GH_TOKEN: world.token };

  const then = await check(shallow, ['--at', broken], env);
  const proof = await shallow.cli(['check', '--prove'], { env });

  expect(then).toMatchObject({ code: 1, levels: { lag: 'alert', feed: 'alert' } });
  expect(then.said.lag).toContain('77h late');
  expect(proof.stdout.match(/^\w+ +\w+$/gm)).toEqual(['proved    lag', 'proved    feed']);
  expect(world.api.issues).toEqual([]);
});
