import { expect, test } from '@jest/globals';
import { ledgerOf, rivalWinsNextPush } from '../../destinations/delivery/scenarios.js';
import { freshWorld } from '../../rig/fresh.js';

test('a run with a conflict is one failure in the ledger', async () => {
  const world = await freshWorld({ 'a.bin': '\0', 'gone.txt': '1\n' });
  const job = await world.job();
  world.remote.commit({ 'a.bin': '\0rival', 'gone.txt': null, 'place/inside': '1' });
  job.write({ 'a.bin': '\0job', 'gone.txt': '2\n', place: '1' });

  const { errors } = await job.step();
  await world.run({ run: 'true' });

  expect(errors[0]).toMatch(/a\.bin \(.*binary.*gone\.txt \(it has been deleted.*place \(.*folder/);
  expect(ledgerOf(world).filter(({ ok }) => !ok)).toMatchObject([{ stage: 'push', reason: 'conflict' }]);
});

test('a modified file outside `paths` stays as it is while the branch moves, and no shell expands a pathspec', async () => {
  const world = await freshWorld({ 'docs/a.md': '1\n', 'lock.txt': 'old\n' });
  rivalWinsNextPush(world, { 'lock.txt': 'rival\n' });

  const { code, job } = await world.run({ run: 'echo 2 > docs/a.md; echo mine > lock.txt', paths: '*.md' });

  expect(code).toBe(0);
  expect({ document: world.remote.read('docs/a.md'), lock: world.remote.read('lock.txt') }).toEqual({
    document: '2\n',
    lock: 'rival\n',
  });
  expect(job.read('lock.txt')).toBe('mine\n');
});
