import { describe, expect, test } from '@jest/globals';
import { config } from '../health/seeds.js';
import { DAILY, evenings, FILE, FORBIDDEN, freshJob, HOURLY, JOB, march } from './scenarios.js';

const THREE_DAYS = { 'catch-up': '3d' };
const titles = ({ openIssues }) => openIssues.map(({ title }) => title.replace('Holdfast: ', ''));

describe.each([
  { name: 'the checked-out branch', inputs: {}, branch: 'main' },
  { name: 'a named `branch`', inputs: { branch: 'results' }, branch: 'results' },
  { name: 'a `data-branch`', inputs: { 'data-branch': 'data', paths: 'out' }, branch: 'data' },
  { name: 'a `pull-request`', inputs: { 'pull-request': 'true', paths: 'out' }, branch: 'holdfast/pr/digest' },
])('on $name', ({ inputs, branch }) => {
  test.each([false, true])('each time is done once, even if its push is refused (state branch: %s)', async (isOn) => {
    const digest = await freshJob({ ...THREE_DAYS, ...inputs }, [DAILY], config({ 'state-branch': isOn }));
    const { rules } = digest.world.git;
    const outcomes = [];
    const fire = async (when: string) => outcomes.push((await digest.fire(when)).outputs.outcome);

    await fire('2 22:10');
    await fire('3 01:00');
    rules.protect = [branch];
    await fire('4 22:10');
    await fire('5 01:00');
    rules.protect = [];
    await fire('6 22:10');

    const landed = inputs['pull-request'] ? 'proposed' : 'pushed';
    expect(outcomes).toEqual([landed, 'unchanged', 'rescued', expect.any(String), landed]);
    expect(digest.starts).toEqual(evenings(2, 3, 4, 5, 6));
    expect(digest.rows(branch).map(({ at }) => at)).toEqual(digest.starts);
    expect(titles(digest)).toEqual([]);
    expect((await digest.cli('6 23:00', 'status')).stdout).toMatch(/digest .* 3 on time, 2 made up/);
  });
});

test('two runs that have checked out the same commit, and wait in one group, do their time once', async () => {
  const digest = await freshJob(THREE_DAYS);
  const start = { workflow: 'digest.yml', createdAt: march('2 22:20'), env: digest.envAt('2 22:21') };
  const racers = [{ cron: DAILY }, { event: 'workflow_dispatch' }].map((how) => ({ ...start, ...how }));
  const jobs = [await digest.world.job(racers[0]), await digest.world.job(racers[1])];

  for (const job of jobs) await job.step(digest.setup.inputs);

  expect(digest.starts).toEqual(evenings(2));
});

test('a time whose result is only in an artifact is done, even with `recover` off', async () => {
  const digest = await freshJob({ ...THREE_DAYS, recover: 'false' });
  await digest.fire('2 22:10');
  digest.world.git.rules.readOnly = true;
  const archived = await digest.fire('3 22:10');
  digest.world.git.rules.readOnly = false;

  await digest.fire('4 03:00');
  const { stdout } = await digest.cli('7 03:00', 'check');

  expect({ outcome: archived.outputs.outcome, starts: digest.starts }).toEqual({
    outcome: 'archived',
    starts: evenings(2, 3),
  });
  expect(stdout).toContain('digest has missed no time');
});

test.each([
  { name: 'the state branch', inputs: {}, settings: { 'state-branch': true }, branch: 'main' },
  { name: 'a pull request', inputs: { 'pull-request': 'true', paths: 'out' }, branch: 'holdfast/pr/digest' },
])('with $name, a time is not done if its runner is lost before its files have landed', async (place) => {
  const digest = await freshJob({ ...THREE_DAYS, ...place.inputs }, [DAILY], config(place.settings ?? {}));
  const { world } = digest;
  await digest.fire('2 22:10');
  const job = await world.job({ workflow: 'digest.yml', cron: DAILY, createdAt: march('3 22:10') });
  const isPushing = new Promise((resolve) => {
    world.git.onPush = ({ refs }) => {
      if (!refs.includes(`refs/heads/${place.branch}`)) return undefined;
      resolve(undefined);
      return 'hang';
    };
  });

  const step = job.start(digest.setup.inputs, { env: digest.envAt('3 22:10') });
  await isPushing;
  await step.kill();
  world.git.onPush = undefined;
  await digest.dispatch('4 09:00');

  expect(digest.rows(place.branch).map(({ at }) => at)).toEqual(evenings(2, 3));
});

test("if the record of a pull request's time is refused, only that record is rescued", async () => {
  const digest = await freshJob({ ...THREE_DAYS, 'pull-request': 'true', paths: 'out' });
  digest.world.git.rules.protect = ['main'];

  const refused = await digest.fire('2 22:10');
  await digest.fire('3 04:00');
  digest.world.remote.commit(config({ 'state-branch': true }));
  await digest.fire('3 22:10');

  expect(refused.errors.join()).toContain('Add `state-branch: true`');
  expect(digest.starts).toEqual(evenings(2, 3));
  expect(digest.rows('holdfast/pr/digest').map(({ at }) => at)).toEqual(evenings(2, 3));
  expect(titles(digest)).toEqual([]);
});

test('`latest` runs only the newest time, whose window begins at the last that was done', async () => {
  const digest = await freshJob({ 'catch-up': 'latest' });

  await digest.fire('2 22:10');
  await digest.fire('4 22:10', { fails: evenings(4) });
  await digest.fire('9 22:10');

  expect(digest.starts).toEqual(evenings(2, 4, 9));
  expect(digest.rows().map(({ previous }) => previous)).toEqual(evenings(1, 2));
  expect(titles(digest)).toEqual([]);
});

describe('a time that nobody will do', () => {
  test('is tried three times, is then named in an alert, and is made up when a person asks', async () => {
    const digest = await freshJob({ 'catch-up': '7d' });
    for (const day of [2, 3, 4, 5]) await digest.fire(`${day} 22:10`, { fails: evenings(2) });
    expect(digest.starts).toEqual(evenings(2, 2, 3, 2, 4, 5));
    expect(titles(digest)).toEqual(['digest has missed 1 scheduled time: 2026-03-02T22:00:00Z.']);

    await digest.paste('6 09:00', '--retry');
    expect(titles(digest)).toEqual([]);
    await digest.dispatch('6 09:05');

    expect(digest.rows().map(({ at }) => at)).toEqual(evenings(3, 4, 5, 2));
  });

  test('is named by a watchdog once it is too old, and can be run by its date or let go', async () => {
    const digest = await freshJob({ 'catch-up': '1d', 'data-branch': 'data', paths: 'out' });
    await digest.fire('2 22:10');
    digest.world.git.rules.protect = ['main'];
    const missed = () => titles(digest).filter((title) => title.includes('missed'));

    await digest.other('6 09:00', 'watchdog.yml', 'holdfast check');
    expect(missed()).toEqual([`digest has missed 2 scheduled times: ${evenings(3, 4).join(', ')}.`]);
    await digest.dispatch('6 09:05', { inputs: { 'scheduled-at': '2026-03-04' } });
    expect(missed()).toEqual([`digest has missed 1 scheduled time: ${evenings(3)}.`]);
    await digest.paste('6 09:10', '--skip');
    expect(missed()).toEqual([]);
    await digest.fire('6 10:00');

    expect({ starts: digest.starts, missed: missed() }).toEqual({ starts: evenings(2, 4, 5), missed: [] });
  });

  test('keeps the alert of its job open through a run that is skipped, and a dispatch may try it again', async () => {
    const digest = await freshJob(THREE_DAYS);
    for (const clock of ['22:10', '22:20', '22:30', '22:40']) await digest.fire(`2 ${clock}`, { fails: evenings(2) });
    expect({ starts: digest.starts.length, open: titles(digest).length }).toEqual({ starts: 3, open: 2 });

    await digest.dispatch('2 23:00');

    expect({ starts: digest.starts.length, open: titles(digest) }).toEqual({ starts: 4, open: [] });
  });
});

test('a run that is skipped ends the alert of a failed set-up, and pushes no tag', async () => {
  const digest = await freshJob({ ...THREE_DAYS, tag: '+latest', validate: 'echo validated >> "$STARTS"' });
  await digest.fire('2 22:10');
  const tagged = digest.world.remote.tip('latest');
  await digest.fire('3 01:00', { inputs: { 'job-status': 'failure' } });
  expect(titles(digest)).toHaveLength(1);

  const { outputs } = await digest.dispatch('3 02:00');

  expect({ outcome: outputs.outcome, open: titles(digest), tag: digest.world.remote.tip('latest') }).toEqual({
    outcome: 'unchanged',
    open: [],
    tag: tagged,
  });
  expect(digest.starts).toEqual([...evenings(2), 'validated']);
});

test('`scheduled-at` runs a time that has been done, and a time that is run early is not run again', async () => {
  const digest = await freshJob(THREE_DAYS);
  await digest.fire('2 22:10');

  await digest.dispatch('3 09:00', { inputs: { 'scheduled-at': 'now' } });
  await digest.dispatch('3 10:00', { inputs: { 'scheduled-at': '2026-03-03' } });
  await digest.fire('3 22:10');
  await digest.fire('4 22:10');

  expect(digest.starts).toEqual(evenings(2, 2, 3, 4));
});

test('a step stops in time, says what it leaves, and the next step goes on from there', async () => {
  const digest = await freshJob(THREE_DAYS, [HOURLY]);
  await digest.fire('2 10:05');

  const slow = await digest.fire('2 13:05', { inputs: { run: `${JOB}\nsleep 5`, timeout: '10s' } });
  expect(slow).toMatchObject({ code: 0, warnings: [expect.stringContaining('leaves 2 scheduled times')] });
  await digest.dispatch('2 13:10');

  expect(digest.starts.map((at) => at.slice(11, 13))).toEqual(['10', '11', '12', '13']);
});

test('a time for which the job hangs does not use up the next step', async () => {
  const digest = await freshJob(THREE_DAYS);
  await digest.fire('2 22:10', { inputs: { run: `${JOB}\nsleep 60`, timeout: '1s' } });

  await digest.fire('3 22:10');

  expect(digest.starts).toEqual(evenings(2, 3, 2));
});

test('what a failed time has left in the workspace is not given to the next time', async () => {
  const half = `[ ! -e half.txt ]; [ $HOLDFAST_DATE != 2026-03-03 ] || { echo half > half.txt; exit 1; }\n${JOB}`;
  const digest = await freshJob({ ...THREE_DAYS, run: half });
  await digest.fire('2 22:10');

  await digest.fire('4 22:10');

  expect({ starts: digest.starts, half: digest.world.remote.read('half.txt') }).toEqual({ starts: evenings(2, 4) });
});

test('when a step is cancelled in its second time, the first stays done and the second is tried again', async () => {
  const digest = await freshJob(THREE_DAYS);
  await digest.fire('2 22:10');
  const job = await digest.world.job({ workflow: 'digest.yml', cron: DAILY, createdAt: march('4 22:10') });
  const run = `[ $HOLDFAST_DATE = 2026-03-03 ] || { echo Waiting for "$HOLDFAST_DATE"; sleep 60; }\n${JOB}`;

  const step = job.start({ ...THREE_DAYS, run }, { env: digest.envAt('4 22:10') });
  await step.waitFor('Waiting for 2026');
  await step.cancel();
  await step.post();
  await digest.dispatch('5 09:00');

  expect(digest.rows().map(({ at }) => at)).toEqual(evenings(2, 3, 4));
});

test("a step pings its monitor once, with the first failure, whatever its last time's end", async () => {
  const digest = await freshJob(THREE_DAYS);
  const { url, received } = await digest.world.serve();
  await digest.fire('2 22:10');

  await digest.fire('5 21:00', { fails: evenings(3), inputs: { 'heartbeat-url': `${url}/ping` } });

  expect(received.map(({ path }) => path.split('?')[0])).toEqual(['/ping/start', '/ping/1']);
});

test("sends that are made up obey the queue's `pause` and the day's limit", async () => {
  const posts = { file: 'posts.jsonl', send: 'date +%s%3N >> "$STARTS"', 'per-run': 1, 'per-day': 2, pause: '4s' };
  const files = {
    ...config({ queues: { posts } }),
    'posts.jsonl': [...'abcd'].map((id) => `{"id":"${id}"}\n`).join(''),
  };
  const digest = await freshJob({ ...THREE_DAYS, run: 'holdfast queue drain posts' }, [DAILY], files);
  await digest.fire('2 22:10');

  await digest.fire('5 22:10');

  const [, second = 0, third = 0, ...more] = digest.starts.map(Number);
  expect(more).toEqual([]);
  expect(third - second).toBeGreaterThanOrEqual(4000);
});

test('a re-run that cannot learn its time still does what is owed', async () => {
  const digest = await freshJob(THREE_DAYS);
  const first = await digest.fire('2 22:10', { fails: evenings(2) });
  digest.world.api.onCall = ({ path }) => (path.includes('/actions/runs/') ? FORBIDDEN : undefined);

  const { code } = await digest.rerun('4 09:00', first);

  expect({ code, starts: digest.starts }).toEqual({ code: 0, starts: evenings(2, 2, 3) });
});

test('a dry run, a trial and a push run the job once, and leave what is owed as it is', async () => {
  const digest = await freshJob(THREE_DAYS);
  await digest.fire('2 22:10');
  digest.world.remote.git('branch', 'trial', 'main');

  const dry = await digest.dispatch('4 22:10', { inputs: { 'dry-run': 'true' } });
  await digest.dispatch('4 22:11', { branch: 'trial' });
  await digest.dispatch('4 22:12', { event: 'push' });
  await digest.fire('4 22:13');

  expect(dry.log).toContain(`The job owes 2 times: ${evenings(3, 4).join(', ')}.`);
  expect(digest.starts).toEqual([...evenings(2, 3, 4), '2026-03-04T22:12:00Z', ...evenings(3, 4)]);
});

test.each([
  ['no cron', {}, [], /has no cron\. Add `schedule`/],
  ['`wrap`', { wrap: 'true' }, [DAILY], /does nothing with `wrap`.*Move the work into `run`/],
])('with %s, `catch-up` draws a warning and the job runs', async (_name, inputs, crons, warning) => {
  const digest = await freshJob({ ...THREE_DAYS, ...inputs }, crons);

  const { code, warnings } = await digest.dispatch('2 22:10');

  expect({ code, warnings, rows: digest.rows().length }).toEqual({
    code: 0,
    warnings: [expect.stringMatching(warning)],
    rows: 1,
  });
});

test("a leg of a matrix does not take its sibling's time for its own", async () => {
  const digest = await freshJob(THREE_DAYS);
  const { job } = await digest.fire('2 22:10');

  const sibling = await digest.world.run(digest.setup.inputs, {
    runId: job.runId,
    workflow: 'digest.yml',
    env: digest.envAt('2 22:11'),
  });

  expect(sibling.errors.join()).toContain('Give each job, and each leg of a matrix, its own `job`');
});

test('a file that is withheld fails its time', async () => {
  const page = `echo '<!DOCTYPE html><title>Just a moment...</title>' > ${FILE}`;
  const digest = await freshJob(THREE_DAYS);
  await digest.fire('2 22:10');

  await digest.fire('3 22:10', { inputs: { run: page } });
  await digest.dispatch('4 09:00');

  expect(digest.rows().map(({ at }) => at)).toEqual(evenings(2, 3));
});

test('a file that the remote refuses fails its time too', async () => {
  const digest = await freshJob({ ...THREE_DAYS, run: 'echo "$HOLDFAST_SCHEDULED_AT" | tee -a "$STARTS" > day.txt' });
  await digest.fire('2 22:10');
  digest.world.git.rules.restrictedPath = 'day.txt';

  await digest.fire('3 22:10');
  digest.world.git.rules.restrictedPath = undefined;
  await digest.dispatch('4 09:00');

  expect({ starts: digest.starts, file: digest.world.remote.read('day.txt') }).toEqual({
    starts: evenings(2, 3, 3),
    file: `${evenings(3)}\n`,
  });
});

test('after a time that fails, the next time still reads what an earlier step prepared', async () => {
  const run = `cat input.txt >> "$STARTS"; [ $HOLDFAST_DATE != 2026-03-03 ]`;
  const digest = await freshJob({ ...THREE_DAYS, run }, [DAILY], { 'input.txt': 'stale\n' });
  await digest.fire('2 22:10');
  const job = await digest.world.job({ workflow: 'digest.yml', cron: DAILY, createdAt: march('4 22:10') });
  job.write({ 'input.txt': 'fresh\n' });

  const { errors } = await job.step(digest.setup.inputs, { env: digest.envAt('4 22:10') });

  expect(digest.starts).toEqual(['stale', 'fresh', 'fresh']);
  expect(errors.join()).toContain('landing these files may repeat its work');
});

test("`sha` is the step's last result, although a fixed tag stays on its first", async () => {
  const digest = await freshJob(THREE_DAYS);
  await digest.fire('2 22:10');

  const { outputs } = await digest.fire('4 22:10', { inputs: { tag: 'snapshot-7' } });

  expect(outputs.sha).toBe(digest.world.remote.tip());
});

test('the alert about a time that was never owed promises no further try', async () => {
  const digest = await freshJob(THREE_DAYS);

  await digest.dispatch('9 09:00', { inputs: { 'scheduled-at': '2026-03-02' }, fails: evenings(2) });

  expect(digest.openIssues).toMatchObject([{ body: expect.not.stringContaining('try this time again') }]);
});

test("a job that its `if` ties to one of the workflow's crons owes only that cron's times", async () => {
  const digest = await freshJob({ 'catch-up': '8d' }, ['0 6 * * 1', DAILY]);
  digest.change({ keys: { if: "github.event.schedule == '0 6 * * 1'" } });

  await digest.fire('2 06:10');
  await digest.fire('16 06:10');

  expect({ days: digest.rows().map(({ date }) => date.slice(8)), issues: digest.world.api.issues }).toEqual({
    days: ['02', '09', '16'],
    issues: [],
  });
});
