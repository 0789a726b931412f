import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import { append, rows } from './rows.js';
import { archivedRun, ledgerOf, rescuedRun, tagged } from './scenarios.js';

test('if nothing changed the tip is tagged, and doing so again is no error', async () => {
  const world = await freshWorld();
  const job = await world.job();
  const tip = world.remote.commit({ 'other.txt': 'since the checkout\n' });

  const codes = [(await job.step({ tag: 'v1' })).code, (await world.run({ tag: 'v1' })).code];

  expect([codes, tagged(world, 'v1')]).toEqual([[0, 0], tip]);
});

test('`+` moves a tag; without it, one that points elsewhere is an error, and the work still lands', async () => {
  const world = await freshWorld();
  const before = world.remote.tip();
  for (const name of ['v1', 'latest']) world.remote.git('tag', name);

  const { code, outputs, errors } = await world.run({ run: append('a'), tag: 'v1\n+latest' });

  expect([code, outputs.outcome, world.remote.read('rows.jsonl')]).toEqual([1, 'pushed', rows('a')]);
  expect(errors).toEqual([expect.stringContaining('`+v1`')]);
  expect(tagged(world, 'v1')).toBe(before);
  expect(world.remote.git('log', '-1', '--format=%s', 'latest')).toBe('Update from watch');
  expect([world.api.issues.length, ledgerOf(world).at(-1)?.reason]).toEqual([1, 'tag']);
});

test('a tag that a ruleset refuses names the way past it', async () => {
  const world = await freshWorld();
  world.git.rules.protectedTags = ['v1'];

  const { code, errors } = await world.run({ run: append('a'), tag: 'v1' });

  expect([code, errors]).toEqual([1, [expect.stringMatching(/`app-client-id`.*git tag/s)]]);
});

test.each([rescuedRun, archivedRun])('a result from a %p is tagged when it comes home', async (refusedRun) => {
  const world = await freshWorld();
  await refusedRun(world, { run: append('a'), tag: 'v1' });
  expect(world.remote.refs('refs/tags')).toEqual([]);

  expect((await world.run({ run: append('b') })).code).toBe(0);

  expect(world.remote.read('rows.jsonl', 'v1')).toBe(rows('a'));
  expect(world.remote.contains('main', 'v1')).toBe(true);
});

test.each([
  ['a job that failed', { run: `${append('a')}; exit 1`, 'keep-on-failure': '.' }],
  ['a dry run', { run: append('a'), 'dry-run': 'true' }],
])('%s is not tagged', async (_name, inputs) => {
  const world = await freshWorld();

  await world.run({ ...inputs, tag: 'v1' });

  expect(world.remote.refs('refs/tags')).toEqual([]);
});

test('a tag that the job made gets a warning, unless it is pushed', async () => {
  const world = await freshWorld();
  const run = 'git tag forgotten; git tag named; git tag own; git push -q origin own';

  const { code, warnings } = await world.run({ run, tag: 'named' });

  expect([code, warnings]).toEqual([0, [expect.stringContaining('not pushed: forgotten. Name them in `tag`')]]);
});

test('the alert for a tag ends with the next good run, although git went down as the tag was pushed', async () => {
  const world = await freshWorld();
  const { git, api } = world;
  git.onPush = ({ refs }) => {
    if (!refs.includes('refs/tags/v1')) return undefined;
    git.onRequest = () => 'error-500';
    return 'error-500';
  };
  const failed = await world.run({ run: append('a'), tag: 'v1', 'push-retries': '0' });
  expect([failed.code, api.issues]).toMatchObject([1, [{ state: 'open' }]]);
  git.onPush = git.onRequest = undefined;

  await world.run({ run: append('b'), tag: 'v2' });

  expect(api.issues).toMatchObject([{ state: 'closed' }]);
});
