import { branchName } from '../config/values.js';
import { callsIn, isExpression, type Workflow } from '../config/workflow.js';
import { isAdminForm } from '../config/workflow-sources.js';
import { type BranchesRead, type DeclaredDestination, declaredDestination } from '../destinations/declared.js';
import { defaultJobName } from '../system/environment.js';

/** The admin form is run by a person, and does not count as a job. */
export function jobsOf(workflow: Workflow): string[] {
  if (isAdminForm(workflow)) return [];
  return [...new Set(callsIn(workflow).flatMap(({ names = [] }) => names))];
}

export function isWatchdog({ text }: Workflow): boolean {
  return /^[^#\n]*\bholdfast check\b/m.test(text);
}

export function destinationsIn(workflows: Workflow[], job?: string): DeclaredDestination[] {
  const calls = workflows.flatMap(callsIn).filter((call) => !job || call.names?.includes(job));
  return calls.map((call) => declaredDestination(call.job, call));
}

/** The branches whose files override the checked-out branch's, where the workflows name them literally. */
export function filesBranchesIn(workflows: Workflow[]): string[] {
  return [...new Set(destinationsIn(workflows).flatMap(({ filesBranch }) => filesBranch ?? []))];
}

/** Says where a job's records are, if its workflow writes them to a branch that has not been read. */
export function recordedElsewhere(workflows: Workflow[], job: string, read: BranchesRead): string | undefined {
  const places = destinationsIn(workflows, job).map((destination) => destination.recordsOutside(read));
  return places.every(Boolean) ? places[0] : undefined;
}

export function needsOwnBranchForLedger(workflows: Workflow[], job: string): boolean {
  const destinations = destinationsIn(workflows, job);
  return destinations.length > 0 && destinations.every((destination) => destination.needsOwnBranchForLedger);
}

export function workflowOf(workflows: Workflow[], job: string): Workflow | undefined {
  const caller = workflows.find((workflow) => jobsOf(workflow).includes(job));
  return caller ?? workflows.find(({ file }) => defaultJobName(file) === job);
}

/** Finds the first job whose inputs mention this path or pathspec, with its `branch` if that is a literal name. */
export function writerOf(workflows: Workflow[], path: string): { job: string; branch?: string } | undefined {
  const names = ({ run = '', paths = '', generated = '' }: Record<string, unknown>) =>
    `${run} ${paths} ${generated}`.split(/[\s"'<>=;]+/).includes(path);
  const call = workflows.flatMap(callsIn).find((one) => names(one) && !isExpression(one.job));
  return call && { job: call.job, branch: branchName.safeParse(call.branch).data };
}

/** Guesses from a job's `run` input, or from the whole workflow file if the command is in a separate step. */
export function jobsThatDrain(workflows: Workflow[], queue: string): string[] {
  return workflows.flatMap((workflow) => {
    const calls: { job: string; run?: unknown; then?: unknown }[] = callsIn(workflow);
    if (calls.length === 0) calls.push({ job: defaultJobName(workflow.file) });
    return calls.flatMap(({ job, run = workflow.text, then = '' }) => {
      const words: string[] = `${run} ${then}`.match(/[\p{L}\p{M}\p{N}._-]+/gu) ?? [];
      return words.includes('drain') && words.includes(queue) ? job : [];
    });
  });
}
