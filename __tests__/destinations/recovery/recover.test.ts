import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import { append, rows } from '../delivery/rows.js';
import { archivedRun, artifactCalls, rescuedRun, rivalWinsNextPush } from '../delivery/scenarios.js';

test('a rescue is recovered in its own commit, before the job reads, and survives that body failing', async () => {
  const world = await freshWorld();
  await rescuedRun(world, { run: `${append('a')}; echo saved > note.txt` });

  const { log } = await world.run({ run: 'echo "read $(cat note.txt)"; echo half > note.txt; exit 1' });

  expect(log).toContain('read saved');
  expect(world.remote.subjects().slice(0, 2)).toEqual(['[skip ci] Record a failure of watch', 'Update from watch']);
  expect([world.remote.read('rows.jsonl'), world.remote.read('note.txt')]).toEqual([rows('a'), 'saved\n']);
  expect(world.remote.rows('.holdfast/receipts', 'main^')).toMatchObject([{ paths: ['note.txt', 'rows.jsonl'] }]);
  expect(world.remote.rescues()).toEqual([]);
});

test('an artifact that a later rescue replaced is never replayed, nor downloaded again', async () => {
  const world = await freshWorld();
  await archivedRun(world, { run: append('a') });
  await rescuedRun(world, { run: `grep -q '"a"' rows.jsonl; : > rows.jsonl; ${append('b')}` });
  await world.run({ run: 'true' });
  expect(world.remote.read('rows.jsonl')).toBe(rows('b'));
  world.api.calls = [];

  const { outputs } = await world.run({ run: 'true' });

  expect(outputs.outcome).toBe('unchanged');
  expect(artifactCalls(world).filter((call) => call.endsWith('/zip'))).toEqual([]);
});

test('a conflicting rescue stops no job, and applying it later does not revive its consumed rows', async () => {
  const world = await freshWorld();
  rivalWinsNextPush(world, { 'note.txt': 'rival\n' });
  const first = await world.run({ run: `${append('a')}; echo job > note.txt` });

  const second = await world.run({ run: `grep -q '"a"' rows.jsonl; : > rows.jsonl` });
  expect(second.code).toBe(0);
  expect(second.warnings.join()).toMatch(/is in holdfast\/rescue\/.*will not land by itself: note\.txt/);

  const advice = /^ +holdfast (recover --apply .*)$/m.exec(first.errors.join())?.[1] ?? '';
  const applied = await second.job.cli(advice.split(' '));
  expect(applied.code).toBe(0);
  expect([world.remote.read('note.txt'), world.remote.read('rows.jsonl')]).toEqual(['job\n', '']);
  expect(world.remote.rescues()).toEqual([]);
});

test('without an artifact service the archive stays in the clone, whose next run lands it', async () => {
  const world = await freshWorld();
  const { outputs, summary, job } = await archivedRun(world, { run: append('a') }, { artifactService: false });
  expect(outputs.outcome).toBe('archived');
  expect(summary).toContain('.git/holdfast/');

  await job.step({ run: append('b') });

  expect(world.remote.read('rows.jsonl')).toBe(rows('a', 'b'));
  expect((await job.sh('find .git/holdfast -type f')).stdout).toBe('');
});
