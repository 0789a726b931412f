import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { writeTree } from '../git/tree-objects.js';
import type { Change } from '../git/trees.js';
import { exportEntries, pathsOf, SUBMODULE, withinPaths } from '../git/trees.js';
import { checkOutTree, readStatus, removeIndexLock, stage, stagedTree } from '../git/workspace.js';
import { listed, log } from '../system/messages/index.js';
import { inBash } from '../system/process/shell.js';
import { MINUTE } from '../system/time/duration.js';
import { failedAt } from './failures.js';
import { runCommand, shareSession } from './job.js';
import type { Progress, Run, Save } from './step.js';

/** A cancelled job has five minutes for every step that is left. */
const TIME_AFTER_CANCELLING = 2 * MINUTE;

export interface Landing {
  /** What the job read, and the changes to it that are about to land. */
  base: string;
  changes: Change[];
  /** What each changed file replaces on the branch that is written. */
  replaced: Change[];
  /** Tracked files that the job changed outside `paths`. */
  uncommittedOutside: string[];
}

/**
 * Runs the input `validate` on exactly what is about to land, which after a failed job is the part that says what has
 * happened. The changes have been read already, so it can pass them and not add to them.
 */
export async function validate(start: Run, save: Save, landing: Landing): Promise<Run> {
  const { failure, isSkipped, isValid } = start.checkpoint;
  const isSettled = isValid || (failure && (isValid === false || landing.changes.length === 0));
  if (!start.inputs.validate || isSkipped || isSettled) return start;
  const run = await showOnly(start, save, landing);
  const ended = await runValidator(run, save, start.inputs.validate, landing).catch(
    (error): Progress => ({ failure: failedAt('validate', error) }),
  );
  const verdict = failure ? { refusal: ended.failure } : { failure: ended.failure };
  const judged = save({ pending: undefined, ...verdict, isValid: !ended.failure });
  return save({ ...(await showWholeWorkspace(judged)) });
}

/** Puts back what `validate` was not shown, and takes away what it wrote. A post step does this if the run was killed. */
export async function showWholeWorkspace({ target, checkpoint }: Run): Promise<Progress | undefined> {
  if (!checkpoint.wholeWorkspace) return;
  removeIndexLock(target.repo);
  await checkOutTree(target.repo, checkpoint.wholeWorkspace);
  return { wholeWorkspace: undefined };
}

async function showOnly({ target: { repo } }: Run, save: Save, landing: Landing): Promise<Run> {
  await stage(repo, landing.uncommittedOutside);
  const wholeWorkspace = await stagedTree(repo);
  const tree = await writeTree(repo, landing.base, new Map(landing.changes.map(({ path, after }) => [path, after])));
  const run = save({ isValid: false, wholeWorkspace });
  if (tree !== wholeWorkspace) await checkOutTree(repo, tree);
  return run;
}

async function runValidator(run: Run, save: Save, script: string, { changes, replaced }: Landing): Promise<Progress> {
  const { inputs, target, folder, command, checkpoint } = run;
  const before = join(folder, 'before');
  const landing = new Set(pathsOf(changes));
  const previous = replaced.flatMap(({ path, before: entry }) =>
    landing.has(path) && entry && entry.mode !== SUBMODULE ? [[path, entry] as const] : [],
  );
  mkdirSync(before, { recursive: true });
  await exportEntries(target.repo, new Map(previous), before);
  shareSession(run);
  const unread = new Set((await readStatus(target.repo)).unstaged);
  const isCancelled = checkpoint.failure?.reason === 'cancelled';
  const ended = await runCommand(run, save, {
    argv: inBash(script),
    stdout: command?.stdout ?? 1,
    subject: '`validate`',
    stage: 'validate',
    env: { HOLDFAST_BEFORE: before },
    timeoutMs: isCancelled ? Math.min(inputs.timeout, TIME_AFTER_CANCELLING) : undefined,
  });
  const changed = (await readStatus(target.repo)).unstaged.filter((path) => !unread.has(path));
  // A person may be working in the same clone.
  const own = await withinPaths(target.repo, changed, run.context.inActions ? [] : inputs.paths);
  const written = changed.filter((path) => own.has(path));
  save({ changedMeanwhile: changed.filter((path) => !own.has(path)) });
  if (written.length > 0)
    log.warn(`What \`validate\` wrote is not committed: ${listed(written)}. Write it in the job, or ignore it.`);
  // Once they are staged, they go when the job's own files are put back.
  await stage(target.repo, written);
  return ended;
}
