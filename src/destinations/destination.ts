import type { Branch } from '../git/branch.js';
import type { RefUpdate } from '../git/publisher.js';
import type { Rejection } from '../git/rejection.js';
import type { Updated } from '../git/update-ref.js';
import type { Checkout } from '../github/checkout.js';
import type { Records, RecordsHost } from '../records/records.js';
import type { Finding, ProblemDetails } from '../system/messages/index.js';
import { Problem, shellWord } from '../system/messages/index.js';
import type { Delivery } from './delivery/delivery.js';
import type { RescueLocations } from './rescues/locations.js';
import type { Outstanding } from './rescues/outstanding.js';
import type { EditedCopies } from './switching/copies.js';

/**
 * Where a job's result goes. `open-target.ts` chooses the destination once, and no other code asks which kind it has.
 * Each kind is one file in this folder, which starts from `onBranch` and replaces what it does differently.
 */
export interface Destination extends RecordsHost {
  readonly does: Readonly<Duties>;
  /** The option that selects this destination in a command that an alert offers, such as ` --branch x`. */
  readonly flag: string;

  // What the job starts from.

  /** The commit to put in the workspace. `written` is the branch's tip, with any earlier results on top. */
  startingCommit(written: string): Promise<string>;
  /** Present if the checks should read this branch's files in place of the checked-out branch's. */
  readonly filesBranch?: Branch;
  /** Finds the branch that has a queue's files. `samples` are paths like theirs, and `areOn` looks in a commit. */
  placeOfFiles(samples: string[], areOn: (commit: string) => Promise<boolean>): Promise<FilesPlace>;
  /** As of the last `refresh`: changes to the checked-out branch's copies of the files, which wait for a person. */
  editedCopies?(): EditedCopies[];
  /** Notes that the job writes this branch, so that the work is found there if the job is later sent elsewhere. */
  noteUse?(): Promise<void>;
  /** Notes what the branch starts from. An offered line needs that if it names a branch which has yet to be pushed. */
  noteBase?(): Promise<void>;
  /** The files among these whose changes count only once a person has accepted them. */
  awaitingReview(files: string[]): Promise<Set<string>>;

  // How a result is delivered.

  /** The result goes to the first of these steps that takes it. */
  readonly ladder: readonly DeliveryStep[];
  /** Saves any work that the branch has and that its next push would drop. No push may follow a rejection. */
  rescueDisplacedWork?(target: Target): Promise<Rejection | undefined>;
  /** Gives the push that takes the branch to `commit`, or nothing if no push is needed. It may write to the remote. */
  preparePush(commit: string): Promise<RefUpdate | undefined>;
  afterPush?(updated: Updated<unknown>): Promise<void>;
  /** Whether an earlier push of `commit`, which was made on top of `parent`, has landed. */
  contains(commit: string, parent: string): Promise<boolean>;
  /** Whether a push that holds only records may tell GitHub to start no workflow. */
  maySkipCi(): boolean;
  /** Remedies that suit this destination better than the general ones. */
  remedyFor?(rejection: Rejection): string | undefined;
  /** Does whatever is left once the work is on the branch. A failure here comes too late for the run's ledger row. */
  conclude?(target: Target, hasJobFailed: boolean): Promise<Conclusion>;
  /** True if the workspace should be left as the job left it, and not be moved to the checked-out branch's tip. */
  keepsWorkspace?(delivery: Delivery): boolean;
}

/** What a run with this destination does, besides delivering its result. */
export interface Duties {
  /** False in a dry run and with `land: false`, which write nothing to the remote. */
  pushes: boolean;
  /** Gives the job the results that earlier runs could not land, and lands them first if the run pushes. */
  recovers: boolean;
  /** Saves what is set aside or is in a damaged clone. In a run with no job, lands earlier results after its push. */
  rescues: boolean;
  /** Lands the rows that a failed job added, and the files in `keep-on-failure`. */
  keepsFailedWork: boolean;
  /** Writes failures and reports to the ledger. */
  keepsLedger: boolean;
  /** Runs the repository's checks after the job. */
  checks: boolean;
  /** Opens and ends incidents. */
  alerts: boolean;
  /** Takes files in `paths` even if git ignores them. */
  takesIgnoredFiles: boolean;
  /** Lands unasked what the job left at an earlier destination, because a person reviews whatever lands here. */
  takesLeftWork: boolean;
  /** Skips the job, in a green run, if the checked-out branch has been deleted. */
  endsWithItsBranch: boolean;
}

export interface FilesPlace {
  branch: Branch;
  /** The commit that has the files as the job was given them. */
  base: string;
  takesIgnoredFiles: boolean;
  /** The destination that the files belong to, if they are not on the checked-out branch. */
  owner?: Destination;
}

export interface Conclusion {
  /** Where the work waits to be accepted. `noun` is what messages call that place. */
  proposal?: { noun: string; number: number; url: string };
  /** Present if the branch was given up, since it had nothing to propose. `closed` names a proposal that ended so. */
  withdrawal?: { closed?: string };
  /** `kind` goes to the ledger. `brief` follows the job's name in the run's headline. */
  problem?: ProblemDetails & { kind: string; brief: string };
  /** Work that the branch had before this run, and that has become a rescue. */
  displaced?: Outstanding;
  findings: Finding[];
}

/**
 * A step that takes the result sets `outcome`, with the `paths` that reached the branch or the `location` that has them
 * instead. Any other step adds to `failures`. It calls `save` before any write that a post step would have to know of.
 */
export type DeliveryStep = (
  target: Target,
  delivery: Delivery,
  save: (delivery: Delivery) => void,
) => Promise<Delivery>;

/** Everything that a run or a command works on: the checkout, where results go, and what has been written down. */
export interface Target extends Checkout {
  readonly destination: Destination;
  readonly records: Records;
  /** Lists the destination's rescues. The answer is kept, so that a run can ask early and wait for it once. */
  findRescues(options?: { afresh: boolean }): Promise<RescueLocations>;
}

/** The `flag` of a destination that writes `branch`, which an operator's command names with `option`. */
export function flagFor({ context }: Checkout, branch: Branch, option = '--branch'): string {
  return branch.state.isNamed && branch.name !== context.defaultBranch ? ` ${option} ${shellWord(branch.name)}` : '';
}

/** The `flag` for a command that acts on queues and claims, which may be on another branch than the job's work. */
export function recordsFlag(target: Target): string {
  return target.destination.holdsRecords ? target.destination.flag : flagFor(target, target.source);
}

export async function keepsLedger(target: Target): Promise<boolean> {
  return target.destination.does.keepsLedger && !(await lackOfLedger(target));
}

/**
 * A destination that holds no records is used because the checked-out branch refuses pushes, so the ledger needs a
 * branch of its own.
 */
export async function lackOfLedger({ destination, records }: Target): Promise<Problem | undefined> {
  if (destination.holdsRecords || (await records.haveOwnBranch())) return undefined;
  return new Problem('A job with `pull-request` keeps records only with `state-branch: true`.', '');
}
