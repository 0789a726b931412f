import { expect, test } from '@jest/globals';
import { config } from '../health/seeds.js';
import { DAILY, evenings, FORBIDDEN, freshJob, iso, JOB, march, type ScheduledJob } from './scenarios.js';

function forbidRuns({ world }: ScheduledJob): void {
  world.api.onCall = ({ path }) => (path.includes('/actions/runs/') ? FORBIDDEN : undefined);
}

test('a dispatch stands in for the newest time of any cron, and another event is for its own creation', async () => {
  const digest = await freshJob({}, [DAILY, '0 6 * * *'], config({ timezone: 'Asia/Tokyo' }));

  await digest.dispatch('3 05:00');
  await digest.dispatch('3 07:00');
  await digest.dispatch('3 16:30', { event: 'push', createdAt: march('3 16:05') });

  expect(digest.rows()).toMatchObject([
    { at: '2026-03-02T22:00:00Z', date: '2026-03-03' },
    { at: '2026-03-03T06:00:00Z', date: '2026-03-03' },
    { at: '2026-03-03T16:05:00Z', date: '2026-03-04' },
  ]);
});

test.each([
  ['2026-03-01', '2026-03-01T22:00:00Z'],
  [' March 1, 2026 ', '2026-03-01T22:00:00Z'],
  ['2026-03-01T08:15:00+01:00', '2026-03-01T07:15:00Z'],
  ['2026-03-01 00:00', '2026-03-01T00:00:00Z'],
  ['Now', '2026-03-04T22:00:00Z'],
])('`scheduled-at: %s` is %s', async (given, at) => {
  const digest = await freshJob();

  const { outputs } = await digest.dispatch('5 09:00', { inputs: { 'scheduled-at': given } });

  expect({ output: outputs['scheduled-at'], starts: digest.starts }).toEqual({ output: at, starts: [at] });
});

test.each([
  [{ 'scheduled-at': 'yesterday' }, /"yesterday" is not a time.*Give a date such as/],
  [{ 'scheduled-at': '01/03/2026' }, /is ambiguous/],
  [{ 'scheduled-at': '2062-03-01' }, /over 24h ahead\. Correct the date/],
  [{ 'catch-up': '3 days' }, /`catch-up` is "3 days"\. Expected `latest`, or a duration/],
  [{ 'catch-up': '400d' }, /up to 366d/],
])('%j stops the job, and alerts with the remedy', async (inputs, message) => {
  const digest = await freshJob();

  const { errors, outputs } = await digest.dispatch('5 09:00', { inputs });

  expect(errors.join()).toMatch(message);
  expect({ stage: outputs.stage, starts: digest.starts, issues: digest.openIssues.length }).toEqual({
    stage: 'setup',
    starts: [],
    issues: 1,
  });
});

test('without `actions: read` a first attempt uses the clock, and a re-run does not guess', async () => {
  const digest = await freshJob({ run: 'bash job.sh' }, [DAILY], { 'job.sh': JOB });
  forbidRuns(digest);

  const first = await digest.fire('3 00:30');
  const again = await digest.rerun('4 09:00', first);

  expect(first).toMatchObject({ code: 0, warnings: [expect.stringMatching(/clock is used.*Grant `actions: read`/)] });
  expect(again.errors.join()).toMatch(/cannot tell which time it is for.*Grant `actions: read`.*`scheduled-at`/);
  expect(digest.starts).toEqual(evenings(2));
});

test('a re-run that cannot learn its time still runs a job that never asks for it', async () => {
  const digest = await freshJob({ run: 'env | grep -c "^HOLDFAST_[DS]" >> "$STARTS" || true' });
  const first = await digest.fire('3 00:30');
  forbidRuns(digest);

  const again = await digest.rerun('4 09:00', first);

  expect(again).toMatchObject({ code: 0, outputs: { 'scheduled-at': '' } });
  expect({ variables: digest.starts, warnings: again.warnings }).toEqual({
    variables: ['2', '0'],
    warnings: [expect.stringContaining('cannot tell which time')],
  });
});

test('a re-run keeps its time after the cron has been changed, with the zone that the cron had', async () => {
  const digest = await freshJob({}, [{ cron: '0 8 * * *', timezone: 'Asia/Tokyo' }]);
  const first = await digest.fire('3 00:30');
  digest.change({ crons: ['0 12 * * *'] });

  const again = await digest.rerun('4 13:00', first);

  expect(again.outputs['scheduled-at']).toBe('2026-03-02T23:00:00Z');
  expect(digest.rows().map(({ date }) => date)).toEqual(['2026-03-03', '2026-03-03']);
});

test('a job whose `branch` has no workflow finds its cron on the default branch', async () => {
  const digest = await freshJob({ branch: 'results' });
  digest.world.remote.git('branch', 'results', 'main~1');

  await digest.dispatch('3 00:30', { inputs: {}, sha: digest.world.remote.tip('results') });

  expect(digest.starts).toEqual(evenings(2));
});

test('later steps of `wrap` have the variables, and a last step has the output', async () => {
  const digest = await freshJob();
  const start = { workflow: 'digest.yml', cron: DAILY, createdAt: march('3 00:30'), env: digest.envAt('3 00:31') };
  const wrapped = await digest.world.job(start);

  const step = wrapped.start({ wrap: 'true' });
  const { outputs } = await step.main;
  const { stdout } = await wrapped.sh('echo $HOLDFAST_DATE');
  await step.post();
  const last = await digest.world.run({}, start);

  expect([outputs['scheduled-at'], last.outputs['scheduled-at']]).toEqual(evenings(2, 2));
  expect(stdout).toBe('2026-03-02\n');
});

test('the alert about a dated key says which `scheduled-at` tries it again, and that works', async () => {
  const digest = await freshJob({ run: `holdfast once "digest-$HOLDFAST_DATE" -- 'echo x >> "$STARTS"; [ ! $FAIL ]'` });
  await digest.fire('3 00:30', { fails: ['yes'] });
  const { body } = digest.openIssues.find(({ title }) => title.includes('in doubt'));

  await digest.paste('6 09:00', '--as pending');
  const given = /`scheduled-at: (\S+)`/.exec(body)?.[1];
  await digest.dispatch('6 09:05', { inputs: { 'scheduled-at': given } });

  expect({ given, sends: digest.starts.length, open: digest.openIssues }).toEqual({
    given: iso(march('2 22:00')),
    sends: 2,
    open: [],
  });
});

test("`holdfast run --cron` keeps the machine's time, and catches up", async () => {
  const digest = await freshJob({}, [], config({ writer: 'anywhere' }));
  const laptop = await digest.world.laptop();
  const run = (when: string, cron = '0 8 * * *') =>
    laptop.cli(['run', '--cron', cron, '--catch-up', '3d', '--job', 'digest', '--json', '--', JOB], {
      env: { ...digest.envAt(when), TZ: 'Asia/Tokyo' },
    });

  const results = [await run('2 23:01'), await run('2 23:30'), await run('4 23:01')];

  expect(results.map(({ stdout }) => JSON.parse(stdout).outcome)).toEqual(['pushed', 'unchanged', 'pushed']);
  expect(digest.rows().map(({ date }) => date)).toEqual(['2026-03-03', '2026-03-04', '2026-03-05']);
  expect(await run('5 23:01', '61 * * * *')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('"61 * * * *"'),
  });
});

test('a local job needs a name to catch up, and a run by hand for a given time or with no cron leaves what it owes', async () => {
  const digest = await freshJob({}, [], config({ writer: 'anywhere' }));
  const laptop = await digest.world.laptop();
  const run = (when: string, ...flags: string[]) =>
    laptop.cli(['run', ...flags, '--', JOB], { env: digest.envAt(when) });
  const scheduled = ['--cron', DAILY, '--catch-up', '3d'];

  const unnamed = await run('2 22:01', ...scheduled);
  await run('2 22:01', ...scheduled, '--job', 'digest');
  await run('4 09:00', '--job', 'digest', '--scheduled-at', '2026-03-01T22:00Z');
  const cronless = await run('4 10:00', '--job', 'digest', '--catch-up', '3d');
  await run('4 22:01', ...scheduled, '--job', 'digest');

  expect(cronless).toMatchObject({ code: 0, stderr: expect.stringContaining('has no cron') });
  expect(unnamed).toMatchObject({ code: 2, stderr: expect.stringContaining('--catch-up needs --job') });
  expect(digest.starts.filter((time) => time.endsWith('22:00:00Z'))).toEqual(evenings(2, 1, 3, 4));
});

test('a re-run that knows neither its time nor whether its inputs are current says why it does nothing', async () => {
  const digest = await freshJob({ 'catch-up': '3d' });
  const first = await digest.fire('2 22:10');
  digest.change({ inputs: { 'catch-up': '4d' } });
  forbidRuns(digest);

  const { code, log } = await digest.rerun('4 09:00', first);

  expect({ code, starts: digest.starts }).toEqual({ code: 0, starts: evenings(2) });
  expect(log).toContain('The job is skipped, since this re-run cannot tell which time it is for.');
});
