import type { Budget } from '../budgets/use.js';
import type { Leftover } from '../changes/leftovers.js';
import type { Selection } from '../changes/select.js';
import type { Withheld } from '../changes/withhold.js';
import type { JobMessage, Report, ScheduledTime } from '../config/session.js';
import type { Written } from '../destinations/delivery/build-commits.js';
import type { Delivery, Tagged } from '../destinations/delivery/delivery.js';
import type { Conclusion } from '../destinations/destination.js';
import type { Recovery } from '../destinations/recovery/recover.js';
import type { RescueLocation } from '../destinations/rescues/locations.js';
import type { Result as FirstJobsResult } from '../destinations/results/result.js';
import type { Change } from '../git/trees.js';
import type { Artifact } from '../github/artifacts.js';
import type { RecordLines } from '../records/files.js';
import type { OwedTag } from '../records/ledger.js';
import type { TimeEntry } from '../records/times.js';
import type { ProblemDetails } from '../system/messages/index.js';
import type { RunFailure } from './failures.js';

/** How far a run has come. Each phase is saved to disk, so that a post step can finish what a killed process began. */
export type Phase =
  | Preparing<'opened'>
  | Preparing<'fetched'>
  | Preparing<'recovered'>
  | Moving
  | Preparing<'moved'>
  | Preparing<'timed'>
  | Ready
  | Wrapping
  | Ran
  | Validating
  | Captured
  | Delivered
  | Finished;

export type Preparing<Name> = { name: Name; start: Start };

/** The workspace is on its way to what the job must read. */
export type Moving = Preparing<'moving'> & { move: { commit: string; tree: string; base: string; keep: string[] } };

/** The job can start, and has done so if `process` is present. */
export type Ready = Preparing<'ready'> & { process?: JobProcess };

/** With `wrap`, the workflow's later steps are the job. */
export type Wrapping = { name: 'wrapping'; start: Start; job: JobEnd };

export type Ran = { name: 'ran'; start: Start; job: JobEnd };

/** The workspace shows `validate` only what is about to land. `wholeWorkspace` is the tree of all that the job left. */
export type Validating = {
  name: 'validating';
  start: Start;
  job: JobEnd;
  wholeWorkspace: string;
  process?: JobProcess;
};

/** The result is in git's object store, and the workspace is not read again. */
export type Captured = { name: 'captured' } & Result;

export type Delivered = { name: 'delivered'; aside?: Aside } & Result & Aftermath;

export type Finished = {
  name: 'finished';
  aside?: Aside;
  /** True if the step goes on to another run, which is the one that `follows` this if that is present. */
  hasNext?: boolean;
  follows?: Follows;
  /** True if a step with `result` has to end, although it has more to do. */
  isCutShort?: boolean;
  /** The artifact of a result that nothing needs any more. */
  needless?: Artifact;
} & Result &
  Aftermath;

/** `pid` is the id of the command's session, which is known only once it has been spawned. */
export type JobProcess = { pid?: number };

/** What the job starts from. */
export interface Start {
  /** The commit that the workspace's changes are measured from, and the branch that was checked out there. */
  base: string;
  checkedOut?: string;
  /** For files that earlier steps changed in conflict with the branch: the version that those steps read. */
  staleBases: Change[];
  /** The files that came from the job's earlier destination. Absent until the run has looked there. */
  takenUp?: string[];
  /** Absent until the run has looked for rescues. A run with no job looks only after its own push. */
  recovery?: Recovery;
  /** The remote's commits that are needed to read the backup of what the job starts from. */
  backupNeeds?: string[];
  /** What the clone held when the job began. Absent in a run with no job. */
  clone?: { tips: string[]; tags: Record<string, string> };
  /** In a dry run on a person's machine: the tree that the job began with, which has their uncommitted changes. */
  usersFiles?: string;
  /** Absent in a run with no job, and if the time could not be learned. */
  time?: ScheduledTime;
  /** Present if `catch-up` has chosen the time, or if the job is skipped. */
  turn?: Turn;
  budget?: Budget;
  /** With `land: false`: what the job's earlier runs say of those results which have not landed. */
  waiting?: Pick<FirstJobsResult, 'artifact' | 'account'>[];
  /** With the input `result`: the result that this run lands. Absent if the first job has left none. */
  result?: ChosenResult;
  /** If other times follow: what earlier steps had changed, which those times need even if this one fails. */
  prepared?: Change[];
}

export interface ChosenResult extends FirstJobsResult {
  /** True for the result of this step's own first job, which comes last. */
  isOwn?: boolean;
  /** True if an earlier attempt, or a later run, has landed the result. */
  hasLanded?: boolean;
  /** True if the run that dealt with the result found fault with it. */
  wasRefused?: boolean;
  /** When its run was created, unless that run is this one. */
  runCreatedAt?: number;
}

/** What the run of `then` knows of the result that has just landed. */
export interface Follows {
  time?: ScheduledTime;
  budget?: Budget;
  /** True if the step goes on to another result afterwards. */
  hasNext: boolean;
  keepsAlert: boolean;
  /** The artifact to delete if the run succeeds. Until then, a re-run of the job needs it. */
  artifact?: Artifact;
}

/** What a run has made of an untrusted job's result. */
export interface Applied {
  /** The workspace with the admitted changes in it. */
  tree: string;
  messages: JobMessage[];
  records: RecordLines;
  withheld: Withheld[];
  leftovers: Leftover[];
  /** The files that must conflict, and not be merged, if the branch has changed them by the time of the push. */
  unread: string[];
  /** True if the artifact has something that could not be set aside. */
  isOnlyCopy: boolean;
}

/** A run's place among the times that its job owes. */
export interface Turn {
  /** Present if the job is not to be run. It completes the sentence "The job is skipped, since …". */
  whySkipped?: string;
  /** Completes "To run it all the same, …", if giving a time would not help. */
  howToRun?: string;
  /** How many owed times come after this one. */
  left: number;
  /** True if later runs will try this time again, should it fail now. */
  isRetried?: boolean;
  /** True if the job has failed for another time that is still undone, so that this run must not end the job's alert. */
  keepsAlert: boolean;
  /** The row to write for each way that the job may end, and the earlier rows that have to go with that row. */
  record?: { done: TimeEntry; failed: TimeEntry; moved: RecordLines };
}

/** How the job ended. */
export interface JobEnd {
  failure?: RunFailure;
  /** True if the job was not run, because its branch has been deleted. */
  isSkipped?: boolean;
  /** Present if a result has taken the job's place. */
  applied?: Applied;
  /** Files that were still being written by a process that had to be stopped. */
  openFiles?: string[];
  /** What the workspace held before it was taken back to its branch. */
  offBranch?: Leftover;
  /** True if the job's files may have been made from something other than the branch, so that none of them may land. */
  hasUnknownBase?: boolean;
  /** Present once `validate` has judged the result. */
  validation?: {
    isValid: boolean;
    /** Why `validate` refused the rows of a job that had failed already. */
    refusal?: RunFailure;
    /** On a person's machine: the files outside `paths` that changed while `validate` ran. */
    changedMeanwhile?: string[];
  };
}

interface Result {
  start: Start;
  job: JobEnd;
  delivery: Delivery;
  found: Found;
}

/** What a capture finds beside the changes that may land. */
export interface Found extends Pick<Selection, 'unfinished' | 'leftovers'> {
  outside: string[];
  /** The outbox files whose records are in the change set. */
  outbox: string[];
  report: Report;
  /** What the job has drawn on its budget. */
  spent?: string;
  /** True if this run is the first success after a failure. */
  endsFailures: boolean;
  /** True if the run is green, but does not show that the job is well again. */
  keepsAlert?: boolean;
  /** What the job changed on the remote by itself, with `git push` or a command such as `queue add`. */
  pushedByJob: string[];
  /** The branch on which a command last changed files. */
  changedOn?: string;
  /** The generated files that older work must not replace, if that work lands after the result. */
  written?: Written;
  /** The tags that earlier runs could not push. */
  owedTags: OwedTag[];
}

/** What happened after the result was delivered. */
export interface Aftermath {
  /** What will keep the next run from recovering the result, if that is known. */
  obstacle?: string;
  conclusion?: Conclusion;
  /** Work on another branch that could not be taken up, or that waits for a person. */
  unsettled?: ProblemDetails;
  /** True if the run has looked for such work, and has found that nothing waits. */
  isAllSettled?: boolean;
  /** What came of every tag: those of earlier runs, and this run's. */
  tagged: Tagged;
}

/** What did not land, and is kept for a person to apply or discard. */
export interface Aside {
  parts: AsidePart[];
  /** What no artifact may hold. */
  unsaved: Leftover[];
  location?: RescueLocation;
  error?: string;
}

export interface AsidePart extends Partial<Omit<Leftover, 'changes'>> {
  id: string;
  paths: string[];
  /** True if no run will write these files again: a side effect made them, or they are a failed job's rows. */
  isOwed?: boolean;
  /** True if the branch's files differ from those that the job changed, or may do so before a person has decided. */
  mayConflict?: boolean;
}

/** The errors that came after the work was safe, and so after the run's ledger row was written. */
export function lateErrors({ tagged, conclusion, unsettled }: Aftermath): ProblemDetails[] {
  const { what, remedy = '', choices } = conclusion?.problem ?? {};
  return [tagged.errors, what ? { what, remedy, choices } : [], unsettled ?? []].flat();
}

/** True if the run's scheduled time has failed, and later runs will try it again. */
export function willBeRetried({ start, job, delivery }: Result): boolean {
  return Boolean(start.turn?.isRetried && (job.failure || delivery.withheld.length > 0));
}

/** What makes the job's run red. A job that has met a quota fails only if `validate` refuses what it left. */
export function failureOf({ failure, validation }: JobEnd): RunFailure | undefined {
  return failure?.until ? validation?.refusal : failure;
}
