import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse, stringify } from 'yaml';
import { type ActOptions, runWorkflow } from '../rig/act/act.js';
import { expectExit } from '../rig/act/expect-exit.js';
import { freshWorld } from '../rig/fresh.js';
import { REPOSITORY } from '../rig/site.js';
import type { World } from '../rig/world.js';

const RUN = '.github/workflows/run.yml';
// The world has one repository, so this other spelling of it stands for a second.
const CALLER = `${REPOSITORY}.git`;

// This shows that the workflow's own steps are sound, and nothing about GitHub. act has no groups, so turns are forced.
const LIVE = readFileSync('.github/workflows/live.yml', 'utf8')
  .replace('fail-fast: false', 'max-parallel: 1')
  .replace(/sleep [12]0/g, '')
  // act can drop what a failing step printed just before it ended.
  .replace(/\bexit 1\b/g, '{ sleep 0.5; exit 1; }');

const ISOLATED = '.github/workflows/isolated.yml';
const LIVE_ISOLATED = readFileSync('.github/workflows/live-isolated.yml', 'utf8')
  .replace('fail-fast: false', 'max-parallel: 1')
  .replace('sleep 20', '"true"');

const dispatch = (world: World, options?: ActOptions, yaml = LIVE) =>
  runWorkflow(world, yaml, { event: 'workflow_dispatch', file: 'live.yml', ...options });
// GitHub keeps a pull request's own refs for ever.
const refsOf = (world: World) =>
  world.remote
    .git('for-each-ref', '--format=%(refname)')
    .split('\n')
    .filter((ref) => !ref.startsWith('refs/pull/'));
const answersIn = (log: string) =>
  [...log.matchAll(/\| \| (.+?) \| .+ \| (yes|\*\*no\*\*|not tried) \|$/gm)].map(([line, claim, answer]) => ({
    line,
    claim,
    answer,
  }));

async function pullsOf({ apiUrl, token }: World): Promise<unknown> {
  const headers = { authorization: `Bearer ${token}` };
  return (await fetch(`${apiUrl}/repos/${REPOSITORY}/pulls?state=all`, { headers })).json();
}

test('the verdict says no to just what did not hold, and no ref is left', async () => {
  // act stops everything when a called workflow fails. So this one stays green, which the verdict has to notice.
  const neverRed = readFileSync(RUN, 'utf8').replace(/^( +)id: holdfast$/m, '$&\n$1continue-on-error: true');
  const world = await freshWorld({ [RUN]: neverRed, [ISOLATED]: readFileSync(ISOLATED) });
  world.api.onCall = async ({ path, body }) => {
    if (!path.endsWith('/live-isolated.yml/dispatches')) return undefined;
    await dispatch(world, { file: 'live-isolated.yml', inputs: body.inputs as ActOptions['inputs'] }, LIVE_ISOLATED);
    return { body: { workflow_run_id: world.api.runs.at(-1)?.id } };
  };
  // act ignores `permissions`, so the read-only job is refused here.
  world.git.onPush = ({ refs }) =>
    refs.every((ref) => ref.includes('artifact')) && !world.artifacts.all.some(({ name }) => name.includes('rescue'))
      ? 'error-500'
      : undefined;
  const log = expectExit(1, await dispatch(world));
  expect(answersIn(log)).toHaveLength(18);
  expect(answersIn(log).filter(({ answer }) => answer !== 'yes')).toMatchObject([
    { claim: 'Its outputs arrive after a failure', answer: '**no**' },
    { claim: 'A second repository calls run.yml', answer: 'not tried' },
  ]);
  expect(log).toContain('| failure archived push | success archived push |');
  expect(refsOf(world)).toEqual(['refs/heads/main']);
  expect(world.api.issues).toEqual([]);
  expect(await pullsOf(world)).toMatchObject([{ state: 'closed' }]);
}, 600_000);

test('a second repository gets a caller of this commit, which is waited for and removed', async () => {
  const world = await freshWorld({ [RUN]: readFileSync(RUN) });
  const callers: string[] = [];
  world.api.onCall = ({ path, query }) => {
    if (path !== `/repos/${CALLER}/actions/runs`) return undefined;
    callers.push(world.remote.git('show', `${query.head_sha}:.github/workflows/live-caller.yml`));
    if (callers.length < 3) return { body: { workflow_runs: callers.length === 1 ? [] : [{ conclusion: null }] } };
    const branch = world.remote.branches().find((name) => name.endsWith('/caller'));
    world.remote.commit({ 'called.txt': 'called\n' }, { branch });
    return { body: { workflow_runs: [{ conclusion: 'success' }] } };
  };
  const workflow = parse(LIVE);
  for (const name of ['queue', 'archive', 'recover', 'note', 'sign', 'pull', 'tag', 'isolated', 'state'])
    workflow.jobs[name] = { if: 'false', 'runs-on': 'ubuntu-24.04', steps: [{ run: 'true' }] };

  const options = { inputs: { caller: CALLER }, secrets: { LIVE_CALLER_TOKEN: world.token } };
  const log = expectExit(1, await dispatch(world, options, stringify(workflow, { lineWidth: 0 })));

  // The other probes were skipped, so none of them may pass.
  expect(answersIn(log).filter(({ answer }) => answer !== '**no**')).toMatchObject([
    { claim: 'A second repository calls run.yml', answer: 'yes' },
  ]);
  expect(parse(callers[0] as string).jobs.call.uses).toBe(`${REPOSITORY}/${RUN}@${world.remote.tip()}`);
  expect(refsOf(world)).toEqual(['refs/heads/main']);
});

test.each([
  ['refs/holdfast/notes/incidents', 'open or recent incidents'],
  ['refs/heads/holdfast/state', 'a state branch'],
  ['refs/holdfast/notes/state', 'a state branch'],
  ['refs/holdfast/notes/places', 'jobs with a data branch or a pull request'],
  ['refs/holdfast/tmp/signing', 'refs under'],
])("it leaves a repository's real %s alone", async (ref, what) => {
  const world = await freshWorld({ [RUN]: readFileSync(RUN) });
  world.remote.git('update-ref', ref, 'main');
  expect(expectExit(1, await dispatch(world))).toContain(`This repository has ${what}`);
  expect(world.git.pushes).toEqual([]);
});

test('a repository cannot stand as its own second one', async () => {
  const world = await freshWorld({ [RUN]: readFileSync(RUN) });
  expect(expectExit(1, await dispatch(world, { inputs: { caller: REPOSITORY } }))).toContain('name another repository');
  expect(world.git.pushes).toEqual([]);
});
