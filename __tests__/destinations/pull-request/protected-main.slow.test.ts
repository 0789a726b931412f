import { expect, test } from '@jest/globals';
import { freshQueue, jsonl, story } from '../../effects/scenarios.js';
import { append, rows } from '../delivery/rows.js';
import { branchesPushedTo } from '../delivery/scenarios.js';
import { FILE, HEAD, proposing, pullStates } from './scenarios.js';

test('with main requiring pull requests and signatures, a job drains a queue and proposes its data, run after run', async () => {
  const { world, platform } = await freshQueue(['p1'], { settings: { 'state-branch': true } });
  Object.assign(world.git.rules, { ruleset: ['main'], signatures: ['main'] });
  const posts = ['p1'];

  for (const [id, method] of [['a'], ['b', 'squash'], ['c', 'merge'], ['d'], ['e', 'squash']] as const) {
    const { code, outputs, warnings } = await proposing(
      world,
      `holdfast queue drain posts; mkdir -p data; ${append(id, FILE)}`,
    );

    expect([code, outputs.outcome, warnings]).toEqual([0, 'proposed', []]);
    expect(platform.attempts).toEqual(posts);
    if (method) world.pulls.merge(Number(outputs['pull-request-number']), method, { deleteHead: id === 'b' });
    posts.push(`after-${id}`);
    world.remote.commit({ 'posts.jsonl': jsonl(posts) });
  }

  expect(world.remote.read(FILE)).toBe(rows('a', 'b', 'c', 'd', 'e'));
  expect(pullStates(world)).toEqual(['1 merged', '2 merged', '3 merged']);
  expect(story(world, 'posts', 'holdfast/state').filter((line) => line.startsWith('sent'))).toHaveLength(5);
  expect(new Set(branchesPushedTo(world))).toEqual(new Set(['refs/heads/holdfast/state', `refs/heads/${HEAD}`]));
  expect(world.remote.files().filter((path) => path.startsWith('.holdfast/'))).toEqual([]);
  expect([world.api.issues, world.remote.refs('refs/holdfast/tmp')]).toEqual([[], []]);
});

test('a row that the job proposes for a queue is sent once it is merged, and not before', async () => {
  const { world, platform } = await freshQueue([], { settings: { 'state-branch': true } });
  const drain = (before: string) => proposing(world, `${before}; holdfast queue drain posts`, { paths: 'posts.jsonl' });
  await drain(`holdfast queue add posts '{"id":"draft"}'`);
  await drain('true');
  expect([platform.attempts, world.remote.read('posts.jsonl', HEAD)]).toEqual([[], rows('draft')]);

  world.pulls.merge(1, 'squash');
  await drain('true');

  expect(platform.attempts).toEqual(['draft']);
});
