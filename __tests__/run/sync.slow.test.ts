import { expect, test } from '@jest/globals';
import { ledgerOf } from '../destinations/delivery/scenarios.js';
import { freshWorld } from '../rig/fresh.js';

test("an earlier step's change that conflicts with the tip overwrites nothing", async () => {
  const world = await freshWorld({ 'note.txt': 'old\n' });
  const job = await world.job();
  world.remote.commit({ 'note.txt': 'rival\n' });
  job.write({ 'note.txt': 'early\n' });

  const { outputs } = await job.step({ run: 'true' });

  expect(world.remote.read('note.txt')).toBe('rival\n');
  expect(world.remote.read('note.txt', outputs['rescue-branch'])).toBe('early\n');
});

test('a job never runs on state that could not be refreshed, and the failure reaches the ledger later', async () => {
  const world = await freshWorld();
  world.git.onRequest = () => 'error-500';
  const { code, outputs, job } = await world.run({ run: 'touch ../ran', 'push-retries': '0' });
  expect({ code, stage: outputs.stage, ran: job.read('../ran') }).toEqual({ code: 1, stage: 'sync', ran: undefined });
  world.git.onRequest = undefined;

  await world.run({ run: 'true' });

  expect(ledgerOf(world)[0]).toMatchObject({ stage: 'sync', reason: 'outage' });
});
