import { branchName } from '../config/values.js';
import { holdfastCalls, isExpression, type Workflow } from '../config/workflow.js';
import { isAdminForm } from '../config/workflow-sources.js';
import { defaultJobName } from '../system/environment.js';
import type { Branches } from './check-context.js';

/** The inputs of each use of Holdfast in a workflow, with the name under which its runs appear in the ledger. */
function callsIn({ file, jobs }: Workflow): (Record<string, unknown> & { job: string })[] {
  const calls = Object.values(jobs).flatMap(holdfastCalls);
  return calls.map((call) => ({ ...call, job: typeof call.job === 'string' ? call.job : defaultJobName(file) }));
}

/** The admin form is a person's tool, and no job. */
export function jobsOf(workflow: Workflow): string[] {
  if (isAdminForm(workflow)) return [];
  return [...new Set(callsIn(workflow).flatMap(({ job }) => (isExpression(job) ? [] : job)))];
}

export function isWatchdog({ text }: Workflow): boolean {
  return /^[^#\n]*\bholdfast check\b/m.test(text);
}

/** The jobs that propose their work to this repository, each with its input `pull-request`. */
export function proposingJobs(workflows: Workflow[]): Map<string, string> {
  const found = workflows.flatMap(callsIn).flatMap(({ job, 'pull-request': input, 'repository-path': path = '.' }) => {
    const text = String(input ?? '').trim();
    // Only the job's own run knows what an expression comes to.
    return /^(false)?$/i.test(text) || isExpression(job + text) || path !== '.' ? [] : [[job, text] as const];
  });
  return new Map(found);
}

/** Those that jobs write in this repository, where the workflow spells the name out. */
export function dataBranchesIn(workflows: Workflow[]): string[] {
  const names = workflows.flatMap(callsIn).flatMap(({ 'data-branch': name, 'repository-path': path = '.' }) => {
    return (path === '.' && branchName.safeParse(name).data) || [];
  });
  return [...new Set(names)];
}

/** Where a job's records are, if its workflow puts them somewhere other than on the branch that is shown. */
export function recordedElsewhere(
  workflows: Workflow[],
  job: string,
  { shown, usual, hasStateBranch }: Branches,
): string | undefined {
  const places = workflows.flatMap(callsIn).flatMap((call) => {
    if (call.job !== job) return [];
    const { branch = usual ?? shown[0], 'data-branch': dataBranch, 'repository-path': path = '.' } = call;
    if (path !== '.') return `in the clone at ${path}`;
    if (!hasStateBranch && proposingJobs(workflows).has(job)) return 'nowhere, without `state-branch`';
    const place = String((!hasStateBranch && dataBranch) || branch);
    return shown.includes(place) ? undefined : `on branch ${place}`;
  });
  return places.every(Boolean) ? places[0] : undefined;
}

export function workflowOf(workflows: Workflow[], job: string): Workflow | undefined {
  const caller = workflows.find((workflow) => jobsOf(workflow).includes(job));
  return caller ?? workflows.find(({ file }) => defaultJobName(file) === job);
}

/** The first job whose inputs have this path or pathspec as a word, and its `branch` if that is spelled out. */
export function writerOf(workflows: Workflow[], path: string): { job: string; branch?: string } | undefined {
  const names = ({ run = '', paths = '', generated = '' }: Record<string, unknown>) =>
    `${run} ${paths} ${generated}`.split(/[\s"'<>=;]+/).includes(path);
  const call = workflows.flatMap(callsIn).find((one) => names(one) && !isExpression(one.job));
  return call && { job: call.job, branch: branchName.safeParse(call.branch).data };
}

/** As far as the workflows say: by a job's `run`, or by the whole file where the command is a step of its own. */
export function jobsThatDrain(workflows: Workflow[], queue: string): string[] {
  return workflows.flatMap((workflow) => {
    const calls = callsIn(workflow);
    if (calls.length === 0) calls.push({ job: defaultJobName(workflow.file) });
    return calls.flatMap(({ job, run = workflow.text }) => {
      const words: string[] = String(run).match(/[\p{L}\p{M}\p{N}._-]+/gu) ?? [];
      return words.includes('drain') && words.includes(queue) ? job : [];
    });
  });
}
