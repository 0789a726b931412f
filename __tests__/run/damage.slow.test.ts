import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { append, rows } from '../destinations/delivery/rows.js';
import { everythingPublished, rescuedRun } from '../destinations/delivery/scenarios.js';
import { freshWorld } from '../rig/fresh.js';
import type { World } from '../rig/world.js';

/** Root may write anywhere, so a file stands where git needs a folder. */
const BLOCK_OBJECTS = `folder=.git/objects/$(git hash-object rows.jsonl | cut -c1-2)
  git repack -qad; git prune-packed; rm -rf $folder; touch $folder`;

function wrapGit(world: World, before: string): void {
  const script = `#!/usr/bin/env bash\n${before}\nPATH=\${PATH#*:} exec git "$@"\n`;
  writeFileSync(join(world.dir, 'bin', 'git'), script, { mode: 0o755 });
}

test.each([
  ['leaves a folder of objects that cannot be written', BLOCK_OBJECTS, 'unable to create temporary file'],
  ['removes .git', 'rm -rf .git', 'not a git repository'],
  ['spoils the index', 'echo junk > .git/index', 'index file'],
  ["spoils git's settings", 'echo "[junk" >> ~/.gitconfig', 'bad config line'],
  ['puts a folder in the place of HEAD', 'rm .git/HEAD; mkdir .git/HEAD', 'not a git repository'],
])("the result of a job that %s is archived, with git's own words", async (_name, damage, words) => {
  const world = await freshWorld({ 'rows.jsonl': rows('consumed'), '.gitignore': '.env\n' });
  const run = `${append('a')}; echo unwanted > .env; echo "$KEY" > key.txt; ${damage}`;

  const { code, outputs, errors } = await world.run({ run, 'secret-env': 'KEY=unwanted-4711' });
  expect([code, outputs.outcome, errors.join()]).toEqual([1, 'archived', expect.stringContaining(words)]);
  expect(world.api.issues).not.toEqual([]);
  world.remote.commit({ 'rows.jsonl': '' });
  await world.run({ run: 'true' });

  expect(world.remote.read('rows.jsonl')).toBe(rows('a'));
  expect(everythingPublished(world)).not.toContain('unwanted');
});

test('a job that removes .git on top of a waiting rescue loses neither', async () => {
  const world = await freshWorld();
  await rescuedRun(world, { run: append('a') });

  await rescuedRun(world, { run: `${append('b')}; rm -rf .git` });
  await world.run({ run: 'true' });

  expect(world.remote.read('rows.jsonl')).toBe(rows('a', 'b'));
});

test('with .git gone and the remote out of reach, every file is set aside', async () => {
  const world = await freshWorld();
  const clock = await world.serve();
  world.git.onRequest = () => (clock.received.length > 0 ? 'error-500' : undefined);

  const { code } = await world.run({ run: `${append('a')}; rm -rf .git; request GET ${clock.url}` });

  expect([code, everythingPublished(world)]).toEqual([1, expect.stringContaining(rows('a'))]);
});

test.each([
  ['its own job', { run: `${append('a')}; rm -rf "$RUNNER_TEMP"/*` }, 'true'],
  ['a later step under `wrap`', { wrap: 'true' }, `${append('a')}; rm -rf "$RUNNER_TEMP"/*`],
])("a run lands although %s clears the runner's temporary folder", async (_name, inputs, later) => {
  const world = await freshWorld();
  const job = await world.job();
  const step = job.start(inputs);
  await step.main;
  await job.sh(later);

  const { code, log } = await step.post();

  expect([code && log, world.remote.read('rows.jsonl')]).toEqual([0, rows('a')]);
});

test('the post step does not repeat the merge that killed the main step', async () => {
  const world = await freshWorld({ 'note.txt': '1\n2\n3\n' });
  const job = await world.job();
  world.remote.commit({ 'note.txt': 'one\n2\n3\n' });
  job.write({ 'note.txt': '1\n2\nthree\n' });
  wrapGit(world, '[[ $1 == merge-tree ]] && kill -KILL $PPID');

  const step = job.start();
  expect(await step.main).toMatchObject({ code: 137, outputs: { outcome: 'lost' } });
  expect(await step.post()).toMatchObject({ postCode: 1, outputs: { outcome: 'archived' } });
  expect(world.api.issues).toHaveLength(1);
  wrapGit(world, '');
  await world.run({ run: 'true' });

  expect(world.remote.read('note.txt')).toBe('one\n2\nthree\n');
});

test('a JSON array of nine million numbers that both sides extend is rescued within an ordinary heap', async () => {
  const array = (...more: number[]) => `[${'0,'.repeat(9e6)}${[1, ...more]}]`;
  const world = await freshWorld({ 'big.json': array() });
  const job = await world.job({ env: { NODE_OPTIONS: '--max-old-space-size=1536' } });
  world.remote.commit({ 'big.json': array(2) });
  job.write({ 'big.json': array(3) });

  const { outputs } = await job.step();

  expect(outputs.outcome).toBe('rescued');
  expect(world.remote.read('big.json', outputs['rescue-branch'])?.slice(-5)).toBe(',1,3]');
}, 300_000);

test.each([
  [
    'is too old for a checkout of another user',
    'GIT_TEST_ASSUME_DIFFERENT_OWNER=1 GIT_CONFIG_COUNT=0',
    /Git 2\.35.*git 2\.39 or later/,
  ],
  [
    'has broken settings',
    'GIT_CONFIG_GLOBAL=$PWD/README.md GIT_CONFIG_PARAMETERS=junk',
    /git config failed: .*GIT_CONFIG_PARAMETERS/s,
  ],
])('a git that %s is named as the cause', async (_name, variables, words) => {
  const world = await freshWorld();
  const job = await world.job();
  wrapGit(world, `[[ $1 == --version ]] && exec echo git version 2.35.1; export ${variables}`);

  expect((await job.step({ run: 'true' })).errors.join()).toMatch(words);
});

test('a result that not even a spare git directory can save is alerted', async () => {
  const world = await freshWorld();
  const job = await world.job();
  wrapGit(world, '[[ -e rows.jsonl && $* == *status* ]] && exit 128');

  const { outputs } = await job.step({ run: append('a') });

  expect(outputs.outcome).toBe('lost');
  expect(world.api.issues).toMatchObject([{ state: 'open', title: expect.stringContaining('failed at push') }]);
});
