import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { writeTree } from '../../git/tree-objects.js';
import type { Change } from '../../git/trees.js';
import { exportEntries, pathsOf, SUBMODULE, withinPaths } from '../../git/trees.js';
import { checkOutTree, readStatus, removeIndexLock, stage, stagedTree } from '../../git/workspace.js';
import { listed, log } from '../../system/messages/index.js';
import { inBash } from '../../system/process/shell.js';
import { MINUTE } from '../../system/time/duration.js';
import type { RunFailure } from '../failures.js';
import { failedAt } from '../failures.js';
import { runCommand, shareSession } from '../job.js';
import type { JobEnd, Ran, Validating } from '../phases.js';
import type { Run } from '../request.js';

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
 * Runs the input `validate` on exactly what is about to land. After a failed job, that is the part which records what
 * has happened. The changes have been read already, so `validate` can accept or refuse them, and cannot add to them.
 */
export async function validate(run: Run, { start, job }: Ran, landing: Landing): Promise<JobEnd> {
  const script = run.inputs.validate;
  const hasNoResult = (job.failure || start.turn?.whySkipped) && landing.changes.length === 0;
  if (!script || job.isSkipped || job.validation || hasNoResult) return job;

  const { repo } = run.target;
  await stage(repo, landing.uncommittedOutside);
  const wholeWorkspace = await stagedTree(repo);
  const shown = await writeTree(repo, landing.base, new Map(landing.changes.map(({ path, after }) => [path, after])));
  const validating = run.save({ name: 'validating', start, job, wholeWorkspace });
  if (shown !== wholeWorkspace) await checkOutTree(repo, shown);

  const { failure, changedMeanwhile } = await runValidator(run, validating, script, landing).catch(
    (error): Verdict => ({ failure: failedAt('validate', error) }),
  );
  const validation = { isValid: !failure, refusal: job.failure && failure, changedMeanwhile };
  const judged = run.save({ ...validating, job: { ...job, failure: job.failure ?? failure, validation } });
  return run.save(await showWholeWorkspace(run, judged)).job;
}

/** Puts back the files that `validate` was not shown, and takes away the files that it wrote. */
export async function showWholeWorkspace({ target }: Run, { start, job, wholeWorkspace }: Validating): Promise<Ran> {
  removeIndexLock(target.repo);
  await checkOutTree(target.repo, wholeWorkspace);
  return { name: 'ran', start, job };
}

type Verdict = { failure?: RunFailure; changedMeanwhile?: string[] };

async function runValidator(
  run: Run,
  phase: Validating,
  script: string,
  { changes, replaced }: Landing,
): Promise<Verdict> {
  const { inputs, target, folder } = run;
  const before = join(folder, 'before');
  const landing = new Set(pathsOf(changes));
  const previous = replaced.flatMap(({ path, before: entry }) =>
    landing.has(path) && entry && entry.mode !== SUBMODULE ? [[path, entry] as const] : [],
  );
  mkdirSync(before, { recursive: true });
  await exportEntries(target.repo, new Map(previous), before);
  shareSession(run, phase.start);
  const unread = new Set((await readStatus(target.repo)).unstaged);
  const isCancelled = phase.job.failure?.reason === 'cancelled';
  const { failure } = await runCommand(run, phase, {
    argv: inBash(script),
    stdout: run.request.command?.stdout ?? 1,
    subject: '`validate`',
    stage: 'validate',
    env: { HOLDFAST_BEFORE: before },
    timeoutMs: isCancelled ? Math.min(inputs.timeout, TIME_AFTER_CANCELLING) : undefined,
  });
  const changed = (await readStatus(target.repo)).unstaged.filter((path) => !unread.has(path));
  // Off a runner, a file outside `paths` may have been changed by a person who works in the same clone.
  const own = await withinPaths(target.repo, changed, run.context.inActions ? [] : inputs.paths);
  const written = changed.filter((path) => own.has(path));

  if (written.length > 0)
    log.warn(`What \`validate\` wrote is not committed: ${listed(written)}. Write it in the job, or ignore it.`);
  // Staged files are removed when the job's own files are put back.
  await stage(target.repo, written);
  return { failure, changedMeanwhile: changed.filter((path) => !own.has(path)) };
}
