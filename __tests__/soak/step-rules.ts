import { readFileSync } from 'node:fs';
import type { Run } from './run.js';

export function hasFailed({ succeeded, plan }: Run): boolean {
  return !succeeded || Boolean(plan.leavesSecret);
}

export function hasMissedBranch({ result }: Run): boolean {
  return ['rescued', 'archived', 'lost'].includes(result.outputs.outcome ?? '');
}

/** A fault can strike once the work is safe, and keep its pull request or its tag from being made. */
export function hasFailedLate(run: Run): boolean {
  const { plan, result, hasMetFault } = run;
  const hasMoreToDo = 'pull-request' in plan.inputs || 'tag' in plan.inputs;
  return hasMoreToDo && hasMetFault && result.code !== 0 && !run.ending && !hasMissedBranch(run);
}

/** Holds a step's colour, outputs and annotations against what its job did. */
export function stepViolations(run: Run): string[] {
  const { id, result, ending, plan, witness } = run;
  const { outcome } = result.outputs;
  const isGreen = result.code === 0;
  const annotations = [...result.warnings, ...result.errors].join('\n');
  const hasDraft = witness.changes.some(({ file, isConfirmed }) => isConfirmed && file.startsWith('drafts/'));
  // The step that failed has turned such a job red already.
  const isOwnFailure = plan.form === 'run' || witness.isFinished;
  const daemon = ending ? undefined : witness.daemon;
  const hasCause = hasFailed(run) || hasFailedLate(run) || hasMissedBranch(run);
  const faults = {
    'has no outcome': !outcome,
    'is lost': outcome === 'lost',
    'failed, and is green': isGreen && hasFailed(run) && isOwnFailure && !ending,
    'missed the branch, and is green': isGreen && hasMissedBranch(run),
    'is red for no reason': !isGreen && !hasCause && !ending && !daemon,
    'left a draft, and did not say that it was set aside': hasDraft && !/aside/i.test(annotations),
    'left a process, which was not named': daemon && !/sleep|timeout/.test(annotations),
    'left a process, which is still running': daemon && isRunning(daemon),
  };
  return Object.entries(faults).flatMap(([fault, holds]) => (holds ? `run ${id} ${fault}` : []));
}

function isRunning(pid: number): boolean {
  try {
    // A process that has ended and waits to be reaped has no command line.
    return readFileSync(`/proc/${pid}/cmdline`, 'latin1').includes('sleep');
  } catch {
    return false;
  }
}
