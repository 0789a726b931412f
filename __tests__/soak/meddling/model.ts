import type { Folder } from './steps.js';

/** A row that somebody has written, and that has to be on its job's branch. */
export interface Row {
  id: string;
  folder: Folder;
  isQueued: boolean;
  /** How the id of its run's result begins. Absent for the owner's rows. */
  result?: string;
  /** True if the `then` of an isolated job wrote it. */
  isOfThen?: boolean;
}

/** `start` ends with a hyphen, so that artifact-1 is not taken for the start of artifact-12. */
export const isResult = (id: string, start?: string) => start !== undefined && `${id}-`.startsWith(start);

export type Rule =
  | 'twice'
  | 'taken-out'
  | 'unsent'
  | 'again'
  | 'skipped'
  | 'lost'
  | 'doubled'
  | 'mislaid'
  | 'stranded'
  | 'unserved'
  | 'stale'
  | 'trial'
  | 'purged'
  | 'untrusted'
  | 'then'
  | 'unasked'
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

/** The scheduled times of one job, while it had `catch-up`. */
class Times {
  readonly done = new Set<number>();
  /** The run that has done each time and is sure to have recorded it. */
  readonly recordedBy = new Map<number, number>();
  /** The times that only an isolated job's waiting result records, each with the workflow that will read it. */
  readonly waitingIn = new Map<number, string>();
  /** A time that the job has done by its present schedule. Every later time is owed. */
  owedSince?: number;
  letGoUntil = 0;
}

/** What has to be true, from what the jobs, the owner and the platform did. Nothing here comes from Holdfast. */
export class Model {
  owed: Row[] = [];
  /** Every key that the platform has accepted, with any repeats. */
  readonly sent: string[] = [];
  readonly takenOut = new Set<string>();
  readonly served: Record<Folder, Set<string>> = { news: new Set(), prices: new Set() };
  readonly times: Record<Folder, Times> = { news: new Times(), prices: new Times() };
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
