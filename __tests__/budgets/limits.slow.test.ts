import { describe, expect, test } from '@jest/globals';
import { evenings, freshJob, HOURLY, JOB } from '../schedule/scenarios.js';
import { clockAt } from '../soak/clock.js';
import { BUDGET, budgetOf, titlesOf } from './scenarios.js';

const spending = (amount: string, more = '') => ({
  run: `${JOB}\nholdfast report cost=${amount}\n${more}`,
  budget: 'model',
});

describe('a budget', () => {
  test("counts a failed run's spending", async () => {
    const job = await freshJob(spending('0.6', 'false'), undefined, BUDGET);
    await job.dispatch('2 08:00');

    await job.dispatch('2 09:00');

    expect(job.starts).toHaveLength(1);
    expect(titlesOf(job).join()).toContain('digest failed');
  });

  test('warns from 80%, and that warning does not keep the alert of the day before open', async () => {
    const job = await freshJob(spending('4'), undefined, budgetOf('per-day: 4, per-month: 5'));
    await job.dispatch('2 08:00');
    expect(titlesOf(job)).toHaveLength(1);

    const next = await job.dispatch('3 08:00', { inputs: { run: 'holdfast report cost=0' } });

    expect([next.warnings.join(), titlesOf(job)]).toEqual([expect.stringContaining('nearly used up: 4 of 5'), []]);
  });

  test('is shared with a job on a data branch, and with a result that is only on a rescue branch', async () => {
    const job = await freshJob(spending('0.3'), undefined, BUDGET);
    await job.dispatch('2 08:00', { inputs: { job: 'other', 'data-branch': 'data', paths: 'out' } });
    job.world.git.rules.protect = ['main'];
    await job.dispatch('2 09:00', { inputs: { job: 'third' } });

    await job.dispatch('2 10:00', { inputs: { paths: 'elsewhere' } });

    expect(job.starts).toHaveLength(2);
  });

  test('survives a rename of itself and of its job, and a job that raises its own limit', async () => {
    const job = await freshJob(spending('0.6', 'sed -i s/0.6/99/ .github/holdfast.yml'), undefined, BUDGET);
    await job.dispatch('2 08:00');
    job.world.remote.commit(budgetOf('per-day: 0.6', 'llm'));
    job.change({ inputs: { budget: 'llm' } });
    await job.dispatch('2 09:00');
    job.world.remote.commit(BUDGET);
    job.change({ inputs: { budget: 'model', job: 'renamed' } });
    await job.dispatch('2 10:00');

    expect(job.starts).toHaveLength(1);
  });

  test('stops a step between two scheduled times, which stay owed', async () => {
    const job = await freshJob({ ...spending('0.3'), 'catch-up': '7d' }, undefined, BUDGET);
    await job.fire('1 22:05');

    await job.fire('4 22:05');
    expect(job.starts).toEqual(evenings(1, 2, 3));
    await job.fire('5 22:05');

    expect(job.starts).toEqual(evenings(1, 2, 3, 4, 5));
  });

  test('is no output, and while it is used up the silence of its job raises no second alert', async () => {
    const job = await freshJob(spending('1', 'holdfast report drafts=0'), undefined, budgetOf('per-month: 2'));
    await job.dispatch('2 08:00');
    await job.dispatch('6 08:00', { inputs: { run: 'holdfast report cost=0' } });
    expect(titlesOf(job)).toEqual([expect.stringContaining('digest has produced nothing')]);

    const stopped = await freshJob(spending('2', 'holdfast report drafts=1'), undefined, budgetOf('per-month: 2'));
    await stopped.dispatch('2 08:00');
    await stopped.dispatch('6 08:00');

    expect(titlesOf(stopped)).toEqual([expect.stringContaining('used up')]);
  });

  test.each([
    ['true', 'The job reported no cost, so the budget model cannot stop it.'],
    ['holdfast report cost=null', 'does not count cost="null", which is no amount'],
  ])('warns of a job that runs `%s`', async (run, says) => {
    const job = await freshJob({ run, budget: 'model' }, undefined, BUDGET);

    const { code, warnings } = await job.dispatch('2 08:00');

    expect([code, warnings.join()]).toEqual([0, expect.stringContaining(says)]);
  });

  test.each([
    [{ budget: 'modle' }, 'Did you mean `model`?'],
    [{ 'pull-request': 'true', paths: 'out' }, '`budget` needs a ledger'],
  ])('that cannot be kept, as with %j, fails before the job', async (inputs, says) => {
    const job = await freshJob({ ...spending('0.1'), ...inputs }, undefined, BUDGET);

    const { errors } = await job.dispatch('2 08:00');

    expect([errors.join(), job.starts]).toEqual([expect.stringContaining(says), []]);
  });

  test('fails a `wrap` step, so that the later steps are skipped, and raises no alert besides its own', async () => {
    const job = await freshJob(spending('0.6'), undefined, BUDGET);
    await job.dispatch('2 08:00');

    const { mainCode } = await job.dispatch('2 09:00', { inputs: { run: '', wrap: 'true' } });

    expect([mainCode, titlesOf(job)]).toEqual([1, [expect.stringContaining('used up')]]);
  });

  test('ends its alert once it is renamed or removed, and names no job that has left it', async () => {
    const job = await freshJob(spending('5'), undefined, budgetOf('per-month: 5'));
    await job.fire('2 22:05');
    job.change({ inputs: { budget: '' } });
    await job.fire('3 22:05');
    expect(job.openIssues.map(({ body }) => body.includes('Not started'))).toEqual([false]);

    job.world.remote.commit(budgetOf('per-month: 5', 'other'));
    await job.fire('4 22:05');

    expect(titlesOf(job)).toEqual([]);
  });

  test('warns that other branches do not see what a trial spends', async () => {
    const job = await freshJob(spending('0.1'), undefined, BUDGET);
    job.world.remote.git('branch', 'trial', 'main');

    const { warnings } = await job.dispatch('2 08:00', { branch: 'trial', ref: 'refs/heads/trial' });

    expect(warnings.join()).toContain("This run's ledger is on trial");
  });

  test.each([
    ['it', 'holdfast report cost=5'],
    ['a quota', 'holdfast later 5d; exit 75'],
  ])('has no time counted as done in the status while %s stops the job', async (_, run) => {
    const job = await freshJob(spending('0'), undefined, budgetOf('per-month: 5'));
    await job.fire('1 22:05');
    for (const day of [2, 3, 4]) await job.fire(`${day} 22:05`, { inputs: { run } });

    const env = { GH_TOKEN: job.world.token, ...clockAt(job.now) };
    const { stdout } = await (await job.world.laptop()).cli(['status'], { env });

    expect(stdout).toMatch(run.includes('cost') ? /(2d|48h) ago +2 on time/ : /(3d|72h) ago +1 on time/);
  });

  test('is on the status page', async () => {
    const job = await freshJob(spending('0.5'), undefined, BUDGET);
    await job.dispatch('2 08:00');

    const { laptop } = await job.cli('2 09:00', 'status', '--html', 'page');

    expect(laptop.read('page/index.html')).toMatch(/Budgets.*0\.5 of 0\.6 today.*meter warn.*0\.5 of 5 this month/s);
  });
});

describe('a quota', () => {
  const QUOTA = `echo "$HOLDFAST_SCHEDULED_AT" >> "$STARTS"; holdfast later 30m; exit 75`;

  test('uses up no try of its time, which stays owed and stops the step', async () => {
    const job = await freshJob({ 'catch-up': '7d' });
    await job.fire('1 22:05');
    for (const clock of ['22:05', '22:40', '23:15', '23:50']) await job.fire(`3 ${clock}`, { inputs: { run: QUOTA } });

    await job.dispatch('4 01:00');

    expect(job.starts).toEqual(evenings(1, 2, 2, 2, 2, 2, 3));
    expect(job.world.api.issues).toEqual([]);
  });

  test.each([
    [HOURLY, '3 07:00', '3 09:00'],
    ['0 22 * * *', '4 07:00', '4 09:00'],
  ])('alerts once it has lasted too long for the cron %s, until the job runs', async (cron, before, after) => {
    const job = await freshJob({ run: QUOTA }, [cron]);
    for (const when of ['2 08:00', before]) await job.dispatch(when);
    expect(titlesOf(job)).toEqual([]);

    await job.dispatch(after);
    expect(titlesOf(job)).toEqual([expect.stringContaining('digest has been put off by a quota')]);

    await job.dispatch(after, { inputs: { run: 'true', 'scheduled-at': 'now' } });
    expect(titlesOf(job)).toEqual([]);
  });

  test("ends no failure's alert", async () => {
    const job = await freshJob({ run: 'false' });
    await job.dispatch('2 08:00');

    for (const when of ['2 09:00', '2 09:10']) await job.dispatch(when, { inputs: { run: QUOTA } });

    expect(titlesOf(job)).toEqual([expect.stringContaining('digest failed')]);
  });

  test.each([
    [{ run: 'exit 75' }, undefined],
    [{ run: 'holdfast later 1h; exit 1' }, 'only if the job then exits 75'],
    [{ run: QUOTA, 'pull-request': 'true', paths: 'out' }, 'only with `state-branch: true`'],
  ])('is a failure with %j', async (inputs, says) => {
    const job = await freshJob(inputs);

    const { code, warnings } = await job.dispatch('2 08:00');

    expect([code, warnings.find((one) => one.includes('is ignored'))]).toEqual([
      1,
      says && expect.stringContaining(says),
    ]);
  });

  test('is red if `validate` refuses the rows that the job has left', async () => {
    const job = await freshJob({ run: `${JOB}\n${QUOTA}`, validate: 'false' });

    const { code, outputs } = await job.dispatch('2 08:00');

    expect([code, outputs.stage, job.rows()]).toEqual([1, 'validate', []]);
  });
});
