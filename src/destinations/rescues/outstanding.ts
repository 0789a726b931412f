import { type Conflict, describeConflicts } from '../../changes/commits/merge-changes.js';
import type { Receipts } from '../../records/receipts.js';
import { type Choice, shellWord } from '../../system/messages/index.js';
import { nameOf, type RescueLocation } from './locations.js';
import type { Rescue } from './rescue.js';

export interface LoadedRescues {
  /** Oldest first. */
  rescues: Rescue[];
  unreadable: { location: RescueLocation; obstacle: string }[];
}

/** A result that is not on the branch yet. */
export interface Outstanding {
  id: string;
  /** `job` and `createdAt` are absent for a rescue that cannot be read. */
  job?: string;
  createdAt?: string;
  /** Absent if the result could not be saved. */
  location?: RescueLocation;
  /** Why the next run will not recover the result automatically. */
  obstacle?: string;
  /** True if a person has to choose between the result's side and the branch's side. */
  isConflict?: boolean;
  /** True if the result has not been read, so that nobody knows whether it conflicts. */
  mayConflict?: boolean;
  /** True if the result's job writes another branch now, so that only a look at that branch can say how it stands. */
  hasMovedOn?: boolean;
}

export function listOutstanding(
  { rescues, unreadable }: LoadedRescues,
  receipts: Receipts,
  obstacles?: Map<string, Conflict[] | string>,
): Outstanding[] {
  const blockerOf = (id: string) => {
    const found = obstacles?.get(id);
    return Array.isArray(found) ? { obstacle: describeConflicts(found), isConflict: true } : { obstacle: found };
  };
  const results = rescues.flatMap(({ changeSets, location }) =>
    changeSets.map(({ id, job, createdAt }) => ({ id, job, createdAt, location, ...blockerOf(id) })),
  );
  return [
    ...new Map(results.map((result) => [result.id, result])).values(),
    ...unreadable.map(({ location, obstacle }) => ({ id: nameOf(location), location, obstacle })),
  ].filter(({ id }) => !receipts.isSettled(id));
}

/** The form in which `--json` prints a result. */
export function printable<T extends Outstanding>({
  id,
  job,
  createdAt,
  location,
  isConflict: _,
  hasMovedOn: __,
  ...rest
}: T) {
  return { id, job, createdAt, where: location ? nameOf(location) : 'nowhere', ...rest };
}

/** The commands that a person can run, or none if the next run will land the result. `flag` selects the branch. */
export function rescueChoices(
  { id, job, location, obstacle, isConflict, mayConflict }: Outstanding,
  flag: string,
): Choice[] {
  if (location && !obstacle) return [];
  if (mayConflict) return setAsideChoices(id, flag);
  const choice = (label: string, verb: string, side = '') => ({
    label,
    command: `holdfast recover ${verb} ${shellWord(id)}${side && ` --prefer ${side}`}${flag}`,
  });
  const discard = choice(`To discard ${id}`, '--discard');
  if (!job || !location) return [discard];
  if (!isConflict) return [choice(`To land ${id}`, '--apply'), discard];
  return [
    choice(`To land ${id}, with the result's side of the conflict`, '--apply', 'rescue'),
    choice(`To land ${id}, with the branch's side`, '--apply', 'branch'),
    discard,
  ];
}

/** For set-aside files that may conflict by the time a person decides. Each line also works without a conflict. */
export function setAsideChoices(id: string, flag: string): Choice[] {
  const landing = (side: string, whose: string) => ({
    label: `To land ${id}, with ${whose} side of any conflict`,
    command: `holdfast recover --apply ${id} --prefer ${side}${flag}`,
  });
  return [landing('rescue', 'its own'), landing('branch', "the branch's"), ...rescueChoices({ id }, flag)];
}
