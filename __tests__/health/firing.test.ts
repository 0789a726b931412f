import { expect, test } from '@jest/globals';
import { issueStates } from '../alerts/listeners.js';
import { HOUR } from '../rig/time.js';
import { DAILY, freshJob, HOURLY, march, type ScheduledJob } from '../schedule/scenarios.js';

/** Green runs that GitHub lists, and that left nothing in the repository. */
function addRuns({ world: { api } }: ScheduledJob, times: number[], event = 'schedule'): void {
  for (const time of times) {
    const run = { workflowId: 1, event, status: 'completed', conclusion: 'success', createdAt: new Date(time) };
    api.runs.push({ id: api.runs.length + 1, ...run });
  }
}

const hoursFrom = (when: string, ...hours: number[]) => hours.map((hour) => march(when) + hour * HOUR);

async function judged(digest: ScheduledJob, when: string) {
  const findings = JSON.parse((await digest.cli(when, 'check', '--json')).stdout);
  const { level, summary } = findings.find(({ check }) => check === 'schedule:digest.yml');
  return `${level}: ${summary}`;
}

test('a cron that fires under half of the time is a warning, whatever is dispatched', async () => {
  const digest = await freshJob({}, [HOURLY]);
  addRuns(digest, hoursFrom('2 13:41', 0, 3, 6, 9, 12, 15, 18));
  addRuns(digest, hoursFrom('2 13:50', 1, 2, 4, 5, 7, 8, 10, 11), 'workflow_dispatch');

  expect(await judged(digest, '3 12:30')).toBe(
    'warn: digest.yml fired 7 of 24 times in the last day, usually 41 minutes late.',
  );
});

test('a daily cron is judged over a week, and a run that may still come is not counted as dropped', async () => {
  const digest = await freshJob({}, [DAILY]);
  addRuns(digest, hoursFrom('3 03:00', 0, 24, 48, 72, 96, 120));

  expect(await judged(digest, '9 01:00')).toMatch(/^ok: .*fired 6 of 6 times in the last week, usually 5 hours late/);
});

test('a job that has been dead for 20 days is said to be', async () => {
  const digest = await freshJob({}, [HOURLY]);
  addRuns(digest, hoursFrom('2 09:00', 0));

  const { stdout } = await digest.cli('22 09:00', 'status');

  expect(stdout).toMatch(/digest +ALERT no success in 20d /);
  expect(stdout).toMatch(/digest +Every hour \(UTC\) +2026-03-22 10:00 UTC +20d ago +1 on time, 1 due, \d+ missed/);
});

test('what `catch-up` has made up is no warning', async () => {
  const digest = await freshJob({ 'catch-up': '3d', run: 'true' }, ['0 */4 * * *']);
  await digest.fire('2 08:20');
  await digest.fire('3 08:20');

  expect(await judged(digest, '3 09:00')).toMatch(/^ok: .*fired 1 of 6 times .* and `catch-up` did 6/);
  expect(await judged(digest, '4 01:00')).toMatch(/^warn: digest.yml fired 1 of 6 times/);
});

test('the alert of a silent schedule ends when it runs again, although most of its runs are still dropped', async () => {
  const digest = await freshJob({}, [HOURLY]);
  addRuns(digest, hoursFrom('2 09:00', 0));
  await digest.other('3 09:30', 'watchdog.yml', 'holdfast check');

  addRuns(digest, hoursFrom('3 10:00', 0));
  const { warnings } = await digest.other('3 10:30', 'watchdog.yml', 'holdfast check');

  expect({ issues: issueStates(digest.world), warnings }).toEqual({
    issues: ['closed'],
    warnings: [expect.stringContaining('fired 1 of 24 times')],
  });
});

test.each([
  { crons: ['0 9 * * *', '0 12 * * *'], hours: [9, 12], history: /\b14 late$/m },
  { crons: ['0 6-11 * * *'], hours: [6, 7, 8, 9, 10, 11], history: /on time/ },
])('runs of $crons that are all four hours late are not taken for dropped', async ({ crons, hours, history }) => {
  const digest = await freshJob({}, crons);
  digest.world.api.workflows[0].createdAt = new Date(march('2 00:00'));
  for (const day of [2, 3, 4, 5, 6, 7, 8]) addRuns(digest, hoursFrom(`${day} 04:05`, ...hours));

  expect(await judged(digest, '9 08:30')).toMatch(/^ok/);
  expect((await digest.cli('9 08:30', 'status')).stdout).toMatch(history);
});

test('a yearly cron, whose last run GitHub no longer lists, is not taken for dead', async () => {
  expect(await judged(await freshJob({}, ['0 0 1 10 *']), '9 09:00')).toMatch(/^ok/);
});

test('a run that was skipped has not done its time, and an edit of the workflow hides no outage', async () => {
  const digest = await freshJob({}, [DAILY]);
  addRuns(digest, hoursFrom('2 22:05', 0, 24));
  Object.assign(digest.world.api.runs[1], { conclusion: 'skipped' });
  digest.world.api.workflows[0].createdAt = new Date(march('9 13:00'));

  expect((await digest.cli('9 14:00', 'status')).stdout).toMatch(/ 1 on time, 6 missed$/m);
});
