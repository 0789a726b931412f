import { defaultJobName } from '../config/environment.js';
import { holdfastCalls, type Workflow } from '../config/workflow.js';
import type { Branches } from './check-context.js';

/** The inputs of each use of Holdfast in a workflow, with the name under which its runs appear in the ledger. */
function callsIn({ file, jobs }: Workflow): (Record<string, unknown> & { job: string })[] {
  const calls = Object.values(jobs).flatMap(holdfastCalls);
  return calls.map((call) => ({ ...call, job: typeof call.job === 'string' ? call.job : defaultJobName(file) }));
}

export function jobsOf(workflow: Workflow): string[] {
  return [...new Set(callsIn(workflow).flatMap(({ job }) => (job.includes('${{') ? [] : job)))];
}

/** Where a job's records are, if its workflow puts them somewhere other than on the branch that is shown. */
export function recordedElsewhere(workflows: Workflow[], job: string, { shown, usual }: Branches): string | undefined {
  const places = workflows.flatMap(callsIn).flatMap((call) => {
    if (call.job !== job) return [];
    const { branch = usual ?? shown, 'repository-path': path = '.' } = call;
    return path === '.' ? (branch === shown ? undefined : `on branch ${branch}`) : `in the clone at ${path}`;
  });
  return places.every(Boolean) ? places[0] : undefined;
}

export function workflowOf(workflows: Workflow[], job: string): Workflow | undefined {
  const caller = workflows.find((workflow) => jobsOf(workflow).includes(job));
  return caller ?? workflows.find(({ file }) => defaultJobName(file) === job);
}
