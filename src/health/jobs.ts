import { holdfastCalls, type Workflow } from '../config/workflow.js';
import { defaultJobName } from '../github/context.js';

/** The names under which a workflow's runs appear in the ledger. */
export function jobsOf({ file, jobs }: Workflow): string[] {
  const calls = Object.values(jobs).flatMap(holdfastCalls);
  const named = calls.map(({ job }) => (typeof job === 'string' ? job : defaultJobName({ workflowFile: file })));
  return [...new Set(named.filter((name) => !name.includes('${{')))];
}

export function workflowOf(workflows: Workflow[], job: string): Workflow | undefined {
  return (
    workflows.find((workflow) => jobsOf(workflow).includes(job)) ??
    workflows.find(({ file }) => defaultJobName({ workflowFile: file }) === job)
  );
}
