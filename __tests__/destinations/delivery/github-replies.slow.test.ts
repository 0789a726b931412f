// What GitHub and healthchecks.io really answer, in the words that their users have reported.
import { expect, test } from '@jest/globals';
import { freshQueue } from '../../effects/scenarios.js';
import { freshWorld } from '../../rig/fresh.js';
import { FILE, HEAD, proposeRow, proposing, pullStates } from '../pull-request/scenarios.js';
import { append, rows } from './rows.js';
import { everythingPublished, rescuedRun } from './scenarios.js';

const MERGES = { 'pull-request': 'auto-merge: squash' };

test('push protection that names only a blob costs only that file', async () => {
  const world = await freshWorld();
  Object.assign(world.git.rules, { secretPattern: 'leaked[0-9]', namesBlobs: true });

  const { outputs, errors } = await world.run({ run: `echo leaked$? > debug.txt; ${append('a')}` });

  expect({ outcome: outputs.outcome, errors, rows: world.remote.read('rows.jsonl') }).toEqual({
    outcome: 'pushed',
    errors: [expect.stringMatching(/^debug.txt was withheld/)],
    rows: rows('a'),
  });
  expect(everythingPublished(world)).not.toContain('leaked0');
});

test.each([
  ['a failure', 'exit 1', [true]],
  ['a count', 'holdfast report rows=1', [true]],
  ['a claim, its outcome and then work', `holdfast once digest -- true; ${append('a')}`, [false, true, true]],
  ["a failed job's row", `${append('a')}; exit 1`, [false]],
  ['a new row of a queue', `holdfast queue add posts '{"id":"b"}'`, [false]],
])('of %s, only a push of records alone starts no workflow', async (_name, run, skipped) => {
  const { world, job } = await freshQueue(['a']);
  const start = world.remote.tip();

  await job.step({ run });

  expect(world.remote.subjects(`${start}..main`).map((subject) => subject.startsWith('[skip ci] '))).toEqual(skipped);
});

test('no message of a push that recovers work has the marker, nor one that starts a data branch', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await rescuedRun(world, { run: append('a') });
  await rescuedRun(world, { run: 'exit 1' });

  await world.run({ run: 'true' });
  await world.run({ run: 'exit 1', paths: 'data', 'data-branch': 'data' });

  const pushes = world.remote.git(
    'log',
    '--format=%s',
    '-2',
    world.remote.git('log', '-1', '--format=%H', 'main', '--', '.holdfast/receipts'),
  );
  expect([pushes, ...world.remote.subjects('data')].join()).not.toContain('[skip ci]');
});

test.each(['unstable status', 'no rules'])(
  'auto-merge waits over a check that has not passed, when GitHub says: %s',
  async (says) => {
    const world = await freshWorld();
    world.pulls.status = 'unstable';
    const message = 'Pull request Protected branch rules not configured for this branch';
    if (says === 'no rules')
      world.api.onCall = ({ body }) =>
        String(body.query).includes('AutoMerge')
          ? { body: { data: null, errors: [{ type: 'UNPROCESSABLE', message }] } }
          : undefined;

    const { code, warnings } = await proposing(world, `mkdir data; ${append('a', FILE)}`, MERGES);
    expect({ code, warnings, pulls: pullStates(world) }).toEqual({ code: 0, warnings: [], pulls: ['1 open'] });

    world.pulls.status = 'clean';
    await proposing(world, 'true', MERGES);
    expect(pullStates(world)).toEqual(['1 merged']);
  },
);

test('a ruleset against deletion and forced pushes is named, with the pattern to exempt', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  world.git.rules.noRewrites = true;
  await proposeRow(world, 'a');
  world.pulls.merge(1, 'squash');

  const { errors } = await proposeRow(world, 'b');
  expect(errors[0]).toMatch(
    /Cannot force-push.*Exclude `holdfast\/\*\*\/\*`.*"Restrict deletions" and "Block force pushes"/,
  );

  world.git.rules.noRewrites = false;
  await proposeRow(world, 'c');
  expect(world.remote.read(FILE, HEAD)).toBe(rows('first', 'a', 'b', 'c'));
});

test('a head that classic protection finds behind is brought up to date', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  world.git.rules.classicStrictChecks = ['main'];
  await proposeRow(world, 'a', MERGES);
  const moved = world.remote.commit({ 'other.txt': 'moved\n' });

  await proposing(world, 'true', MERGES);

  expect(world.remote.contains(HEAD, moved)).toBe(true);
});

test.each([
  ['OK', []],
  ['OK (not found)', [expect.stringContaining('ignored it: not found')]],
  ['OK (rate limited)', [expect.stringContaining('ignored it: rate limited')]],
])('a heartbeat that is answered 200 %s warns of %j', async (body, expected) => {
  const world = await freshWorld();
  const monitor = await world.serve(() => ({ status: 200, body }));

  const { warnings } = await world.run({ run: 'true', 'heartbeat-url': `${monitor.url}/check` });

  expect([...new Set(warnings)]).toEqual(expected);
});
