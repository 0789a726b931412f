import { expect, test } from '@jest/globals';
import { runWorkflow } from '../rig/act/act.js';
import { caller } from '../rig/act/caller.js';
import { freshWorld } from '../rig/fresh.js';

/** A command that never ends, and a promise that it has begun. */
async function hanging() {
  const world = await freshWorld();
  let begin = () => {};
  const cancel = new Promise<void>((resolve) => {
    begin = resolve;
  });
  const { url } = await world.serve(() => {
    begin();
    return 'hang';
  });
  return { world, cancel, hang: `curl -sS ${url}` };
}

test('a `setup` that hangs until the job is cancelled is recorded and alerted, and the job does not run', async () => {
  const { world, cancel, hang } = await hanging();

  const { log } = await runWorkflow(world, caller({ setup: hang, run: 'touch ran.txt' }), { cancel });

  expect(log).toContain('exit-code=130');
  expect(world.remote.rows('.holdfast/ledger')).toMatchObject([{ ok: false, stage: 'setup', exitCode: 130 }]);
  expect(world.api.issues).toMatchObject([{ body: expect.stringContaining('timeout-minutes') }]);
  expect(world.remote.read('ran.txt')).toBeUndefined();
});

test('a checkout that hangs is alerted, though there is no clone to record it in', async () => {
  const { world, cancel, hang } = await hanging();
  const standIns = { 'actions/checkout': `git init --quiet; ${hang}` };

  await runWorkflow(world, caller({ run: 'true' }), { cancel, standIns });

  expect(world.api.issues).toHaveLength(1);
});

test('a job that is cancelled as it runs is not recorded a second time', async () => {
  const { world, cancel, hang } = await hanging();

  const { log } = await runWorkflow(world, caller({ run: hang }), { cancel });

  expect(log).toContain('Run Main Run and land');
  expect(log).not.toContain('Run Main Record the cancellation');
});
