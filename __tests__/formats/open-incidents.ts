// One trouble for each kind of key under which a release has stored an incident.
import {
  AUTO_MERGE,
  agePullRequest,
  COVERED,
  checkOutState,
  UNCOVERED,
  WATCHDOG,
  workflowWith,
  worldWithCheck,
  worldWithSilentPlatform,
} from '../alerts/troubles.js';
import { append } from '../destinations/delivery/rows.js';
import { freshWorld } from '../rig/fresh.js';
import type { Inputs } from '../rig/runner/manifest.js';
import type { StepOptions } from '../rig/runner/step.js';
import type { World } from '../rig/world.js';

interface Trouble {
  world: World;
  /** Has the given release meet the trouble and alert. */
  open(release: StepOptions): Promise<unknown>;
  /** Runs the current code wherever the trouble can be seen. */
  seeAgain(): Promise<unknown>;
  /** Removes the cause, and runs the current code in the workflows that alerted. */
  end(): Promise<unknown>;
}

type Observer = 'job' | 'watchdog';

const ON_DATA = { paths: 'out', 'data-branch': 'data' };

async function runJob(world: World, inputs: Inputs, release?: StepOptions) {
  return (await world.job()).step(inputs, release);
}

async function runWatchdog(world: World, release?: StepOptions) {
  return (await world.job(WATCHDOG)).step({ run: 'holdfast check' }, release);
}

/** The runs of a trouble that both the job with these inputs and the watchdog can see. */
function seenByBoth(world: World, inputs: Inputs, alerters: Observer[], mend: () => unknown): Trouble {
  const runEach = async (observers: Observer[], release?: StepOptions) => {
    if (observers.includes('job')) await runJob(world, inputs, release);
    if (observers.includes('watchdog')) await runWatchdog(world, release);
  };
  return {
    world,
    open: (release) => runEach(alerters, release),
    seeAgain: () => runEach(['job', 'watchdog']),
    async end() {
      await mend();
      await runEach(alerters);
    },
  };
}

async function failedJob(inputs: Inputs): Promise<Trouble> {
  const world = await freshWorld(workflowWith(inputs));
  const fail = (release?: StepOptions) => runJob(world, { ...inputs, run: 'exit 1' }, release);
  return {
    world,
    open: fail,
    async seeAgain() {
      await fail();
      await runWatchdog(world);
    },
    end: () => runJob(world, { ...inputs, run: 'true' }),
  };
}

async function failedSecondClone(failsIn: 'job' | 'checkout'): Promise<Trouble> {
  const inputs = { 'repository-path': 'state' };
  const world = await freshWorld(workflowWith(inputs));
  world.remote.commit({ 'rows.jsonl': '' }, { branch: 'data' });
  const runInClone = async (run: string, release?: StepOptions) => {
    const job = await world.job();
    await checkOutState(world, job, 'data');
    return job.step({ ...inputs, run }, release);
  };
  const fail = (release?: StepOptions) =>
    failsIn === 'job'
      ? runInClone('exit 1', release)
      : runJob(world, { ...inputs, run: 'true' }, { ...release, status: 'failure' });
  return { world, open: fail, seeAgain: fail, end: () => runInClone('true') };
}

async function failingCheck(alerters: Observer[]): Promise<Trouble> {
  const world = await worldWithCheck();
  world.remote.commit(UNCOVERED);
  return seenByBoth(world, { run: 'true' }, alerters, () => world.remote.commit(COVERED));
}

async function doubt(inputs: Inputs, alerters: Observer[]): Promise<Trouble> {
  const world = await worldWithSilentPlatform(inputs);
  const drain = { ...inputs, run: 'holdfast queue drain posts' };
  const flags = inputs['data-branch'] ? ['--data-branch', inputs['data-branch']] : [];
  // A terminal has no token for issues, so the issue is left for the next run to close.
  const resolve = async () => (await world.laptop()).cli(['queue', 'resolve', 'posts', 'a', '--as', 'sent', ...flags]);
  const trouble = seenByBoth(world, drain, alerters, resolve);
  return {
    ...trouble,
    async open(release) {
      await runJob(world, { ...drain, 'alert-issue': 'false' }, release);
      await trouble.open(release);
    },
  };
}

async function stuckPullRequest(alerters: Observer[]): Promise<Trouble> {
  const world = await freshWorld(workflowWith(AUTO_MERGE));
  const trouble = seenByBoth(world, { ...AUTO_MERGE, run: 'true' }, alerters, () => world.pulls.merge(1, 'squash'));
  return {
    ...trouble,
    async open(release) {
      await runJob(world, { ...AUTO_MERGE, run: append('a') }, release);
      agePullRequest(world);
      await trouble.open(release);
    },
  };
}

/** `issues` is how many the release opens for the trouble, if that is more than one. */
export const TROUBLES: { name: string; begin(): Promise<Trouble>; issues?: number }[] = [
  { name: 'a failed job on main', begin: () => failedJob({}) },
  { name: 'a failed job with `data-branch`', begin: () => failedJob(ON_DATA) },
  { name: 'a failed job with `branch`', begin: () => failedJob({ branch: 'other' }) },
  { name: 'a failed job with `repository-path`', begin: () => failedSecondClone('job') },
  { name: 'a failed checkout of `repository-path`', begin: () => failedSecondClone('checkout') },
  { name: 'a configured check', begin: () => failingCheck(['job', 'watchdog']) },
  { name: 'a doubt on main', begin: () => doubt({}, ['job']) },
  { name: "a doubt on a data branch, in the job's run", begin: () => doubt(ON_DATA, ['job']) },
  { name: "a doubt on a data branch, in the watchdog's run", begin: () => doubt(ON_DATA, ['watchdog']) },
  { name: 'a doubt on a data branch, in both runs', begin: () => doubt(ON_DATA, ['job', 'watchdog']), issues: 2 },
  { name: "a stuck pull request, in the job's run", begin: () => stuckPullRequest(['job']) },
  { name: "a stuck pull request, in the watchdog's run", begin: () => stuckPullRequest(['watchdog']) },
];
