// Ways to put a repository in trouble and to get it out again, for tests of whose incident that trouble is.
import { stringify } from 'yaml';
import { rows } from '../destinations/delivery/rows.js';
import { freshQueue, hoursFromNow } from '../effects/scenarios.js';
import { config } from '../health/seeds.js';
import { freshWorld } from '../rig/fresh.js';
import type { Inputs } from '../rig/runner/manifest.js';
import type { Files, Job, World } from '../rig/world.js';

export const WATCHDOG = { workflow: 'watchdog.yml' };

/** The workflow of the job `watch`, from which a watchdog learns that job's inputs. */
export function workflowWith(inputs: Inputs): Files {
  const watch = { uses: 'acme/holdfast/.github/workflows/run.yml@v1', with: { run: 'job', ...inputs } };
  return { '.github/workflows/watch.yml': stringify({ on: 'workflow_dispatch', jobs: { watch } }) };
}

export const COVERED = { 'stats.jsonl': rows('a') };
export const UNCOVERED = { 'stats.jsonl': '' };

/** A repository with the branches main and `other`, on both of which a configured check passes until `UNCOVERED`. */
export async function worldWithCheck(): Promise<World> {
  const checks = { stats: { type: 'coverage', file: 'items.jsonl', 'covered-by': 'stats.jsonl' } };
  const world = await freshWorld({ ...config({ checks }), 'items.jsonl': rows('a'), ...COVERED });
  world.remote.git('branch', 'other', 'main');
  return world;
}

/** A repository whose queue `posts` has the row `a`, and whose platform takes that row without answering. */
export async function worldWithSilentPlatform(inputs: Inputs): Promise<World> {
  const { world, platform } = await freshQueue(['a'], { files: workflowWith(inputs) });
  platform.treat = () => 'accept-and-drop';
  return world;
}

/** Checks a branch out into the folder `state`, as a second `actions/checkout` would. */
export async function checkOutState(world: World, job: Job, branch: string): Promise<void> {
  await job.git('clone', '--quiet', '--branch', branch, world.remote.dir, 'state');
  await job.git('-C', 'state', 'remote', 'set-url', 'origin', await job.git('remote', 'get-url', 'origin'));
}

export const AUTO_MERGE = { paths: 'rows.jsonl', 'pull-request': 'auto-merge: squash' };

/** Under `auto-merge`, a pull request that has waited for more than a day is stuck. */
export function agePullRequest({ pulls }: World): void {
  for (const pull of pulls.all) Object.assign(pull, { createdAt: hoursFromNow(-25) });
}
