import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { runWorkflow } from '../rig/act/act.js';
import { expectExit } from '../rig/act/expect-exit.js';
import { freshWorld } from '../rig/fresh.js';
import type { World } from '../rig/world.js';

const RUN = '.github/workflows/run.yml';
const NOTE = 'refs/holdfast/notes/incidents';

// This shows that the workflow's own steps are sound, and nothing about GitHub. act has no groups, so turns are forced.
const LIVE = readFileSync('.github/workflows/live.yml', 'utf8')
  .replace('fail-fast: false', 'max-parallel: 1')
  .replace('sleep 20', '');

const dispatch = (world: World) => runWorkflow(world, LIVE, { event: 'workflow_dispatch', file: 'live.yml' });
const refsOf = (world: World) => world.remote.git('for-each-ref', '--format=%(refname)').split('\n');
const answersIn = (log: string) => [...log.matchAll(/\| \| .+ \| (yes|\*\*no\*\*) \|$/gm)].map(([, answer]) => answer);

test('the verdict says no to just what did not hold, and no ref is left', async () => {
  // act stops everything when a called workflow fails. So this one stays green, which the verdict has to notice.
  const neverRed = readFileSync(RUN, 'utf8').replace(/^( +)id: holdfast$/m, '$&\n$1continue-on-error: true');
  const world = await freshWorld({ [RUN]: neverRed });
  // act ignores `permissions`, so the read-only job is refused here.
  world.git.onPush = ({ refs }) =>
    refs.every((ref) => ref.includes('artifact')) && world.artifacts.all.length === 0 ? 'error-500' : undefined;
  const log = expectExit(1, await dispatch(world));
  expect(answersIn(log)).toEqual(['yes', 'yes', '**no**', 'yes', 'yes']);
  expect(log).toContain('| failure archived push | success archived push |');
  expect(refsOf(world)).toEqual(['refs/heads/main']);
  expect(world.api.issues).toEqual([]);
}, 400_000);

test("it leaves a repository's real incidents alone", async () => {
  const world = await freshWorld({ [RUN]: readFileSync(RUN) });
  world.remote.git('update-ref', NOTE, 'main');
  expect(expectExit(1, await dispatch(world))).toContain('This repository has open incidents');
  expect(world.git.pushes).toEqual([]);
});
