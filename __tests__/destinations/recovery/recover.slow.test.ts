import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import { append, rows } from '../delivery/rows.js';
import { archivedRun, duringNextPush, ledgerOf, rescuedRun } from '../delivery/scenarios.js';

test('a recovery that is refused is rescued with a failed job, and replaces the earlier rescue', async () => {
  const world = await freshWorld();
  const paths = 'note.txt';
  await rescuedRun(world, { run: 'echo saved > note.txt', paths });

  const { log, outputs } = await rescuedRun(world, { run: 'echo "read $(cat note.txt)"; exit 1', paths });

  expect(log).toContain('read saved');
  expect(world.remote.rescues()).toEqual([outputs['rescue-branch']]);
  const late = await world.run({ paths });
  expect({ code: late.code, changed: late.outputs.changed }).toEqual({ code: 0, changed: 'true' });
  expect(world.remote.read('note.txt')).toBe('saved\n');
  expect(world.remote.rescues()).toEqual([]);
});

test('work that was archived although its push had landed is not added again', async () => {
  const world = await freshWorld();
  duringNextPush(world, () => {
    world.git.onRequest = () => 'error-500';
    return 'drop-reply';
  });
  const first = await world.run({ run: append('a'), 'push-retries': '0' });
  world.git.onRequest = undefined;
  expect({ outcome: first.outputs.outcome, rows: world.remote.read('rows.jsonl') }).toEqual({
    outcome: 'archived',
    rows: rows('a'),
  });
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

test('a rescued generated file replaces an older version but not a newer one', async () => {
  const world = await freshWorld({ 'older.db': '\0', 'newer.db': '\0' });
  await rescuedRun(world, { run: 'echo rescued | tee older.db > newer.db', generated: '*.db' });
  world.remote.commit({ 'older.db': '\0rival' }, { date: Date.now() - 3_600_000 });
  world.remote.commit({ 'newer.db': '\0rival' }, { date: Date.now() + 3_600_000 });

  await world.run({ run: 'true' });

  expect({ older: world.remote.read('older.db'), newer: world.remote.read('newer.db') }).toEqual({
    older: 'rescued\n',
    newer: '\0rival',
  });
});

test('an outage that hides rescues stops the run before its job', async () => {
  const world = await freshWorld();
  world.api.onCall = ({ path }) => (path.includes('/artifacts') ? { status: 503, body: {} } : undefined);

  const { code, job } = await world.run({ run: 'touch ran' });

  expect({ code, ran: job.read('ran') }).toEqual({ code: 1, ran: undefined });
  expect(ledgerOf(world)).toMatchObject([{ stage: 'recover', ok: false }]);
});

test('a token that may not list artifacts only warns', async () => {
  const world = await freshWorld();
  const body = { message: 'Resource not accessible by integration' };
  world.api.onCall = ({ path }) => (path.includes('/artifacts') ? { status: 403, body } : undefined);

  const { code, outputs, warnings } = await world.run({ run: append('a') });

  expect({ code, outcome: outputs.outcome }).toEqual({ code: 0, outcome: 'pushed' });
  expect(warnings.join()).toContain('actions: read');
});
