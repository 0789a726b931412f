import { RemoteError } from '../git/remote.js';
import { detailsOf, listed, type ProblemDetails, UsageError } from '../system/messages/index.js';
import { formatDuration } from '../system/time/duration.js';

/** A problem that fails a run, with the fields that its ledger row needs. */
export interface RunFailure extends ProblemDetails {
  stage: string;
  exitCode: number;
  reason?: string;
  /** True for a failure that raises no alert of its own, such as a mistake in a line typed into the admin form. */
  isAttended?: boolean;
  /** Present if the job has only met a quota. Its work is unfinished like a failed job's, but the run is green. */
  until?: string;
}

export function failedAt(stage: string, error: unknown): RunFailure {
  const reason = error instanceof RemoteError ? error.rejection.kind : error instanceof UsageError ? 'misuse' : 'error';
  return { stage, exitCode: error instanceof UsageError ? 2 : 1, reason, ...detailsOf(error) };
}

export function earlierStepFailed(stage: string, status: 'failure' | 'cancelled'): RunFailure {
  if (status === 'cancelled') return cancelled(stage);
  const what = 'Another step of the job failed.';
  return { stage, exitCode: 1, reason: 'step-failed', what, remedy: "See that step's log." };
}

export function cancelled(stage: string): RunFailure {
  const remedy =
    'If nobody cancelled it, the job reached `timeout-minutes`. Raise that limit, or set `timeout` below it.';
  return { stage, exitCode: 130, reason: 'cancelled', what: 'The run was cancelled.', remedy };
}

export function killed(stage: string): RunFailure {
  const remedy = 'See whether the machine ran out of memory, or was restarted.';
  return { stage, exitCode: 137, reason: 'killed', what: 'The run was killed.', remedy };
}

export function crashed(): ProblemDetails {
  const { remedy } = killed('push');
  return { kind: 'killed', what: 'Holdfast was killed before it had landed the result.', remedy };
}

export function timedOut(stage: string, timeoutMs: number, subject: string): RunFailure {
  const what = `${subject} was stopped after ${formatDuration(timeoutMs)}.`;
  return {
    stage,
    exitCode: 124,
    reason: 'timeout',
    what,
    remedy: 'Find out what the command was waiting for, or raise `timeout`.',
  };
}

/** `last` is the last error of a `holdfast` command in the script. The script may have gone on after that error. */
export function exited(stage: string, exitCode: number, subject: string, last?: ProblemDetails): RunFailure {
  const what = `${subject} exited with code ${exitCode}.${last ? ` Before that: ${last.what}` : ''}`;
  const remedy = last?.remedy || "Correct the cause, which is in the run's log.";
  return { stage, exitCode, what, remedy, choices: last?.choices };
}

export function leftBranch(expected: string | undefined, found: string | undefined): RunFailure {
  const what = `The job left ${expected} for ${found ?? 'a detached HEAD'}, so what it did there is set aside.`;
  return { stage: 'run', exitCode: 1, reason: 'left-branch', what, remedy: 'Name the branch to write in `branch`.' };
}

export function leftUnmerged(paths: string[], operation?: string): RunFailure {
  const what = `The job left ${paths.length > 0 ? `a git conflict in ${listed(paths)}` : `a \`git ${operation}\` unfinished`}.`;
  return { stage: 'run', exitCode: 1, reason: 'unmerged', what, remedy: 'Leave pulling and merging to Holdfast.' };
}

export const PUSHED_ITSELF = 'pushed-itself';

export function pushedItself(checkedOut: string, written: string): RunFailure {
  const what = `The job pushed to ${checkedOut}, and so put the files of ${written} there.`;
  const remedy = `Take \`git push\` out of the job, and revert its commits on ${checkedOut}.`;
  return { stage: 'run', exitCode: 1, reason: PUSHED_ITSELF, what, remedy };
}

/** With `wrap`, only a red step keeps the later steps from running. */
export function stoppedLaterSteps(why: string): RunFailure {
  const what = `This step fails so that the later steps are skipped, since ${why}.`;
  return { stage: 'setup', exitCode: 1, isAttended: true, what, remedy: 'Work in `run` is skipped in a green run.' };
}

export function noResult(): RunFailure {
  const what = 'The first job ended without a result, so whatever it did is lost.';
  const remedy = "See that job's log. It may have reached `timeout-minutes`, lost its runner, or failed to upload.";
  return { stage: 'result', exitCode: 1, reason: 'no-result', what, remedy };
}

export function refusedResult(artifact: number, flaw: string): RunFailure {
  const what = `The result in artifact ${artifact} is refused, since ${flaw}.`;
  const remedy = "Find out from the first job's log what the job did. The artifact can be downloaded from its run.";
  return { stage: 'result', exitCode: 1, reason: 'refused', what, remedy };
}
