import type { Folder } from './steps.js';

/** A row that somebody has written, and that has to be on its job's branch. */
export interface Row {
  id: string;
  folder: Folder;
  isQueued: boolean;
  /** How the id of its run's result begins. Absent for the owner's rows. */
  result?: string;
}

export type Rule =
  | 'twice'
  | 'taken-out'
  | 'unsent'
  | 'lost'
  | 'stranded'
  | 'unserved'
  | 'stale'
  | 'trial'
  | 'purged'
  | 'silent'
  | 'line'
  | 'endless';

/** Ends a round. */
export class Violation extends Error {
  constructor(
    readonly rule: Rule,
    what: string,
  ) {
    super(what);
  }
}

/** What has to be true, from what the jobs, the owner and the platform did. Nothing here comes from Holdfast. */
export class Model {
  owed: Row[] = [];
  /** Every key that the platform has accepted, with any repeats. */
  readonly sent: string[] = [];
  readonly takenOut = new Set<string>();
  readonly served: Record<Folder, Set<string>> = { news: new Set(), prices: new Set() };
  readonly trialRows: string[] = [];
  isPurged = false;
  hasDeclined = false;
  /** Jobs that have had no clear look at the repository since it was changed under them, and so cannot have alerted. */
  readonly unaware = new Set<Folder>();

  /** Returns how many rows are no longer owed. */
  excuse(isExcused: (row: Row) => boolean): number {
    const before = this.owed.length;
    this.owed = this.owed.filter((row) => !isExcused(row));
    return before - this.owed.length;
  }
}
