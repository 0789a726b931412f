import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import { append, rows } from '../delivery/rows.js';
import {
  adding,
  declare,
  FILE,
  HEAD,
  idle,
  lastStep,
  move,
  ON_DATA,
  openIssues,
  PLAIN,
  PROPOSING,
  paste,
  runDeclared,
} from './scenarios.js';

async function worldWithDataBranch() {
  const world = await freshWorld({ [FILE]: rows('first'), 'out/status.txt': 'up\n' });
  await runDeclared(world, { ...ON_DATA, run: `${append('a', FILE)}; echo down > out/status.txt` });
  return world;
}

test('a last step whose push is refused still says what is on its old branch', async () => {
  const world = await worldWithDataBranch();
  world.git.rules.protect = ['main'];

  const { outputs, errors } = await lastStep(world, PLAIN, append('b', FILE));

  expect([outputs.outcome, errors.join()]).toEqual(['rescued', expect.stringContaining('data has newer versions')]);
});

test('a run that cannot reach the remote leaves the lines in the alert', async () => {
  const world = await worldWithDataBranch();
  await runDeclared(world, idle(PLAIN));
  const job = await world.job();
  world.git.onRequest = () => 'error-500';
  await job.step({ ...idle(PLAIN), 'push-retries': '0' });
  world.git.onRequest = undefined;

  await paste(world, /--apply files-/);

  expect(world.remote.read(FILE)).toBe(rows('first', 'a'));
});

test('a run that cannot reach the remote does not repeat a question that has been answered', async () => {
  const world = await worldWithDataBranch();
  await runDeclared(world, idle(PLAIN));
  await paste(world, /--apply files-/);
  const job = await world.job();
  world.git.onRequest = () => 'error-500';

  await job.step({ ...idle(PLAIN), 'push-retries': '0' });

  expect(openIssues(world)).toContainEqual(expect.stringContaining('Holdfast: watch failed at sync'));
});

test('a last step that succeeds, and can push nothing, leaves the lines in the alert', async () => {
  const world = await worldWithDataBranch();
  await lastStep(world, PLAIN, append('b', FILE));
  world.git.rules.readOnly = true;

  const { outputs } = await lastStep(world, PLAIN, append('c', FILE));

  expect([outputs.outcome, openIssues(world).join()]).toEqual([
    'archived',
    expect.stringContaining('--apply files-of-data'),
  ]);
});

test.each([ON_DATA, PROPOSING])('a run with %j warns if its branch cannot be noted', async (place) => {
  const world = await freshWorld({ [FILE]: rows('first') });
  world.git.onPush = ({ refs }) => (refs.includes('refs/holdfast/notes/places') ? 'error-500' : undefined);

  const { code, warnings } = await runDeclared(world, adding('a', place));

  expect([code, warnings]).toEqual([0, [expect.stringContaining('notes/places could not be pushed')]]);
});

test("left work that goes into a pull request does not replace a last step's newer snapshot", async () => {
  const world = await worldWithDataBranch();

  await lastStep(world, { ...PROPOSING, generated: 'out/status.txt' }, 'echo up > out/status.txt');

  expect([FILE, 'out/status.txt'].map((path) => world.remote.read(path, HEAD))).toEqual([rows('first', 'a'), 'up\n']);
});

test('failures in the ledger do not keep an alert open once the job keeps no ledger', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  for (let failures = 0; failures < 3; failures++) await runDeclared(world, { ...PLAIN, run: 'exit 1' });

  await runDeclared(world, adding('a', PROPOSING));

  expect(openIssues(world)).toEqual([]);
});

test('failures on a data branch that another job still uses end when the job succeeds on main', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runDeclared(world, adding('x', { ...ON_DATA, paths: 'other.jsonl' }, 'other.jsonl'), { workflow: 'other.yml' });
  for (let failures = 0; failures < 3; failures++) await runDeclared(world, { ...ON_DATA, run: 'exit 1' });

  await runDeclared(world, adding('a', PLAIN));

  expect(openIssues(world)).toEqual([]);
});

test('a result that has vanished since its job was switched can be discarded', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  world.git.rules.protect = ['main'];
  await runDeclared(world, adding('a', PLAIN));
  world.git.rules.protect = [];
  world.remote.git('branch', '-D', ...world.remote.rescues());
  await runDeclared(world, adding('b', ON_DATA));

  await paste(world, /--discard/);

  expect(openIssues(world)).toEqual([]);
});

test('the issue of a renamed job, if it is reopened, says which check to skip', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  const renamed = { ...idle(PLAIN), job: 'renamed' };
  await runDeclared(world, { ...PLAIN, run: 'exit 1' });
  // These failures reach the ledger, and not the issue.
  for (let failures = 0; failures < 2; failures++) await world.run({ ...PLAIN, run: 'exit 1', 'alert-issue': 'false' });
  for (const issue of world.api.issues) issue.state = 'closed';

  await runDeclared(world, renamed);

  expect(openIssues(world)).toEqual([expect.stringContaining('add `failures:watch` to `skip-checks`')]);
});

test("a rescued row follows a move that reached the pull request's head in a merge", async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runDeclared(world, adding('a', PROPOSING));
  world.git.rules.protect = [HEAD];
  await runDeclared(world, adding('b', PROPOSING));
  world.git.rules.protect = [];
  move(world, FILE, 'out/new.jsonl');

  await runDeclared(world, idle(PROPOSING));

  expect([FILE, 'out/new.jsonl'].map((path) => world.remote.read(path, HEAD))).toEqual([
    undefined,
    rows('first', 'a', 'b'),
  ]);
});

test("one rescue with two jobs' results lands where each job writes now", async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  const other = { workflow: 'other.yml' };
  world.git.rules.protect = ['main'];
  await runDeclared(world, adding('a', PLAIN));
  await runDeclared(world, adding('b', {}, 'b.jsonl'), other);
  expect(world.remote.rescues()).toHaveLength(1);

  await runDeclared(world, idle(ON_DATA));
  await runDeclared(world, idle({ paths: 'b.jsonl', 'data-branch': 'store' }), other);

  expect([world.remote.read(FILE, 'data'), world.remote.read('b.jsonl', 'store')]).toEqual([
    rows('first', 'a'),
    rows('b'),
  ]);
  expect([world.remote.rescues(), openIssues(world)]).toEqual([[], []]);
});

test('checks that cannot reach the remote open no issue, since no run would know to close it', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runDeclared(world, adding('x', { ...ON_DATA, paths: 'other.jsonl' }, 'other.jsonl'), { workflow: 'other.yml' });
  world.git.onPush = () => {
    world.git.onRequest = () => 'error-500';
    return undefined;
  };

  const { code, warnings } = await runDeclared(world, { ...adding('a', PLAIN), 'push-retries': '0' });

  expect([code, warnings.join(), openIssues(world)]).toEqual([
    0,
    expect.stringContaining('Could not read from the remote'),
    [],
  ]);
});

test('a last step whose first fetch fails still finds the work on its old branch', async () => {
  const world = await worldWithDataBranch();
  declare(world, PLAIN);
  const job = await world.job();
  await job.sh(append('b', FILE));
  let fetches = 0;
  world.git.onRequest = ({ service }) => (service.includes('upload-pack') && fetches++ === 0 ? 'error-500' : undefined);

  const { errors } = await job.step(PLAIN);

  expect(errors.join()).toContain('data has newer versions');
});

test('a last step that can push, and cannot fetch, is not green over the work on its old branch', async () => {
  const world = await worldWithDataBranch();
  declare(world, PLAIN);
  const job = await world.job();
  await job.sh(append('b', FILE));
  world.git.onRequest = ({ service }) => (service.includes('upload-pack') ? 'error-500' : undefined);

  const { code, outputs, errors } = await job.step({ ...PLAIN, 'push-retries': '0' });

  expect([code, outputs.outcome, errors.join()]).toEqual([1, 'pushed', expect.stringContaining('Could not read')]);
});

test('a renamed job finds what a re-run of its old name wrote to a branch that no run had noted', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  declare(world, idle(ON_DATA));
  const sha = world.remote.tip();
  const renamed = { ...idle(PLAIN), job: 'renamed' };
  declare(world, renamed);
  await world.run(adding('a', ON_DATA), { sha, attempt: 2 });

  const { errors } = await world.run(renamed);

  expect(errors.join()).toContain('data has newer versions');
});

test('a conflict that has followed its job keeps its lines when another job runs on the old branch', async () => {
  const world = await freshWorld({ [FILE]: rows('first'), 'out/status.txt': 'up\n' });
  const other = [adding('x', { paths: 'other.jsonl' }, 'other.jsonl'), { workflow: 'other.yml' }] as const;
  declare(world, ...other);
  declare(world, PLAIN);
  const job = await world.job();
  await job.sh('echo slow > out/status.txt');
  world.remote.commit({ 'out/status.txt': 'down\n' });
  await job.step(PLAIN);
  await runDeclared(world, adding('a', ON_DATA));

  await runDeclared(world, ...other);
  await paste(world, /--prefer rescue/);

  expect([world.remote.read('out/status.txt', 'data'), openIssues(world)]).toEqual(['slow\n', []]);
});

test("a switched job's conflict stays in an alert when a line settles another job's conflict", async () => {
  const world = await freshWorld({ 'out/status.txt': 'up\n', 'other.txt': 'up\n' });
  const [other, options] = [{ paths: 'other.txt' }, { workflow: 'other.yml' }];
  declare(world, PLAIN);
  declare(world, other, options);
  const [one, two] = [await world.job(), await world.job(options)];
  await one.sh('echo slow > out/status.txt');
  await two.sh('echo slow > other.txt');
  world.remote.commit({ 'out/status.txt': 'down\n', 'other.txt': 'down\n' });
  await one.step(PLAIN);
  await two.step(other);
  declare(world, ON_DATA);

  await paste(world, new RegExp(`--apply ${two.runId}-`));

  expect(openIssues(world)).toEqual([expect.stringContaining('--prefer rescue --data-branch data')]);
});

test('a re-run that hides the artifact of a run that could push nothing brings its issue up to date', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  world.git.rules.readOnly = true;
  await runDeclared(world, adding('a', PLAIN), { runId: 7000 });
  world.git.rules.readOnly = false;
  world.artifacts.all = [];

  await runDeclared(world, adding('b', PLAIN), { runId: 7000, attempt: 2 });

  expect(openIssues(world)).toEqual([expect.stringContaining('A rescued result cannot be found')]);
});

test('left work that once came from an artifact goes into a pull request while main is protected', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  world.git.rules.readOnly = true;
  await runDeclared(world, adding('a', ON_DATA));
  world.git.rules.readOnly = false;
  await runDeclared(world, idle(ON_DATA));
  world.git.rules.protect = ['main'];

  const { code } = await runDeclared(world, idle(PROPOSING));

  expect([code, world.remote.read(FILE, HEAD)]).toEqual([0, rows('first', 'a')]);
});

test('a question about left work is withdrawn once the job has returned, even if its push is refused', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runDeclared(world, adding('a', PROPOSING));
  await lastStep(world, ON_DATA, append('b', FILE));
  world.git.rules.protect = [HEAD];

  await runDeclared(world, idle(PROPOSING));

  expect(openIssues(world)).toEqual([expect.stringContaining('data has newer versions')]);
});
