import { expect, test } from '@jest/globals';
import { rivalWinsNextPush } from '../destinations/delivery/scenarios.js';
import { freshTerminal } from './terminal.js';

test("a conflict needs a side, and --prefer branch still lands the rescue's other files", async () => {
  const { world, laptop } = await freshTerminal();
  rivalWinsNextPush(world, { 'note.txt': 'rival\n' });
  const { outputs } = await world.run({ run: 'echo job | tee note.txt > other.txt' });
  const apply = ['recover', '--apply', outputs['rescue-branch'] as string];

  expect(await laptop.cli(apply)).toMatchObject({ code: 1, stderr: expect.stringContaining('--prefer') });
  await laptop.cli([...apply, '--prefer', 'branch']);

  expect({ note: world.remote.read('note.txt'), other: world.remote.read('other.txt') }).toEqual({
    note: 'rival\n',
    other: 'job\n',
  });
  expect(world.remote.rescues()).toEqual([]);
});
