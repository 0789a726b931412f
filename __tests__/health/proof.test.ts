import { expect, test } from '@jest/globals';
import type { Proof } from '../../src/health/prove.js';
import { freshWorld } from '../rig/fresh.js';
import { config, hoursAgo, jsonLines, ledger, scheduled, succeeded } from './seeds.js';

test('every type of check is proved on healthy data, and nothing is changed', async () => {
  const world = await freshWorld();
  const broken = world.remote.commit({ 'feed.xml': '' });
  const tip = world.remote.commit({
    ...config({
      queues: { posts: { file: 'posts.csv', id: 'slug', 'not-before': 'at' } },
      checks: {
        growth: { type: 'queue-growth', queue: 'posts' },
        stats: { type: 'coverage', file: 'posts.csv', id: 'slug', 'covered-by': 'stats.jsonl' },
        arrived: { type: 'platform', queue: 'posts', run: 'echo 3' },
        feed: { type: 'command', run: 'test -s feed.xml', 'fires-at': broken },
      },
    }),
    'feed.xml': '<feed/>',
    'posts.csv': `slug,at\nkiln,${hoursAgo(-5)}\n`,
    'stats.jsonl': jsonLines([{ slug: 'kiln' }]),
    ...ledger(succeeded('post', 1, { sent: 1 })),
    ...scheduled(world, 'post', '0 * * * *', [[1, 'success']]),
  });
  const laptop = await world.laptop();

  const { code, stdout } = await laptop.cli(['check', '--prove', '--json'], { env: { GH_TOKEN: world.token } });

  const names = ['growth', 'stats', 'arrived', 'feed', 'schedule:post.yml', 'queue-lag:posts', 'queue-stalled:posts'];
  expect(JSON.parse(stdout) as Proof[]).toMatchObject(
    [...names, 'failures:post', 'output:post'].map((check) => ({ check, proved: true })),
  );
  expect(code).toBe(0);
  expect(await laptop.git('status', '--porcelain')).toBe('');
  expect(world.remote.tip()).toBe(tip);
});

test('a check that cannot fire, or fires for the wrong reason, is not proved', async () => {
  const world = await freshWorld({
    ...config({
      queues: { posts: { file: 'posts.jsonl', 'not-before': 'planedFor' } },
      checks: {
        blind: { type: 'queue-lag', queue: 'posts' },
        circular: { type: 'coverage', file: 'posts.jsonl', 'covered-by': 'posts.jsonl' },
        toothless: { type: 'command', run: 'true', 'fires-at': 'HEAD~1' },
        untried: { type: 'command', run: 'true' },
        uninstalled: { type: 'command', run: 'test -f installed', 'fires-at': 'HEAD~1' },
      },
    }),
    'posts.jsonl': jsonLines([{ id: 'a', plannedFor: hoursAgo(1) }]),
  });
  const laptop = await world.laptop();
  laptop.write({ installed: '' });

  const { code, stdout } = await laptop.cli(['check', '--prove', '--json']);

  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toEqual(
    Object.entries({
      blind: 'has a field `planedFor`',
      circular: 'it said ok',
      toothless: 'it said ok',
      untried: '`fires-at`',
      uninstalled: 'proves nothing',
      'queue-stalled:posts': 'has a field `planedFor`',
    }).map(([check, words]) => ({ check, proved: false, account: expect.stringContaining(words) })),
  );
});
