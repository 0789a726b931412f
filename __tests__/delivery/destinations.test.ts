import { expect, test } from '@jest/globals';
import { freshWorld } from '../rig/fresh.js';
import { append, rows } from './rows.js';
import {
  archivedRun,
  asRival,
  branchesPushedTo,
  duringNextPush,
  filesInArtifact,
  ledgerOf,
  rescuedRun,
  rivalWinsNextPush,
} from './scenarios.js';

const MAIN = 'refs/heads/main';

test('a result is pushed in one commit that holds nothing else', async () => {
  const world = await freshWorld();

  const { code, outputs, summary, job } = await world.run({ run: append('a') });

  const sha = world.remote.tip();
  expect(code).toBe(0);
  expect(outputs).toEqual({
    outcome: 'pushed',
    changed: 'true',
    sha,
    'rescue-branch': '',
    'artifact-id': '',
    'pull-request-number': '',
    'pull-request-url': '',
    'exit-code': '0',
    stage: '',
  });
  expect(summary).toContain('✅ watch: pushed 1 file to main');
  expect(world.remote.files()).toEqual(['README.md', 'rows.jsonl']);
  expect(world.remote.git('log', '-1', '--format=%an: %s')).toBe('github-actions[bot]: Update from watch');
  expect(await job.git('status', '--porcelain=v2', '--branch')).toMatch(new RegExp(`^# branch.oid ${sha}(\n#.*)*$`));
});

test('a push that loses the lock to another is rebased, and the workspace follows', async () => {
  const world = await freshWorld({ 'rows.jsonl': rows('a') });
  rivalWinsNextPush(world, { 'rows.jsonl': rows('a', 'rival') });

  const { code, log, job } = await world.run({ run: append('b') });

  expect(code).toBe(0);
  expect(log).toContain('cannot lock ref');
  expect(world.remote.read('rows.jsonl')).toBe(rows('a', 'rival', 'b'));
  expect(job.read('rows.jsonl')).toBe(rows('a', 'rival', 'b'));
  expect(await job.git('rev-parse', 'HEAD')).toBe(world.remote.tip());
});

test('three retries come before the rescue branch', async () => {
  const world = await freshWorld();
  world.git.onPush = ({ refs }) => {
    if (refs.includes(MAIN)) world.remote.commit({ count: String(world.git.pushes.length) });
    return undefined;
  };

  const { code, outputs } = await world.run({ run: append('a') }, { env: { HOLDFAST_NETWORK_TIMEOUT: '4s' } });

  expect(world.git.pushes.filter(({ refs }) => refs.includes(MAIN))).toHaveLength(4);
  expect([code, outputs.outcome]).toEqual([1, 'rescued']);
});

test('a protected branch is tried once, and the result goes to a rescue branch with its ledger row', async () => {
  const world = await freshWorld();
  const before = world.remote.tip();

  const { code, outputs, summary } = await rescuedRun(world, { run: append('a') });

  const branch = 'holdfast/rescue/watch-1001';
  expect(code).toBe(1);
  expect(outputs).toMatchObject({ outcome: 'rescued', changed: 'false', sha: before, 'rescue-branch': branch });
  expect(branchesPushedTo(world)).toEqual([MAIN, `refs/heads/${branch}`]);
  expect(world.remote.read('rows.jsonl', branch)).toBe(rows('a'));
  expect(ledgerOf(world, branch)).toMatchObject([{ job: 'watch', stage: 'push', ok: false, reason: 'protected' }]);
  expect(summary).toMatch(
    /❌.*The branch is protected.*`pull-request: true` or `data-branch`.*holdfast\/rescue\/watch-1001/s,
  );
});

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

test('when every push is refused the working tree is an artifact, less what is ignored or outside `paths`', async () => {
  const world = await freshWorld({ 'rows.jsonl': rows('a'), '.gitignore': '*.log\n' });

  const run = `${append('b')}; echo 1 > debug.log; echo 1 > scratch.txt`;
  const { code, outputs, summary } = await archivedRun(world, { run, paths: 'rows.jsonl' });

  expect(code).toBe(1);
  expect(outputs).toMatchObject({ outcome: 'archived', changed: 'false', stage: 'push', 'rescue-branch': '' });
  expect(filesInArtifact(world, outputs['artifact-id'])).toEqual([
    'base/rows.jsonl',
    'manifest.json',
    'tree/.gitignore',
    'tree/README.md',
    'tree/rows.jsonl',
  ]);
  expect(summary).toMatch(/contents: write.*dispatch a new run; do not re-run/s);
});

test('when the artifact is refused too the run says lost, and leaves the files for later steps', async () => {
  const world = await freshWorld();
  world.artifacts.refuse = true;

  const { code, outputs, summary, job } = await archivedRun(world, { run: append('a') });

  expect([code, outputs.outcome]).toEqual([1, 'lost']);
  expect(summary).toContain('The artifact was refused');
  expect(job.read('rows.jsonl')).toBe(rows('a'));
});

test('a token that expires during the job leaves an artifact and names the cause', async () => {
  const world = await freshWorld();
  const clock = await world.serve();
  world.git.onRequest = () => (clock.received.length > 0 ? 'unauthorized' : undefined);

  const { code, outputs, summary } = await world.run({ run: `${append('a')}; node -e 'fetch("${clock.url}")'` });

  expect([code, outputs.outcome]).toEqual([1, 'archived']);
  expect(summary).toContain('may have expired');
});

test('a push that lands without an answer is not sent again, even once its row is consumed', async () => {
  const world = await freshWorld();
  duringNextPush(world, () => {
    world.git.onRequest = () => {
      world.git.onRequest = undefined;
      // Two commits, so that a depth-1 fetch would not show that the push is in the history.
      world.remote.commit({ 'rows.jsonl': '' });
      return void world.remote.commit({ other: '1' });
    };
    return 'drop-reply';
  });

  const { code, outputs } = await world.run({ run: append('a') });

  expect([code, outputs.outcome]).toEqual([0, 'pushed']);
  expect(world.git.pushes).toHaveLength(1);
  expect(world.remote.read('rows.jsonl')).toBe('');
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
