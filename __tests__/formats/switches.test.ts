import { expect, test } from '@jest/globals';
import { rows } from '../destinations/delivery/rows.js';
import { freshWorld } from '../rig/fresh.js';
import { plantSwitchedRepository } from './frozen.js';

test("a version 1 note of places, and a handover's receipt, bring a data branch's files back", async () => {
  const world = await freshWorld();
  plantSwitchedRepository(world);

  const stopped = await world.run({ run: 'true', paths: 'data/' });
  const [, id = ''] = stopped.summary.match(/holdfast recover --apply (\S+)\n/) ?? [];
  const applied = await (await world.job()).cli(['recover', '--apply', id]);

  expect([stopped.code, applied.code]).toEqual([1, 0]);
  expect(world.remote.read('data/rows.jsonl')).toBe(rows('first', 'second'));
  // Only the receipt shows that the job had this file, and deleted it.
  expect(world.remote.read('data/gone.txt')).toBeUndefined();
});
