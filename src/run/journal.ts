import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Inputs, Mistake } from '../config/inputs.js';
import type { BranchState } from '../git/branch.js';
import { findRoot, layoutOf } from '../git/repository.js';
import type { CloneFacts } from '../git/spare.js';
import type { Change, Entry } from '../git/trees.js';
import { defaultJobName, readContext } from '../github/context.js';
import type { Descent, Landing, Setback } from '../land/ladder.js';
import type { Recovery } from '../land/recover.js';
import type { Site, SiteOptions } from '../land/site.js';
import type { Trouble } from '../messages/problem.js';
import type { Argv } from '../process/shell.js';
import type { Failure, Report } from '../state/ledger.js';
import type { Leftover } from './leftovers.js';
import type { Aside } from './set-aside.js';

export const PATHSPEC_INPUTS = ['paths', 'generated', 'keep-on-failure'] as const;

export interface Body {
  argv: Argv;
  /** Standard error, where standard output is wanted for data. */
  stdout: 1 | 2;
}

/** What a front door asks for. */
export interface Request {
  inputs: Inputs;
  mistakes: Mistake[];
  body?: Body;
  folder: string;
  /**
   * Present when no post step follows, so that the clone's next run has to finish this one if it is killed.
   * `secretNames` are the variables that hold its secrets.
   */
  local?: { secretNames: string[] };
}

export interface Run {
  inputs: Inputs;
  site: Site;
  /** Holds the journal, and what the run shares with the commands in its body. */
  folder: string;
  journal: Journal;
}

export interface RunFailure extends Failure, Trouble {}

/** How far a run has come. It is on disk, so that the post step can finish what a killed main step began. */
export interface Journal {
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
  branch: BranchState;
  /** The commit that the workspace's changes are measured from, and the branch that was checked out there. */
  base: string;
  checkedOut?: string;
  /** What was read instead of `base` for files that earlier steps changed in conflict with the branch. */
  staleBases: { path: string; before?: Entry }[];
  /** Where the workspace is going, for as long as it is on its way. */
  move?: { commit: string; tree: string; base: string; keep: string[] };
  /** Absent until the run has looked for rescues. */
  recovery?: Recovery;
  /** What the clone's branches, stash and worktrees held when the job began. Absent until it does. */
  localTips?: string[];
  /** In a dry run on a person's machine, the tree that the job began with, which has their uncommitted changes. */
  usersFiles?: string;
  /** Whether the run has yet to see its body end; `pid` is the body's session. */
  pending?: { hasStarted?: boolean; pid?: number };
  failure?: RunFailure;
  /** Files that were still being written by a process that had to be stopped. */
  openFiles?: string[];
  /** What the workspace held before it was taken back to its branch. */
  astray?: Leftover;
  /** Why the run has left the clone's git directory for a spare one. */
  damage?: Trouble;
  /** Whether the job's files may have been made from something other than the branch, so that none of them lands. */
  hasNoAddedRows?: boolean;
  /** Present if a process died in Holdfast's own work on this run. */
  crash?: Setback;
  sealed?: Sealed;
  landing?: Landing;
  aside?: Aside;
}

/** The job's work once it has been read from the workspace, which is not looked at again. */
export interface Sealed extends Descent {
  /** What a failed body left half done. */
  unfinished: Change[];
  leftovers: Leftover[];
  outside: string[];
  /** Files whose records the parcel has taken along. */
  outbox: string[];
  report: Report;
  endsFailures: boolean;
}

export function siteOptions(inputs: Inputs): SiteOptions {
  const { branch, token, author, job = defaultJobName(readContext()) } = inputs;
  return { root: inputs['repository-path'], job, branch, token, author, pushRetries: inputs['push-retries'] };
}

/** Kept both beside the run and in the clone, since a job may clear either. Failing to keep it stops nothing. */
export function saveJournal({ folder, journal, site }: Run): void {
  journal.branch = site.branch.state;
  journal.saves++;
  const text = JSON.stringify(journal);
  for (const file of copiesOf(folder, journal.isDryRun ? undefined : journal.clone.ownDir)) {
    unlessBroken(() => {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(`${file}.part`, text, { mode: 0o600 });
      renameSync(`${file}.part`, file);
    });
  }
}

/** For while the job runs, whose `rm -rf` would fail if a file appeared under it. The journal may only have grown. */
export function updateJournal({ folder, journal }: Run): void {
  for (const file of copiesOf(folder, journal.clone.ownDir))
    unlessBroken(() => writeFileSync(file, JSON.stringify(journal), { flag: 'r+' }));
}

export function loadJournal(request: Request): Journal | undefined {
  const copies = copiesOf(request.folder, ownDirOf(request)).flatMap((file) => readJournal(file) ?? []);
  return copies.sort((one, other) => other.saves - one.saves)[0];
}

export function removeJournal(request: Request): void {
  for (const file of copiesOf(request.folder, ownDirOf(request))) unlessBroken(() => rmSync(file));
}

/** Of the local runs in a clone. Only whoever holds its lock can know that they are dead. */
export function abandonedJournals(ownDir: string): Journal[] {
  const folder = join(ownDir, 'runs');
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
  return names.flatMap((name) => readJournal(join(folder, name)) ?? []).filter(({ inputs }) => inputs);
}

export function journalInClone({ folder, clone }: Journal): string {
  return copiesOf(folder, clone.ownDir)[1] as string;
}

function copiesOf(folder: string, ownDir: string | undefined): string[] {
  return [join(folder, 'journal.json'), ...(ownDir ? [join(ownDir, 'runs', `${basename(folder)}.json`)] : [])];
}

function ownDirOf({ inputs }: Request): string | undefined {
  const root = findRoot(inputs['repository-path']);
  return root && unlessBroken(() => layoutOf(root).ownDir);
}

function readJournal(file: string): Journal | undefined {
  const journal: Journal | undefined = unlessBroken(() => JSON.parse(readFileSync(file, 'utf8')));
  return journal?.clone ? journal : undefined;
}

function unlessBroken<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
