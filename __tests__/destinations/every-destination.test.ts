// One scenario, run over every place that a result can go. A new destination that writes a branch needs only a row in DESTINATIONS.
import { describe, expect, test } from '@jest/globals';
import { issueStates } from '../alerts/listeners.js';
import { freshPlatform } from '../effects/scenarios.js';
import { config } from '../health/seeds.js';
import type { Inputs } from '../rig/runner/manifest.js';
import type { JobOptions, World } from '../rig/world.js';
import { append, rows } from './delivery/rows.js';

const FILE = 'data/rows.jsonl';
const STATE = 'holdfast/state';

/** How a run ended, and what the repository then had. */
interface After {
  code: number;
  outcome: string;
  /** The ids in FILE on the destination's branch. */
  rows: string[];
  rescues: number;
  openIssues: number;
}

/** The runs of the scenario, in order. */
type RunName = 'first' | 'failed' | 'raced' | 'refused' | 'recovering';

interface Destination {
  name: string;
  inputs: Inputs;
  job?: JobOptions;
  /** The branch that takes the result. */
  branch: string;
  /** The output `outcome` of a run whose result arrives. */
  outcome: string;
  /** The branches that hold the claim of `once`, with the state branch off and on. With none, nothing is sent. */
  claimsOn: { off: string[]; on: string[] };
  /** What the runs do instead of the whole scenario, by design. */
  instead?: Partial<Record<RunName, Partial<After>>>;
}

const PREVIEWED = { outcome: 'previewed', rows: ['seed'], rescues: 0, openIssues: 0 };

const DESTINATIONS: Destination[] = [
  {
    name: 'the checked-out branch',
    inputs: {},
    branch: 'main',
    outcome: 'pushed',
    claimsOn: { off: ['main'], on: [STATE] },
  },
  {
    name: 'a named `branch`',
    inputs: { branch: 'results' },
    branch: 'results',
    outcome: 'pushed',
    claimsOn: { off: ['results'], on: [STATE] },
  },
  {
    name: 'a `data-branch`',
    inputs: { 'data-branch': 'data', paths: 'data' },
    branch: 'data',
    outcome: 'pushed',
    claimsOn: { off: ['data'], on: [STATE] },
  },
  {
    name: "a job's `pull-request`",
    inputs: { 'pull-request': 'true', paths: 'data' },
    branch: 'holdfast/pr/watch',
    outcome: 'proposed',
    claimsOn: { off: ['main'], on: [STATE] },
  },
  {
    name: 'the branch of the pull request that started the run',
    inputs: { branch: 'feature' },
    job: {
      event: 'pull_request',
      branch: 'feature',
      env: { GITHUB_REF: 'refs/pull/1/merge', GITHUB_HEAD_REF: 'feature', GITHUB_BASE_REF: 'main' },
    },
    branch: 'feature',
    outcome: 'pushed',
    claimsOn: { off: ['feature'], on: [STATE] },
    // The pull request's author sees the red step, so nothing is rescued and nobody is alerted.
    instead: {
      failed: { openIssues: 0 },
      refused: { outcome: 'lost', rescues: 0, openIssues: 0 },
      recovering: { rows: ['seed', 'first', 'rival', 'raced', 'recovering'] },
    },
  },
  {
    name: 'a `dry-run`',
    inputs: { 'dry-run': 'true' },
    branch: 'main',
    outcome: 'previewed',
    claimsOn: { off: [], on: [] },
    // A dry run never pushes, so it meets neither the rival nor the refusal.
    instead: {
      first: PREVIEWED,
      failed: { rows: ['seed'], openIssues: 0 },
      raced: PREVIEWED,
      refused: { ...PREVIEWED, code: 0 },
      recovering: PREVIEWED,
    },
  },
];

describe.each(DESTINATIONS)('$name', (destination) => {
  test.each(['off', 'on'] as const)(
    'lands, alerts, merges with a rival, recovers and sends once, with the state branch %s',
    async (stateBranch) => {
      const claimsOn = destination.claimsOn[stateBranch];

      expect(await playScenario(destination, stateBranch === 'on')).toEqual({
        ...expectedRuns(destination),
        sent: claimsOn.length > 0 ? ['digest'] : [],
        claimsOn,
      });
    },
  );
});

function expectedRuns({ outcome, instead = {} }: Destination) {
  const green = { code: 0, outcome, rescues: 0, openIssues: 0 };
  const merged = ['seed', 'first', 'rival', 'raced'];
  return {
    first: { ...green, rows: ['seed', 'first'], ...instead.first },
    // A failed job has no result, so its `outcome` says only where the ledger's row went.
    failed: {
      ...green,
      code: 1,
      outcome: expect.any(String),
      rows: ['seed', 'first'],
      openIssues: 1,
      ...instead.failed,
    },
    raced: { ...green, rows: merged, ...instead.raced },
    refused: { code: 1, outcome: 'rescued', rows: merged, rescues: 1, openIssues: 1, ...instead.refused },
    recovering: { ...green, rows: [...merged, 'refused', 'recovering'], ...instead.recovering },
  };
}

/** To keep the runs few, the raced run is also the success that ends the alert, and the second call of `once`. */
async function playScenario({ inputs, job, branch }: Destination, hasStateBranch: boolean) {
  const { world, platform } = await freshPlatform({
    [FILE]: rows('seed'),
    ...config({ 'state-branch': hasStateBranch }),
  });
  const { remote, git } = world;
  if (job?.branch) remote.git('branch', job.branch, 'main');
  const once = `holdfast once digest -- ${platform.send}`;
  const runJob = async (run: string): Promise<After> => {
    const { code, outputs } = await world.run({ ...inputs, run }, job);
    return {
      code,
      outcome: outputs.outcome ?? '',
      rows: remote.read(FILE, branch)?.match(/(?<="id":")\w+/g) ?? [],
      rescues: remote.rescues().length,
      openIssues: issueStates(world).filter((state) => state === 'open').length,
    };
  };

  const first = await runJob(`${once}; ${append('first', FILE)}`);
  const failed = await runJob('exit 1');
  letRivalPushFirst(world, branch);
  const raced = await runJob(`${once}; ${append('raced', FILE)}`);
  git.rules.protect = [branch];
  const refused = await runJob(append('refused', FILE));
  git.rules.protect = [];
  const recovering = await runJob(append('recovering', FILE));

  const claimsOn = remote.branches().filter((name) => hasClaims(world, name));
  return { first, failed, raced, refused, recovering, sent: platform.attempts, claimsOn };
}

function letRivalPushFirst({ git, remote }: World, branch: string): void {
  git.onPush = ({ refs }) => {
    if (!refs.includes(`refs/heads/${branch}`)) return undefined;
    git.onPush = undefined;
    remote.commit({ [FILE]: remote.read(FILE, branch) + rows('rival') }, { branch });
    return undefined;
  };
}

/** A branch that was cut from main has main's claims too, so only the commits that main lacks count. */
function hasClaims({ remote }: World, branch: string): boolean {
  const commits = branch === 'main' ? 'main' : `main..${branch}`;
  return remote.git('rev-list', commits, '--', '.holdfast/effects') !== '';
}
