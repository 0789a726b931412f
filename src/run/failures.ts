import { Unreachable } from '../git/remote.js';
import type { Setback } from '../land/ladder.js';
import { listed } from '../messages/phrases.js';
import { Misuse, troubleOf } from '../messages/problem.js';
import { formatDuration } from '../records/duration.js';
import type { RunFailure } from './journal.js';

export function failedAt(stage: string, error: unknown): RunFailure {
  const reason = error instanceof Unreachable ? error.rejection.kind : error instanceof Misuse ? 'misuse' : 'error';
  return { stage, exitCode: error instanceof Misuse ? 2 : 1, reason, ...troubleOf(error) };
}

export function earlierStepFailed(stage: string, status: 'failure' | 'cancelled'): RunFailure {
  if (status === 'cancelled') return cancelled(stage);
  const what = 'Another step of the job failed.';
  return { stage, exitCode: 1, reason: 'step-failed', what, remedy: "See that step's log." };
}

export function cancelled(stage: string): RunFailure {
  const remedy = 'If nobody cancelled it, it reached `timeout-minutes`: raise that, or set `timeout` below it.';
  return { stage, exitCode: 130, reason: 'cancelled', what: 'The run was cancelled.', remedy };
}

export function killed(stage: string): RunFailure {
  const remedy = 'See whether the machine ran out of memory, or was restarted.';
  return { stage, exitCode: 137, reason: 'killed', what: 'The run was killed.', remedy };
}

export function crashed(): Setback {
  return {
    kind: 'killed',
    what: 'Holdfast was killed before it had landed the result.',
    remedy: killed('push').remedy,
  };
}

export function timedOut(stage: string, timeoutMs: number): RunFailure {
  const what = `The job was stopped after ${formatDuration(timeoutMs)}.`;
  return { stage, exitCode: 124, reason: 'timeout', what, remedy: 'Find what it waits for, or raise `timeout`.' };
}

export function exited(stage: string, exitCode: number): RunFailure {
  return { stage, exitCode, what: `The job exited with code ${exitCode}.`, remedy: "See its output in the run's log." };
}

export function leftBranch(expected: string | undefined, found: string | undefined): RunFailure {
  const what = `The job left ${expected} for ${found ?? 'a detached HEAD'}, so what it did there is set aside.`;
  return { stage: 'run', exitCode: 1, reason: 'left-branch', what, remedy: 'Name the branch to write in `branch`.' };
}

export function leftUnmerged(paths: string[], operation?: string): RunFailure {
  const what = `The job left ${paths.length > 0 ? `a git conflict in ${listed(paths)}` : `a \`git ${operation}\` unfinished`}.`;
  return { stage: 'run', exitCode: 1, reason: 'unmerged', what, remedy: 'Leave pulling and merging to Holdfast.' };
}
