// A run that is cut off halfway must leave an alert that says where the work is.
import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import { append, rows } from '../delivery/rows.js';
import {
  adding,
  declare,
  FILE,
  HEAD,
  idle,
  ON_DATA,
  openIssues,
  PLAIN,
  PROPOSING,
  paste,
  runDeclared,
} from './scenarios.js';

const NO_RETRY = { 'push-retries': '0' };

test('a run that loses git once it has pushed a new head names that head', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  world.git.onPush = ({ refs }) => {
    if (refs.includes(`refs/heads/${HEAD}`)) world.git.onRequest = () => 'error-500';
    return undefined;
  };

  await runDeclared(world, { ...adding('a', PROPOSING), ...NO_RETRY });

  expect(openIssues(world)).toEqual([expect.stringContaining(`The work is safe on ${HEAD}`)]);
});

test("a rescue that has landed on a new head is proposed, although the run's own push fails", async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  world.git.rules.protect = [HEAD];
  await runDeclared(world, adding('a', PROPOSING));
  world.git.rules.protect = [];
  let pushes = 0;
  world.git.onPush = ({ refs }) => (refs.includes(`refs/heads/${HEAD}`) && pushes++ > 0 ? 'error-500' : undefined);

  const { outputs } = await runDeclared(world, { ...adding('b', PROPOSING), ...NO_RETRY });

  expect([outputs.outcome, world.pulls.open().length, world.remote.read(FILE, HEAD)]).toEqual([
    'rescued',
    1,
    rows('first', 'a'),
  ]);
});

test('a result that a re-run has hidden can be discarded, although its branch was never noted', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  world.git.rules.readOnly = true;
  await runDeclared(world, adding('a', ON_DATA), { runId: 7000 });
  world.artifacts.all = [];
  await runDeclared(world, adding('b', ON_DATA), { runId: 7000, attempt: 2 });
  world.git.rules.readOnly = false;
  await runDeclared(world, idle(PLAIN));

  await paste(world, /--discard 7000-1/);

  expect(openIssues(world)).toEqual([]);
});

test('the post step of a run that was cancelled after its push still asks about an edited copy', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runDeclared(world, adding('a', ON_DATA));
  world.remote.commit({ [FILE]: rows('first', 'by-hand') });
  await runDeclared(world, idle(ON_DATA));
  declare(world, ON_DATA);
  const job = await world.job();
  await job.sh(append('b', FILE));
  // The second push records that the run has failed.
  let pushes = 0;
  const isPushed = new Promise((resolve) => {
    world.git.onPush = () => {
      if (++pushes < 2) return undefined;
      resolve(undefined);
      return 'hang';
    };
  });
  const step = job.start(ON_DATA);
  await isPushed;
  await step.cancel({ graceMs: 30 });
  world.git.onPush = undefined;

  await step.post();

  expect(openIssues(world)).toEqual([expect.stringContaining('main has an edit')]);
});

test('a run that cannot read a former head does not replace the question about it with one about a copy', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runDeclared(world, adding('a', ON_DATA));
  await runDeclared(world, adding('b', PROPOSING));
  world.remote.commit({ [FILE]: rows('first', 'by-hand') });
  await runDeclared(world, idle(ON_DATA));
  world.api.onCall = ({ path }) => (path.includes('/pulls') ? { status: 500, body: {} } : undefined);

  await world.run({ ...idle(ON_DATA), ...NO_RETRY });

  expect(openIssues(world)).toEqual([expect.stringContaining(`--apply files-of-${HEAD}`)]);
});
