import { expect, test } from '@jest/globals';
import { freshWorld } from '../rig/fresh.js';
import type { Job, Result, World } from '../rig/world.js';
import { issueStates } from './listeners.js';

type Abort = (job: Job, inputs: Record<string, string>, world: World) => Promise<Result>;

const failedCheckout: Abort = (job, inputs) => {
  job.write({ '.git': null });
  return job.step(inputs, { status: 'failure' });
};

const cancellation: Abort = async (job, inputs) => {
  const step = job.start({ ...inputs, run: 'echo begun; sleep 60' });
  await step.waitFor('begun');
  await step.cancel();
  return step.post();
};

const outage: Abort = (job, inputs, world) => {
  world.git.onRequest = () => 'error-500';
  return job.step({ ...inputs, 'push-retries': '0' });
};

test.each<[string, string, number, Abort]>([
  ['a bad input', 'setup', 2, (job, inputs) => job.step({ ...inputs, 'alert-webhook': 'hooks/oops' })],
  ['a bad input that leaves nowhere to write', 'setup', 2, (job, inputs) => job.step({ ...inputs, branch: 'a b' })],
  ['a failed set-up step', 'setup', 1, (job, inputs) => job.step(inputs, { status: 'failure' })],
  ['a failed checkout', 'setup', 1, failedCheckout],
  ['a remote that is down', 'sync', 1, outage],
  ['a timeout', 'run', 124, (job, inputs) => job.step({ ...inputs, run: 'sleep 60', timeout: '0.1s' })],
  ['a cancellation', 'run', 130, cancellation],
])('%s opens an issue and fails the heartbeat', async (_name, stage, exitCode, abort) => {
  const world = await freshWorld();
  const monitor = await world.serve();

  const { code } = await abort(await world.job(), { run: 'true', 'heartbeat-url': monitor.url }, world);

  expect(code).toBe(1);
  expect(world.api.issues.map(({ title }) => title)).toContain(
    `Holdfast: watch failed at ${stage} (exit ${exitCode}).`,
  );
  expect(monitor.received.map(({ path }) => path)).toEqual(['/start', `/${exitCode}`]);
});

test('the issue for a failed checkout is closed by the next good run', async () => {
  const world = await freshWorld();
  await failedCheckout(await world.job(), { run: 'true' }, world);

  await world.run({ run: 'true' });

  expect(issueStates(world)).toEqual(['closed']);
});

// A healthy run makes no call, so it finds only what left a trace in git.
test('the issue for a checkout that failed while git was down says that it needs closing by hand', async () => {
  const world = await freshWorld();
  world.git.onRequest = () => 'error-500';

  await failedCheckout(await world.job(), { run: 'true' }, world);

  expect(world.api.issues).toMatchObject([{ body: expect.stringContaining('Close its issue by hand') }]);
});
