import type { Context } from '../config/context.js';
import { withBranch } from '../config/context.js';
import type { InputName, Inputs } from '../config/inputs.js';
import type { BranchOptions } from '../config/session.js';
import { inBackground } from '../git/branch.js';
import type { Checkout } from '../github/checkout.js';
import { assertHeadIsOnBranch, openCheckout } from '../github/checkout.js';
import { eventScopes } from '../records/events.js';
import { RecordFiles } from '../records/files.js';
import { Records } from '../records/records.js';
import { dataBranch } from './data-branch.js';
import type { Destination, Target } from './destination.js';
import { dryRun } from './dry-run.js';
import { onBranch } from './on-branch.js';
import { readOnly } from './read-only.js';
import type { RescueLocations } from './rescues/locations.js';
import { findRescues } from './rescues/locations.js';
import { isTriggeringPullRequest, triggeringPullRequest } from './triggering-pull-request.js';

export const WHERE_TO_WRITE: InputName[] = ['branch', 'data-branch', 'pull-request', 'paths'];
export const DESTINATION_INPUTS: InputName[] = [...WHERE_TO_WRITE, 'dry-run', 'land', 'result'];

/** A run gives its `inputs`. A command has only its context, which inside a job has the options of the job's run. */
export async function openTarget(context: Context, inputs?: Inputs): Promise<Target> {
  const target = await targetOf(await openCheckout(context), inputs);
  await assertHeadIsOnBranch(target);
  return target;
}

export async function targetOf(checkout: Checkout, inputs?: Inputs): Promise<Target> {
  const records: Records = new Records(checkout, () => destination);
  const destination = await chooseDestination(checkout, records, inputs);
  let rescues: Promise<RescueLocations> | undefined;
  return {
    ...checkout,
    destination,
    records,
    findRescues(options) {
      if (options?.afresh || !rescues) rescues = inBackground(findRescues(checkout, records, destination.branch.name));
      return rescues;
    },
  };
}

/** The one place that asks which kind of destination a job has. */
async function chooseDestination(checkout: Checkout, records: Records, inputs?: Inputs): Promise<Destination> {
  const { options, dryRun: isDryRun } = checkout.context;
  let destination = onBranch(checkout);
  if (options.dataBranch) destination = dataBranch(checkout, records, options.dataBranch, inputs);
  // This kind is loaded only by a job that has it, since it needs the YAML parser.
  else if (options.proposes) destination = (await import('./pull-request.js')).pullRequest(checkout, records, inputs);
  if (isTriggeringPullRequest(checkout)) destination = triggeringPullRequest(checkout, destination);
  if (options.isReadOnly) return readOnly(destination);
  return isDryRun ? dryRun(destination) : destination;
}

/** For a run that failed before it had a checkout, and so has no destination to ask. */
export function alertsWithoutTarget({ dryRun: isDryRun, pullRequest, options }: Context): boolean {
  return !isDryRun && !options.isReadOnly && pullRequest === undefined;
}

/** The command that an alert offers names no data branch, so this finds the one that holds the scope's events. */
export async function targetWithEvents(target: Target, scope: string): Promise<Target | undefined> {
  const { repo, records, destination, context } = target;
  for (const { name, tip } of destination.isCheckedOut ? await records.ofOtherJobs() : []) {
    if (eventScopes(await RecordFiles.at(repo, tip)).includes(scope))
      return openTarget(withBranch(context, { dataBranch: name }));
  }
  return undefined;
}

/** The options for each branch that is written beside the checked-out one, starting with the one in `named`. */
export async function otherDestinations(
  target: Target,
  named: BranchOptions,
  declared: string[],
): Promise<BranchOptions[]> {
  const names = [named.dataBranch ?? [], await target.records.branchesWithClaims(), declared].flat();
  return [...new Set(names)].map((name) => ({ ...named, dataBranch: name }));
}
