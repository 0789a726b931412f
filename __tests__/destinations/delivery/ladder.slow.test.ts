import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import { append, rows } from './rows.js';
import { asRival, duringNextPush, MAIN, rescuedRun, rivalWinsNextPush } from './scenarios.js';

test('a rescue branch whose name is taken, or impossible, gets another', async () => {
  const world = await freshWorld();
  world.remote.git('branch', 'holdfast/rescue/watch-1001', 'main');
  const taken = await rescuedRun(world, { run: append('a'), recover: 'false' });
  world.remote.git('branch', '-D', ...world.remote.rescues());
  world.remote.git('branch', 'holdfast', 'main');
  const impossible = await rescuedRun(world, { run: append('b') });

  expect(taken.outputs['rescue-branch']).toMatch(/^holdfast\/rescue\/watch-1001-\w+$/);
  expect(impossible.outputs['rescue-branch']).toBe('holdfast-rescue/watch-1002');
  await world.run({ run: 'true' });
  expect(world.remote.read('rows.jsonl')).toBe(rows('b'));
});

test('a token that expires during the job leaves an artifact and names the cause', async () => {
  const world = await freshWorld();
  const clock = await world.serve();
  world.git.onRequest = () => (clock.received.length > 0 ? 'unauthorized' : undefined);

  const { code, outputs, summary } = await world.run({ run: `${append('a')}; node -e 'fetch("${clock.url}")'` });

  expect({ code, outcome: outputs.outcome }).toEqual({ code: 1, outcome: 'archived' });
  expect(summary).toContain('may have expired');
});

test('a push that hangs is given up on and sent again', async () => {
  const world = await freshWorld();
  duringNextPush(world, () => 'hang');

  const { code, log } = await world.run({ run: append('a') }, { env: { HOLDFAST_NETWORK_TIMEOUT: '3s' } });

  expect(code).toBe(0);
  expect(log).toContain('no answer in 3s');
  expect(world.remote.read('rows.jsonl')).toBe(rows('a'));
});

test('a commit that a person purged by rewinding the branch is not published again', async () => {
  const world = await freshWorld();
  const purged = world.remote.commit({ 'leak.txt': 'oops\n' });
  const job = await world.job({ depth: 0 });
  world.remote.git('update-ref', MAIN, `${purged}^`);
  job.write({ 'rows.jsonl': rows('a') });

  const { code } = await job.step();

  expect(code).toBe(0);
  expect(world.remote.files()).toEqual(['README.md', 'rows.jsonl']);
  expect(world.remote.git('branch', '--contains', purged)).toBe('');
});

// A rescue branch grows from the last tip that the run has fetched, and a protected branch gives no cause to fetch.
test.each([
  ['during the job', 'rescued'],
  ['during the refused push', 'archived'],
])("if main's workflows change %s, the result is %s, and is recovered", async (when, outcome) => {
  const world = await freshWorld({ '.github/workflows/watch.yml': 'on: push\n' });
  world.git.rules.workflows = true;
  const isEarly = when === 'during the job';
  if (!isEarly) rivalWinsNextPush(world, { '.github/workflows/watch.yml': 'on: schedule\n' });
  const rival = isEarly ? asRival(world, 'echo on: schedule > .github/workflows/watch.yml') : 'true';

  const { outputs } = await rescuedRun(world, { run: `${append('a')}; ${rival}` });
  await world.run({ run: 'true' });

  expect(outputs.outcome).toBe(outcome);
  expect(world.remote.read('rows.jsonl')).toBe(rows('a'));
  expect(world.remote.read('.github/workflows/watch.yml')).toBe('on: schedule\n');
});
