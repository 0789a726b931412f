import { expect, test } from '@jest/globals';
import { append, rows } from '../destinations/delivery/rows.js';
import { archivedRun } from '../destinations/delivery/scenarios.js';
import { freshWorld } from '../rig/fresh.js';

test('a file is warned of from 50 MB, set aside past 100 MB, and never recovered unasked', async () => {
  const world = await freshWorld();

  // The small file is rescued beside the large one, and must be recovered without it.
  const first = await archivedRun(world, {
    run: `${append('a')}; truncate -s 101M huge.db`,
  });
  const second = await world.run({ run: `${append('b')}; truncate -s 50M big.db`, 'dry-run': 'true' });
  const third = await world.run({ run: append('b') });

  expect(first.summary).toMatch(/huge\.db was withheld.*101 MB.*Set aside in artifact/s);
  expect(second.warnings.join()).toContain('big.db is 50 MB');
  expect(third.code).toBe(0);
  expect([world.remote.read('rows.jsonl'), world.remote.read('huge.db')]).toEqual([rows('a', 'b'), undefined]);
});

test('a rescued file that the remote finds too large takes no later result with it', async () => {
  const world = await freshWorld();
  await archivedRun(world, { run: `${append('a')}; seq 9999 > large.txt` });
  world.git.rules.maxFileBytes = 20_000;

  const { outputs, warnings } = await world.run({ run: append('b') });

  expect(outputs.outcome).toBe('pushed');
  expect(warnings.join()).toContain('large.txt');
  expect(world.remote.read('rows.jsonl')).toBe(rows('a', 'b'));
});
