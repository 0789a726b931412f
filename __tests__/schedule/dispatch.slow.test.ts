import { expect, test } from '@jest/globals';
import { parse, stringify } from 'yaml';
import { DAILY, FORBIDDEN, freshJob, march, type ScheduledJob } from './scenarios.js';

const PATH = '.github/workflows/digest.yml';
const THREE_DAYS = { 'catch-up': '3d' };
const posts = ({ world }: ScheduledJob) => world.api.calls.filter(({ method }) => method !== 'GET');

function edit({ world: { remote } }: ScheduledJob, change: (workflow) => unknown): void {
  const workflow = parse(remote.read(PATH) ?? '');
  change(workflow);
  remote.commit({ [PATH]: stringify(workflow) });
}

const plainJob = (more = {}) => ({ 'runs-on': 'ubuntu-24.04', steps: [{ run: './announce.sh' }], ...more });

test.each<[string, (digest: ScheduledJob) => unknown, RegExp]>([
  ['has no `catch-up`', (digest) => digest.change({ inputs: { 'catch-up': '' } }), /No scheduled workflow has/],
  [
    'has a second job without it',
    (digest) => edit(digest, ({ jobs }) => Object.assign(jobs, { announce: plainJob({ needs: 'job' }) })),
    /in announce, which a late cron would repeat/,
  ],
  [
    'has no dispatch',
    (digest) => edit(digest, ({ on }) => Reflect.deleteProperty(on, 'workflow_dispatch')),
    /Add `workflow_dispatch:`/,
  ],
  [
    'requires an input',
    (digest) => edit(digest, ({ on }) => Object.assign(on.workflow_dispatch, { inputs: { city: { required: true } } })),
    /without city\. Give each input a `default`/,
  ],
  [
    'is broken',
    ({ world }) => world.remote.commit({ [PATH]: `${world.remote.read(PATH)}: [` }),
    /line \d+: .*Correct the YAML/,
  ],
  [
    'is broken, and has its inputs in braces',
    ({ world }) => world.remote.commit({ [PATH]: 'on: [\njobs: { digest: { with: { catch-up: 3d } } }\n' }),
    /line \d+: .*Correct the YAML/,
  ],
  [
    'is disabled',
    ({ world }) => Object.assign(world.api.workflows[0], { state: 'disabled_inactivity' }),
    /is disabled, and stays so.*gh workflow enable digest\.yml/,
  ],
  [
    'is newer than the time',
    ({ world }) => Object.assign(world.api.workflows[0], { createdAt: new Date(march('3 08:00')) }),
    /got its schedule after/,
  ],
])('a workflow that %s is not dispatched', async (_name, change, why) => {
  const digest = await freshJob(THREE_DAYS);
  change(digest);

  const { code, stdout, stderr } = await digest.cli('3 09:00', 'catch-up');

  expect({ code, said: stdout + stderr, posts: posts(digest) }).toEqual({
    code: 0,
    said: expect.stringMatching(why),
    posts: [],
  });
});

test('a job that follows only if something changed does not keep its workflow from being dispatched', async () => {
  const digest = await freshJob(THREE_DAYS);
  const announce = plainJob({ needs: 'job', if: "needs.job.outputs.changed == 'true'" });
  edit(digest, ({ jobs }) => Object.assign(jobs, { announce }));
  digest.world.api.onCall = ({ method }) => (method === 'POST' ? { status: 204 } : undefined);

  expect(await digest.cli('3 09:00', 'catch-up')).toMatchObject({
    code: 0,
    stdout: 'dispatched  digest.yml was dispatched, 11h after 2026-03-02T22:00:00Z.\n',
  });
});

test('a time from before the cron was changed is not dispatched, and the first time after it is', async () => {
  const digest = await freshJob(THREE_DAYS);
  await digest.fire('2 22:10');
  digest.now = march('3 12:00');
  digest.change({ crons: ['0 6 * * *'] });

  await digest.cli('3 13:00', 'catch-up');
  expect(posts(digest)).toEqual([]);
  await digest.cli('4 07:00', 'catch-up');
  expect(posts(digest)).toHaveLength(1);
});

test("the run of one job's cron does not stand for another job's time", async () => {
  const MORNING = '0 6 * * *';
  const digest = await freshJob(THREE_DAYS, [DAILY, MORNING]);
  const on = (cron: string) => `github.event.schedule == '${cron}' || github.event_name == 'workflow_dispatch'`;
  edit(digest, ({ jobs }) => {
    jobs.morning = { ...jobs.job, if: on(MORNING), with: { ...jobs.job.with, job: 'morning' } };
    jobs.job.if = on(DAILY);
  });
  const fireMorning = (when: string) => digest.fire(when, { cron: MORNING, inputs: { job: 'morning' } });
  const dispatchesAt = async (when: string) => {
    await digest.cli(when, 'catch-up');
    return posts(digest).length;
  };
  await fireMorning('2 06:10');
  await digest.fire('2 22:10');
  expect(await dispatchesAt('2 23:00')).toBe(0);

  await fireMorning('3 22:05');

  expect([await dispatchesAt('3 23:00'), await dispatchesAt('3 23:05')]).toEqual([1, 1]);
});

test('a clone that is behind, and on another branch, dispatches by what the default branch says now', async () => {
  const digest = await freshJob();
  const laptop = await digest.world.laptop();
  await laptop.git('switch', '--create', 'idea');
  digest.change({ inputs: THREE_DAYS });

  await laptop.cli(['catch-up'], { env: { ...digest.envAt('3 09:00'), GH_TOKEN: digest.world.token } });

  expect(digest.world.api.runs).toMatchObject([{ event: 'workflow_dispatch', branch: 'main' }]);
});

test.each([
  [FORBIDDEN, /could not dispatch digest\.yml.*Grant `actions: write`/],
  [{ status: 422, body: { message: 'No ref found for: main' } }, /No ref found.*On the default branch/],
])('a refusal, %j, fails in a terminal, and lets a job go on with a warning', async (reply, message) => {
  const digest = await freshJob(THREE_DAYS);
  digest.world.api.onCall = ({ path }) => (path.endsWith('/dispatches') ? reply : undefined);

  const inTerminal = await digest.cli('3 09:00', 'catch-up');
  const inJob = await digest.other('3 09:00', 'watchdog.yml', 'holdfast catch-up && echo on > went.txt');

  expect(inTerminal).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
  expect(inJob).toMatchObject({ code: 0, warnings: [expect.stringMatching(message)] });
  expect(digest.world.remote.read('went.txt')).toBe('on\n');
});

test.each([
  [['catch-up', '--skip', 'digets'], /No job named digets.*digest/],
  [['catch-up', '--until', '2026-03-01'], /Add --retry JOB or --skip JOB/],
  [['catch-up', '--retry', 'digest', '--until', 'soon'], /--until cannot be read/],
])('%j exits 2 with the remedy', async (args, message) => {
  const digest = await freshJob(THREE_DAYS);
  await digest.fire('2 22:10');

  expect(await digest.cli('3 09:00', ...args)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});
