import type { Receipts } from '../state/receipts.js';
import { nameOf, type RescueLocation } from '../target/rescue-locations.js';
import type { LoadedRescues } from './load-rescues.js';

/** A result that is not on the branch yet. */
export interface Outstanding {
  id: string;
  /** Both are absent for a rescue that cannot be read. */
  job?: string;
  createdAt?: string;
  /** Absent if it was not saved. */
  location?: RescueLocation;
  /** What keeps it there, if the next run will not simply recover it. */
  obstacle?: string;
}

export function listOutstanding(
  { rescues, unreadable }: LoadedRescues,
  receipts: Receipts,
  obstacles?: Map<string, string>,
): Outstanding[] {
  const results = rescues.flatMap(({ changeSets, location }) =>
    changeSets.map(({ id, job, createdAt }) => ({ id, job, createdAt, location, obstacle: obstacles?.get(id) })),
  );
  return [
    ...new Map(results.map((result) => [result.id, result])).values(),
    ...unreadable.map(({ location, obstacle }) => ({ id: nameOf(location), location, obstacle })),
  ].filter(({ id }) => !receipts.isSettled(id));
}

/** As `--json` shows it. */
export function printable<T extends Outstanding>({ id, job, createdAt, location, ...rest }: T) {
  return { id, job, createdAt, where: location ? nameOf(location) : 'nowhere', ...rest };
}
