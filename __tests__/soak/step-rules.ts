import { readFileSync } from 'node:fs';
import type { Run } from './run.js';

export function hasFailed({ succeeded, plan }: Run): boolean {
  return !succeeded || Boolean(plan.leavesSecret);
}

export function hasMissedBranch({ result }: Run): boolean {
  return ['rescued', 'archived', 'lost'].includes(result.outputs.outcome ?? '');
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
  const faults = {
    'has no outcome': !outcome,
    'is lost': outcome === 'lost',
    'failed, and is green': isGreen && hasFailed(run) && isOwnFailure && !ending,
    'missed the branch, and is green': isGreen && hasMissedBranch(run),
    'is red for no reason': !isGreen && !hasFailed(run) && !hasMissedBranch(run) && !ending && !daemon,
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
