import { count, idsOf, listed, log } from '../../system/messages/index.js';
import { buildCommits, type Written } from '../delivery/build-commits.js';
import type { Tagged } from '../delivery/delivery.js';
import { type Pushed, pushToBranch } from '../delivery/push.js';
import { holdRefusedFiles } from '../delivery/refused-files.js';
import type { Target } from '../destination.js';
import { nameOf } from '../rescues/locations.js';
import { listOutstanding, type Outstanding } from '../rescues/outstanding.js';
import { changeSetsIn, emptied, isEmptied, mapChangeSets, type Rescue, removeRescues } from '../rescues/rescue.js';
import { outstandingResults } from '../results/waiting.js';
import { hasMovedOn } from '../switching/moved-rescues.js';
import { loadOwnRescues } from './load-rescues.js';
import { permittedRescues, type Scope } from './permitted.js';

export interface Recovery {
  /** The commit that the job must start from: the tip, or a recovery commit on top of it that could not be pushed. */
  readonly commit: string;
  /** The recovered paths that reached the branch. */
  readonly paths: string[];
  /** Rescues that are in `commit` but not on the branch. They are delivered together with this run's work. */
  readonly earlierRescues: readonly Rescue[];
  readonly outstanding: Outstanding[];
  /** The ids of all the change sets that rescues hold, or held until this recovery. */
  readonly rescued: string[];
  readonly tagged?: Tagged;
  /** Former destinations for which no rescue is left but those in `outstanding`. */
  readonly givenUp?: string[];
}

/** Lands earlier runs' rescues, each in its own commit. If `push` is false, the commits are built but not pushed. */
export async function recover(
  target: Target,
  scope: Scope,
  { push, written }: { push: boolean; written?: Written },
): Promise<Recovery> {
  const { branch } = target.destination;
  // If this is refused, the run's own push tries again, and says why.
  if (push) await target.destination.rescueDisplacedWork?.(target);
  const found = await loadOwnRescues(target);
  const rescued = idsOf(changeSetsIn(found.rescues));
  const waiting = await outstandingResults(target, rescued, scope.result);
  if (found.rescues.length + found.unreadable.length === 0)
    return { commit: branch.tip, paths: [], earlierRescues: [], outstanding: waiting, rescued, givenUp: found.givenUp };

  if (push) await target.destination.noteBase?.();
  const permitted = await permittedRescues(target, found.rescues, scope);
  const { rescues, pushed } = push ? await pushRescues(target, permitted, written) : { rescues: permitted };
  const built = pushed?.built ?? (await buildCommits(target, { rescues }));
  const hasLanded = pushed?.built !== undefined || built.head === branch.tip;
  const receipts = hasLanded ? built.receipts : await target.records.receipts();

  const landed = emptied(found.rescues, receipts);
  if (push) await removeRescues(target, landed);
  const names = landed.map(({ location }) => nameOf(location));
  if (names.length > 0) log.info(`Recovered ${count(names.length, 'rescue')}: ${listed(names)}.`);
  return {
    commit: hasLanded ? branch.tip : built.head,
    paths: pushed?.paths ?? [],
    earlierRescues: hasLanded ? [] : rescues.filter((rescue) => !isEmptied(rescue, receipts)),
    outstanding: [
      ...(await markMovedOn(target, found.rescues, listOutstanding(found, receipts, built.obstacles))),
      ...waiting,
    ],
    rescued,
    tagged: pushed?.tagged,
    givenUp: found.givenUp,
  };
}

/** Lists the results that have not landed, and their conflicts with the branch. Nothing is pushed. */
export async function readOutstanding(target: Target): Promise<Outstanding[]> {
  const found = await loadOwnRescues(target);
  const rescues = mapChangeSets(found.rescues, (changeSet) => ({ ...changeSet, recovered: { held: {} } }));
  const built = rescues.length > 0 ? await buildCommits(target, { rescues }) : undefined;
  const outstanding = listOutstanding(found, await target.records.receipts(), built?.obstacles);
  const waiting = await outstandingResults(target, idsOf(changeSetsIn(rescues)));
  return [...(await markMovedOn(target, rescues, outstanding)), ...waiting];
}

/** Only other jobs' results are marked, since a re-run still writes the branch that its own job has left. */
async function markMovedOn(target: Target, rescues: Rescue[], results: Outstanding[]): Promise<Outstanding[]> {
  const moved = new Set<string>();
  for (const one of results.length > 0 ? changeSetsIn(rescues) : [])
    if (one.job !== target.identity.job && (await hasMovedOn(target, one))) moved.add(one.id);
  return results.map((result) => ({ ...result, hasMovedOn: moved.has(result.id) }));
}

/** If the remote refuses particular files, marks those files as held and pushes again without them. */
async function pushRescues(
  target: Target,
  rescues: Rescue[],
  written?: Written,
): Promise<{ rescues: Rescue[]; pushed: Pushed }> {
  const pushed = await pushToBranch(target, { rescues, written });
  const lighter = pushed.rejection && holdRefusedFiles(rescues, pushed.rejection);
  return lighter ? pushRescues(target, lighter, written) : { rescues, pushed };
}
