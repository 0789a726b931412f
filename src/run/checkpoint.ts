import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Context } from '../config/context.js';
import type { Inputs } from '../config/inputs.js';
import type { BranchState } from '../git/branch.js';
import { findRoot, layoutOf } from '../git/layout.js';
import type { CloneFacts } from '../git/substitute-git-dir.js';
import type { ProblemDetails } from '../system/messages/index.js';
import { filesIn } from '../system/process/scratch.js';
import type { Follows, Phase } from './phases.js';

/** What is saved of a run. */
export interface Checkpoint {
  id: string;
  folder: string;
  /** Tells which of the checkpoint's two copies is the later. */
  saves: number;
  isDryRun: boolean;
  /** For a run with no post step: what the clone's next run needs to finish it. The inputs hold no secret. */
  local?: { inputs: Partial<Inputs>; secretNames: string[] };
  follows?: Follows;
  /** The clone as it was before the job. */
  clone: CloneFacts;
  /** The checked-out branch. Other branches are not saved, and are fetched again on resume. */
  branch: BranchState;
  /** Why the run has left the clone's git directory for one of its own. */
  damage?: ProblemDetails;
  /** Present if a process died in Holdfast's own code, and not in the job. */
  crash?: ProblemDetails;
  phase: Phase;
}

/** There is a copy beside the run and one in the clone, since a job may clear either. A failure here stops nothing. */
export function writeCheckpoint(checkpoint: Checkpoint): void {
  const text = JSON.stringify(checkpoint);
  for (const file of copiesOf(checkpoint.folder, checkpoint.isDryRun ? undefined : checkpoint.clone.ownDir)) {
    unlessBroken(() => {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(`${file}.part`, text, { mode: 0o600 });
      renameSync(`${file}.part`, file);
    });
  }
}

/** Writes in place, because a running job's `rm -rf` would fail if a new file appeared. The text may only grow. */
export function overwriteCheckpoint(checkpoint: Checkpoint): void {
  for (const file of copiesOf(checkpoint.folder, checkpoint.clone.ownDir))
    unlessBroken(() => writeFileSync(file, JSON.stringify(checkpoint), { flag: 'r+' }));
}

export function loadCheckpoint(folder: string, context: Context): Checkpoint | undefined {
  const copies = copiesFor(folder, context).flatMap((file) => readCheckpoint(file) ?? []);
  return copies.sort((one, other) => other.saves - one.saves)[0];
}

export function removeCheckpoint(folder: string, context: Context): void {
  for (const file of copiesFor(folder, context)) unlessBroken(() => rmSync(file));
}

/** The checkpoints of a clone's local runs. Only the holder of the clone's lock can know that those runs are dead. */
export function localCheckpoints(ownDir: string): Checkpoint[] {
  const all = filesIn(join(ownDir, 'runs'), '.json').flatMap((file) => readCheckpoint(file) ?? []);
  return all.filter(({ local }) => local);
}

/** The folders in which a run writes, and so reserves space. */
export function disksOf({ folder, clone }: Checkpoint): string[] {
  return [folder, clone.ownDir];
}

export function copyInClone({ folder, clone }: Checkpoint): string {
  return copiesOf(folder, clone.ownDir)[1] as string;
}

function copiesFor(folder: string, context: Context): string[] {
  const root = findRoot(context.options.root);
  return copiesOf(folder, root && unlessBroken(() => layoutOf(root).ownDir));
}

function copiesOf(folder: string, ownDir: string | undefined): string[] {
  return [join(folder, 'journal.json'), ...(ownDir ? [join(ownDir, 'runs', `${basename(folder)}.json`)] : [])];
}

function readCheckpoint(file: string): Checkpoint | undefined {
  const checkpoint: Checkpoint | undefined = unlessBroken(() => JSON.parse(readFileSync(file, 'utf8')));
  return checkpoint?.phase ? checkpoint : undefined;
}

function unlessBroken<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
