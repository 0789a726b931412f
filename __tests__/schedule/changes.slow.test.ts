// `catch-up` in a repository with a past, whose owner changes the setup.
import { expect, test } from '@jest/globals';
import { expression } from '../rig/act/caller.js';
import { evenings, freshJob, iso, march } from './scenarios.js';

const THREE_DAYS = { 'catch-up': '3d' };

test('turned on, off and on again, it owes nothing for the times at which it was off', async () => {
  const digest = await freshJob();
  await digest.fire('2 22:10');
  digest.change({ inputs: THREE_DAYS });
  const on = await digest.fire('5 22:10');
  digest.change({ inputs: { 'catch-up': '' } });
  await digest.fire('6 22:10');
  await digest.other('12 09:00', 'watchdog.yml', 'true');
  await digest.fire('12 22:10');

  const outdated = await digest.rerun('13 09:00', on);
  digest.change({ inputs: THREE_DAYS });
  await digest.fire('13 22:10');
  await digest.fire('15 22:10');

  expect(outdated.log).toContain('has lost `catch-up`');
  expect({ starts: digest.starts, issues: digest.world.api.issues }).toEqual({
    starts: evenings(2, 5, 6, 12, 13, 14, 15),
    issues: [],
  });
});

test('a re-run from before it was turned on does not turn it off', async () => {
  const digest = await freshJob();
  const early = await digest.fire('2 22:10');
  digest.change({ inputs: THREE_DAYS });
  await digest.fire('3 22:10');

  await digest.rerun('5 09:00', early);
  await digest.fire('5 22:10');

  expect(digest.starts).toEqual(evenings(2, 3, 2, 4, 5));
});

test.each([
  ['`catch-up`', { 'catch-up': 'latest' }, THREE_DAYS],
  ['destination', THREE_DAYS, { 'pull-request': 'true', paths: 'out' }],
])('a re-run from before a change of its %s leaves later times to a new run', async (_name, before, after) => {
  const digest = await freshJob(before);
  const old = await digest.fire('2 22:10', { fails: evenings(2) });
  digest.change({ inputs: after });
  await digest.fire('3 22:10', { fails: evenings(2) });

  const { code, log } = await digest.rerun('6 09:00', old);
  expect({ code, starts: digest.starts }).toEqual({ code: 0, starts: evenings(2, 2, 3, 2) });
  expect(log).toContain('leaves 2 later times for a new run');
  await digest.fire('6 22:10');

  expect(digest.starts.slice(4)).toEqual(evenings(4, 5, 6));
});

test('a change from a duration to `latest` names the times that it drops', async () => {
  const digest = await freshJob(THREE_DAYS);
  await digest.fire('2 22:10');
  digest.change({ inputs: { 'catch-up': 'latest' } });

  const runs = [await digest.fire('4 22:10'), await digest.fire('6 22:10')];

  expect(runs.map(({ warnings }) => warnings)).toEqual([[expect.stringContaining(`not be run: ${evenings(3)}.`)], []]);
});

test('a changed cron owes no past, names what it drops, and leaves no gap between the windows', async () => {
  const digest = await freshJob(THREE_DAYS);
  await digest.fire('2 22:10');
  digest.change({ crons: ['0 */6 * * *'] });

  const { warnings } = await digest.fire('4 06:10');
  await digest.fire('4 18:10');

  const times = ['2 22:00', '4 06:00', '4 12:00', '4 18:00'].map(march).map(iso);
  expect(digest.starts).toEqual(times);
  expect(digest.rows().map(({ previous }) => previous)).toEqual([...evenings(1), ...times.slice(0, -1)]);
  expect(warnings).toEqual([expect.stringContaining(`will not be run: ${evenings(3)}.`)]);
});

test.each([
  ['its input `job`', { inputs: { job: 'summary' } }, { inputs: { job: '' } }],
  ['its file', { file: 'summary.yml' }, { file: 'digest.yml' }],
])(
  'a job that is renamed by %s, and renamed back, keeps what it has done and what it owes',
  async (_name, to, back) => {
    const digest = await freshJob(THREE_DAYS);
    const first = await digest.fire('2 22:10');

    digest.change(to);
    await digest.dispatch('3 04:00');
    await digest.fire('4 22:10');
    await digest.rerun('5 09:00', first);
    digest.change(back);
    await digest.fire('6 22:10');

    expect({ starts: digest.starts, issues: digest.world.api.issues }).toEqual({
      starts: evenings(2, 3, 4, 5, 6),
      issues: [],
    });
  },
);

test('a new job does not inherit from a workflow with the same cron that was deleted long ago', async () => {
  const digest = await freshJob(THREE_DAYS);
  await digest.fire('2 22:10');
  digest.change({ file: 'other.yml' });

  await digest.fire('20 22:10');

  expect({ starts: digest.starts, issues: digest.world.api.issues }).toEqual({ starts: evenings(2, 20), issues: [] });
});

test('the times follow a job to a data branch and back, and a watchdog finds them in between', async () => {
  const digest = await freshJob({ ...THREE_DAYS, paths: 'out', run: 'echo "$HOLDFAST_SCHEDULED_AT" >> "$STARTS"' });
  await digest.fire('2 22:10');
  digest.change({ inputs: { 'data-branch': 'data' } });
  for (const day of [4, 6, 8]) await digest.fire(`${day} 22:10`);
  digest.change({ inputs: { 'data-branch': '' } });

  const { stdout } = await digest.cli('9 09:00', 'check');
  await digest.fire('9 22:10');
  digest.world.remote.git('branch', '-D', 'data');
  await digest.fire('10 22:10');

  expect(stdout).toContain('digest has missed no time');
  expect({ starts: digest.starts, issues: digest.world.api.issues }).toEqual({
    starts: evenings(2, 3, 4, 5, 6, 7, 8, 9, 10),
    issues: [],
  });
});

test('a job whose workflow is deleted misses nothing', async () => {
  const digest = await freshJob(THREE_DAYS, undefined, { '.github/workflows/ci.yml': 'on: push\n' });
  await digest.fire('2 22:10');
  await digest.other('9 09:00', 'watchdog.yml', 'true');
  expect(digest.openIssues).toHaveLength(1);

  digest.world.remote.commit({ '.github/workflows/digest.yml': null });
  await digest.other('9 10:00', 'watchdog.yml', 'true');

  expect(digest.openIssues).toEqual([]);
});

test('a fork owes nothing for the times that its parent has recorded', async () => {
  const digest = await freshJob(THREE_DAYS);
  await digest.fire('2 22:10', { env: { GITHUB_REPOSITORY_ID: '7' } });
  const { remote } = digest.world;
  const path = '.holdfast/times/digest/2026-03-02.jsonl';
  remote.commit({ [path]: `${remote.read(path)?.replace('acme/data', 'parent/data')}` });

  await digest.fire('20 22:10');

  expect({ starts: digest.starts, issues: digest.world.api.issues }).toEqual({ starts: evenings(2, 20), issues: [] });
});

test('a leg of a matrix keeps catching up beside a second step of its name, and misses nothing once removed', async () => {
  const digest = await freshJob({ 'catch-up': '2d', job: 'd-b' });
  const withLegs = (...lane: string[]) =>
    digest.change({ keys: { strategy: { matrix: { lane } } }, spelled: { job: `d-${expression('matrix.lane')}` } });
  withLegs('a', 'b');

  const { job } = await digest.fire('2 22:10');
  await job.step({ job: 'd-b' });
  await digest.fire('4 22:10');
  const { stdout } = await digest.cli('4 23:00', 'status');
  withLegs('a');
  await digest.other('12 09:00', 'watchdog.yml', 'true');

  expect({ starts: digest.starts, issues: digest.world.api.issues }).toEqual({ starts: evenings(2, 3, 4), issues: [] });
  expect(stdout).toMatch(/d-b +Every day at 22:00 .* 2 on time, 1 made up/);
});
