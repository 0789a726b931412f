import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import { append, rows } from './rows.js';
import {
  archivedRun,
  branchesPushedTo,
  duringNextPush,
  filesInArtifact,
  ledgerOf,
  MAIN,
  rescuedRun,
  rivalWinsNextPush,
} from './scenarios.js';

test('a result is pushed in one commit that holds nothing else', async () => {
  const world = await freshWorld();

  const { code, outputs, summary, job } = await world.run({ run: append('a') });

  const sha = world.remote.tip();
  expect(code).toBe(0);
  expect(outputs).toEqual({
    outcome: 'pushed',
    changed: 'true',
    'scheduled-at': expect.any(String),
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
