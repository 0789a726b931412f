import { expect, test } from '@jest/globals';
import { append, rows } from '../delivery/rows.js';
import {
  archivedRun,
  artifactCalls,
  duringNextPush,
  ledgerOf,
  rescuedRun,
  rivalWinsNextPush,
} from '../delivery/scenarios.js';
import { freshWorld } from '../rig/fresh.js';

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

test('a recovery that is refused is rescued with a failed job, and replaces the earlier rescue', async () => {
  const world = await freshWorld();
  const paths = 'note.txt';
  await rescuedRun(world, { run: 'echo saved > note.txt', paths });

  const { log, outputs } = await rescuedRun(world, { run: 'echo "read $(cat note.txt)"; exit 1', paths });

  expect(log).toContain('read saved');
  expect(world.remote.rescues()).toEqual([outputs['rescue-branch']]);
  const late = await world.run({ paths });
  expect([late.code, late.outputs.changed]).toEqual([0, 'true']);
  expect(world.remote.read('note.txt')).toBe('saved\n');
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

test('work that was archived although its push had landed is not added again', async () => {
  const world = await freshWorld();
  duringNextPush(world, () => {
    world.git.onRequest = () => 'error-500';
    return 'drop-reply';
  });
  const first = await world.run({ run: append('a'), 'push-retries': '0' });
  world.git.onRequest = undefined;
  expect([first.outputs.outcome, world.remote.read('rows.jsonl')]).toEqual(['archived', rows('a')]);
  world.remote.commit({ 'rows.jsonl': '' });
  world.remote.commit({ other: '1' });

  const { code } = await world.run({ run: 'true' });

  expect(code).toBe(0);
  expect(world.remote.read('rows.jsonl')).toBe('');
});

test('of two runs that recover one rescue, the slower does not revive what the faster consumed', async () => {
  const world = await freshWorld();
  await rescuedRun(world, { run: append('a') });
  duringNextPush(world, async () => void (await world.run({ run: `grep -q '"a"' rows.jsonl; : > rows.jsonl` })));

  const { code } = await world.run({ run: 'true' });

  expect(code).toBe(0);
  expect(world.remote.read('rows.jsonl')).toBe('');
  expect(world.remote.rows('.holdfast/receipts')).toHaveLength(1);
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

test('a rescue branch that a person merged is not applied again', async () => {
  const world = await freshWorld();
  const { outputs } = await rescuedRun(world, { run: append('a') });
  world.remote.git('update-ref', 'refs/heads/main', world.remote.tip(outputs['rescue-branch']));
  world.remote.commit({ 'rows.jsonl': '' });

  await world.run({ run: 'true' });

  expect(world.remote.read('rows.jsonl')).toBe('');
  expect(world.remote.rescues()).toEqual([]);
});

test('two artifacts of one run be recovered, oldest first', async () => {
  const world = await freshWorld();
  const inputs = (id: string) => ({ run: append(id), recover: 'false' });
  await archivedRun(world, inputs('a'), { runId: 7 });
  await archivedRun(world, inputs('b'), { runId: 7 });

  await world.run({ run: 'true' });

  expect(world.artifacts.all).toHaveLength(2);
  expect(world.remote.read('rows.jsonl')).toBe(rows('a', 'b'));
});

test('without an artifact service the archive stays in the clone, whose next run brings it home', async () => {
  const world = await freshWorld();
  const { outputs, summary, job } = await archivedRun(world, { run: append('a') }, { artifactService: false });
  expect(outputs.outcome).toBe('archived');
  expect(summary).toContain('.git/holdfast/');

  await job.step({ run: append('b') });

  expect(world.remote.read('rows.jsonl')).toBe(rows('a', 'b'));
  expect((await job.sh('find .git/holdfast -type f')).stdout).toBe('');
});

test('a rescued generated file replaces an older version but not a newer one', async () => {
  const world = await freshWorld({ 'older.db': '\0', 'newer.db': '\0' });
  await rescuedRun(world, { run: 'echo rescued | tee older.db > newer.db', generated: '*.db' });
  world.remote.commit({ 'older.db': '\0rival' }, { date: Date.now() - 3_600_000 });
  world.remote.commit({ 'newer.db': '\0rival' }, { date: Date.now() + 3_600_000 });

  await world.run({ run: 'true' });

  expect([world.remote.read('older.db'), world.remote.read('newer.db')]).toEqual(['rescued\n', '\0rival']);
});

test('an outage that hides rescues stops the run before its job', async () => {
  const world = await freshWorld();
  world.api.onCall = ({ path }) => (path.includes('/artifacts') ? { status: 503, body: {} } : undefined);

  const { code, job } = await world.run({ run: 'touch ran' });

  expect([code, job.read('ran')]).toEqual([1, undefined]);
  expect(ledgerOf(world)).toMatchObject([{ stage: 'recover', ok: false }]);
});

test('a token that may not list artifacts only warns', async () => {
  const world = await freshWorld();
  const body = { message: 'Resource not accessible by integration' };
  world.api.onCall = ({ path }) => (path.includes('/artifacts') ? { status: 403, body } : undefined);

  const { code, outputs, warnings } = await world.run({ run: append('a') });

  expect([code, outputs.outcome]).toEqual([0, 'pushed']);
  expect(warnings.join()).toContain('actions: read');
});
