import type { Rejection } from '../git/rejection.js';
import { log } from '../messages/log.js';
import { count, listed } from '../messages/phrases.js';
import { Receipts } from '../state/receipts.js';
import { Store } from '../state/store.js';
import { admit, isOurs, type Scope } from './admission.js';
import type { Conflict } from './merge-changes.js';
import { distinct } from './parcel.js';
import { pushToBranch } from './push.js';
import { type Plan, rebase } from './rebase.js';
import { holdRefusedFiles } from './refused-files.js';
import { isSpent, nameOf, type Rescue } from './rescue.js';
import type { Site } from './site.js';
import { openRescues, removeRescues, type Sighting, type Survey } from './survey.js';

/** A result that is not on the branch yet. */
export interface Outstanding {
  id: string;
  job?: string;
  createdAt?: string;
  where: string;
  /** What keeps it there, if the next run will not simply bring it home. */
  obstacle?: string;
}

export interface Recovery {
  /** What the body must read: the tip, or a commit on top of it that could not be pushed. */
  commit: string;
  /** What reached the branch. */
  paths: string[];
  /** Rescues that are in `commit` but not on the branch, and go down the ladder with this run's work. */
  carried: Rescue[];
  outstanding: Outstanding[];
  rejection?: Rejection;
}

/** Brings earlier rescues home, in a commit of their own. With `push` off, the commit is only made. */
export async function recover(site: Site, sighting: Sighting, scope: Scope, push: boolean): Promise<Recovery> {
  const found = await openRescues(site, sighting);
  const survey = { ...found, rescues: found.rescues.filter((rescue) => isOurs(site, rescue)) };
  if (survey.rescues.length + survey.unreadable.length === 0) {
    return { commit: site.branch.tip, paths: [], carried: [], outstanding: [] };
  }

  const rescues = await admit(site, survey.rescues, scope);
  let pushed = push ? await pushToBranch(site, { rescues }) : undefined;
  while (pushed?.rejection && holdRefusedFiles(rescues, pushed.rejection))
    pushed = await pushToBranch(site, { rescues });
  const plan: Plan = pushed && !pushed.rejection ? pushed.plan : await rebase(site, { rescues });
  const isHome = plan.head === site.branch.tip;
  const receipts = isHome ? plan.receipts : await Receipts.read(await Store.at(site.repo, site.branch.tip));

  const spent = survey.rescues.filter((rescue) => isSpent(rescue, receipts)).map(({ place }) => place);
  if (push) await removeRescues(site, spent);
  if (spent.length > 0) log.info(`Recovered ${count(spent.length, 'rescue')}: ${listed(spent.map(nameOf))}.`);
  const obstacles = new Map([...plan.obstacles].map(([id, conflicts]) => [id, describeConflicts(conflicts)]));
  return {
    commit: plan.head,
    paths: pushed?.paths ?? [],
    carried: isHome ? [] : rescues.filter((rescue) => !isSpent(rescue, receipts)),
    outstanding: listOutstanding(survey, receipts, obstacles),
    rejection: pushed?.rejection,
  };
}

export function listOutstanding(
  { rescues, unreadable }: Survey,
  receipts: Receipts,
  obstacles = new Map<string, string>(),
): Outstanding[] {
  const places = new Map(rescues.flatMap(({ parcels, place }) => parcels.map(({ id }) => [id, nameOf(place)])));
  const parcels = distinct(rescues.flatMap((rescue) => rescue.parcels));
  return [
    ...parcels.map(({ id, job, createdAt }) => ({
      id,
      job,
      createdAt,
      where: `${places.get(id)}`,
      obstacle: obstacles.get(id),
    })),
    ...unreadable.map(({ place, why }) => ({
      id: nameOf(place),
      where: nameOf(place),
      obstacle: `it cannot be read: ${why}`,
    })),
  ].filter(({ id }) => !receipts.isSettled(id));
}

export function describeConflicts(conflicts: Conflict[]): string {
  return listed(
    conflicts.map(({ path, reason }) => `${path} (${reason})`),
    5,
  );
}
