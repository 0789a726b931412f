import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Inputs, Mistake } from '../config/inputs.js';
import type { Change, Entry } from '../git/trees.js';
import type { Descent, Landing } from '../land/ladder.js';
import type { Recovery } from '../land/recover.js';
import type { Site } from '../land/site.js';
import type { Trouble } from '../messages/problem.js';
import type { Argv } from '../process/shell.js';
import type { Failure, Report } from '../state/ledger.js';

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
  branch: { name: string; tip: string; exists: boolean };
  /** The commit that the workspace's changes are measured from, and the branch that was checked out there. */
  base: string;
  checkedOut?: string;
  /** What was read instead of `base` for files that earlier steps changed in conflict with the branch. */
  staleBases: { path: string; before?: Entry }[];
  /** Where the workspace is going, for as long as it is on its way. */
  move?: { commit: string; tree: string; base: string; keep: string[] };
  /** Absent until the run has looked for rescues. */
  recovery?: Recovery;
  /** Whether the run has yet to see its body end; `pid` is the body's process group. */
  pending?: { pid?: number };
  failure?: RunFailure;
  sealed?: Sealed;
  landing?: Landing;
}

/** The job's work once it has been read from the workspace, which is not looked at again. */
export interface Sealed extends Descent {
  /** What a failed body left half done. */
  unfinished: Change[];
  outside: string[];
  /** Files whose records the parcel has taken along. */
  outbox: string[];
  /** Whether the body left the workspace in a state that is not ours to put right. */
  isAstray: boolean;
  report: Report;
  endsFailures: boolean;
}

export function saveJournal({ folder, journal, site: { branch } }: Run): void {
  journal.branch = { name: branch.name, tip: branch.tip, exists: branch.exists };
  writeFileSync(join(folder, 'journal.part'), JSON.stringify(journal));
  renameSync(join(folder, 'journal.part'), join(folder, 'journal.json'));
}

export function loadJournal(folder: string): Journal | undefined {
  const file = join(folder, 'journal.json');
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}
