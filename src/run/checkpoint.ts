import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Leftover } from '../changes/leftovers.js';
import type { Selection } from '../changes/select.js';
import type { Context } from '../config/context.js';
import type { Inputs } from '../config/inputs.js';
import type { Delivery, DeliveryFailure } from '../delivery/delivery.js';
import type { Tagged } from '../delivery/tags.js';
import type { BranchState } from '../git/branch.js';
import { findRoot, layoutOf } from '../git/layout.js';
import type { CloneFacts } from '../git/spare.js';
import type { Change } from '../git/trees.js';
import type { Proposal } from '../pull-requests/propose.js';
import type { OwedTag, Report } from '../records/ledger.js';
import type { Recovery } from '../recovery/recover.js';
import type { ErrorDetails } from '../system/messages/index.js';
import { filesIn } from '../system/process/scratch.js';
import type { RescueLocation } from '../target/rescue-locations.js';
import type { RunFailure } from './failures.js';

/** How far a run has come. It is on disk, so that the post step can finish what a killed main step began. */
export type RunCheckpoint = Readonly<{
  id: string;
  folder: string;
  /** Tells which of its two copies is the later. */
  saves: number;
  isDryRun: boolean;
  /** Those of a local run, less its secrets. */
  inputs?: Partial<Inputs>;
  secretNames?: string[];
  /** As it was before the job. */
  clone: CloneFacts;
  /** The checked-out one. Any other is asked for again. */
  branch: BranchState;
  /** The commit that the workspace's changes are measured from, and the branch that was checked out there. */
  base: string;
  checkedOut?: string;
  /** What was read instead of `base` for files that earlier steps changed in conflict with the branch. */
  staleBases: Change[];
  /** Where the workspace is going, for as long as it is on its way. */
  move?: { commit: string; tree: string; base: string; keep: string[] };
  /** Absent until the run has looked for rescues. */
  recovery?: Recovery;
  /** The remote's commits, without which the backup of what the job starts from cannot be read. */
  backupNeeds?: string[];
  /** What the clone's branches, stash and worktrees held when the job began. Absent until it does. */
  localTips?: string[];
  localTags?: Record<string, string>;
  /** In a dry run on a person's machine, the tree that the job began with, which has their uncommitted changes. */
  usersFiles?: string;
  /** Present until the run has seen its job end; `pid` is the job's session. */
  pending?: { hasStarted?: boolean; pid?: number };
  /** Whether the job was not run, because its pull request's branch has gone. */
  isSkipped?: boolean;
  failure?: RunFailure;
  /** False from when `validate` starts until it has passed. */
  isValid?: boolean;
  /** On a person's machine, the files outside `paths` that changed while `validate` ran. */
  changedMeanwhile?: string[];
  /** Why `validate` refused what a job that had failed would have landed. */
  refusal?: RunFailure;
  /** The tree of all that the job left, while the workspace shows `validate` only what is about to land. */
  wholeWorkspace?: string;
  /** Files that were still being written by a process that had to be stopped. */
  openFiles?: string[];
  /** What the workspace held before it was taken back to its branch. */
  offBranch?: Leftover;
  /** Why the run has left the clone's git directory for a spare one. */
  damage?: ErrorDetails;
  /** Whether the job's files may have been made from something other than the branch, so that none of them lands. */
  hasNoAddedRows?: boolean;
  /** Present if a process died in Holdfast's own work on this run. */
  crash?: DeliveryFailure;
  /** These two are what was read from the workspace, which is not looked at again. */
  delivery?: Delivery;
  captured?: Captured;
  /** What will keep the next run from recovering the result, if that is known. */
  obstacle?: string;
  proposal?: Proposal;
  /** What became of the tags that earlier runs could not push. */
  owedTags?: Tagged;
  aside?: Aside;
}>;

/** What is found beside the changes that may land. */
export interface Captured extends Pick<Selection, 'unfinished' | 'leftovers'> {
  outside: string[];
  /** Files whose records the change set has taken along. */
  outbox: string[];
  report: Report;
  endsFailures: boolean;
  /** What the job changed on the remote by itself, with `git push` or a command such as `queue add`. */
  pushedByJob: string[];
  /** Tags that earlier runs could not push. */
  owedTags: OwedTag[];
}

export interface AsidePart extends Partial<Omit<Leftover, 'changes'>> {
  id: string;
  paths: string[];
  /** Whether a good run does not make up for it: a side effect wrote it, or `validate` refused a failed job's rows. */
  isOwed?: boolean;
}

export interface Aside {
  parts: AsidePart[];
  /** What no artifact may hold. */
  unsaved: Leftover[];
  location?: RescueLocation;
  error?: string;
}

/** Kept both beside the run and in the clone, since a job may clear either. Failing to keep it stops nothing. */
export function writeCheckpoint(checkpoint: RunCheckpoint): void {
  const text = JSON.stringify(checkpoint);
  for (const file of copiesOf(checkpoint.folder, checkpoint.isDryRun ? undefined : checkpoint.clone.ownDir)) {
    unlessBroken(() => {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(`${file}.part`, text, { mode: 0o600 });
      renameSync(`${file}.part`, file);
    });
  }
}

/** For while the job runs, whose `rm -rf` would fail if a file appeared under it. The checkpoint may only have grown. */
export function overwriteCheckpoint(checkpoint: RunCheckpoint): void {
  for (const file of copiesOf(checkpoint.folder, checkpoint.clone.ownDir))
    unlessBroken(() => writeFileSync(file, JSON.stringify(checkpoint), { flag: 'r+' }));
}

type RunPlace = { folder: string; context: Context };

export function loadCheckpoint(run: RunPlace): RunCheckpoint | undefined {
  const copies = copiesFor(run).flatMap((file) => readCheckpoint(file) ?? []);
  return copies.sort((one, other) => other.saves - one.saves)[0];
}

export function removeCheckpoint(run: RunPlace): void {
  for (const file of copiesFor(run)) unlessBroken(() => rmSync(file));
}

/** Of the local runs in a clone. Only whoever holds its lock can know that they are dead. */
export function abandonedCheckpoints(ownDir: string): RunCheckpoint[] {
  const all = filesIn(join(ownDir, 'runs'), '.json').flatMap((file) => readCheckpoint(file) ?? []);
  return all.filter(({ inputs }) => inputs);
}

/** The folders in which a run writes, and so reserves space. */
export function disksOf({ folder, clone }: RunCheckpoint): string[] {
  return [folder, clone.ownDir];
}

export function copyInClone({ folder, clone }: RunCheckpoint): string {
  return copiesOf(folder, clone.ownDir)[1] as string;
}

function copiesFor({ folder, context }: RunPlace): string[] {
  const root = findRoot(context.options.root);
  return copiesOf(folder, root && unlessBroken(() => layoutOf(root).ownDir));
}

function copiesOf(folder: string, ownDir: string | undefined): string[] {
  return [join(folder, 'journal.json'), ...(ownDir ? [join(ownDir, 'runs', `${basename(folder)}.json`)] : [])];
}

function readCheckpoint(file: string): RunCheckpoint | undefined {
  const checkpoint: RunCheckpoint | undefined = unlessBroken(() => JSON.parse(readFileSync(file, 'utf8')));
  return checkpoint?.clone ? checkpoint : undefined;
}

function unlessBroken<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
