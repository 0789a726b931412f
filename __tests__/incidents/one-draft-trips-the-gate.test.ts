import { expect, test } from '@jest/globals';
import { drain, events, freshQueue, numbered } from '../effects/scenarios.js';

const gate = (exit: number) => `if grep -q '"r2"'; then echo 'banned phrase' >&2; exit ${exit}; fi`;

test('the draft is recorded as rejected, once, and the batch is filled from the rows behind it', async () => {
  const { world, platform, job } = await freshQueue(numbered(4), { queue: { gate: gate(65), 'per-run': 2 } });

  const first = await drain(job);
  expect(platform.posts).toEqual(['r1', 'r3']);
  const second = await drain(await world.job());

  expect([first.code, second.code]).toEqual([0, 0]);
  expect(platform.posts).toEqual(['r1', 'r3', 'r4']);
  expect(events(world).filter(({ key }) => key === 'r2')).toMatchObject([
    { event: 'rejected', reason: 'the gate said no (exit 65: banned phrase)' },
  ]);
});

test('a gate that still exits 3 is recorded too, and stops nobody behind that draft', async () => {
  const { world, platform, job } = await freshQueue(numbered(3), { queue: { gate: gate(3) } });

  await drain(job);

  expect(platform.posts).toEqual(['r1', 'r3']);
  expect(events(world).filter(({ key }) => key === 'r2')).toMatchObject([
    { event: 'failed', reason: expect.stringContaining('exit 3: banned phrase') },
  ]);
});
