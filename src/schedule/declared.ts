// What the workflow files say about `catch-up`.
import type { Call, Workflow, WorkflowJob } from '../config/workflow.js';
import { callsIn, holdfastCalls, isExpression, isScheduled, parseWorkflow } from '../config/workflow.js';
import { readWorkflowSources, workflowSourcesAt } from '../config/workflow-sources.js';
import type { Target } from '../destinations/destination.js';
import { findRoot } from '../git/layout.js';
import { otherRepository } from '../github/checkout.js';
import { listed, type ProblemDetails } from '../system/messages/index.js';

export const NEEDS_RUN: ProblemDetails = {
  what: '`catch-up` does nothing with `wrap` or without `run`, since Holdfast cannot skip or repeat other steps.',
  remedy: 'Move the work into `run`, or remove `catch-up`.',
};

export const NEEDS_CRON: ProblemDetails = {
  what: '`catch-up` does nothing, since the job has no cron.',
  remedy: 'Add `schedule` to the workflow, or --cron to `holdfast run`. Otherwise remove `catch-up`.',
};

/** The workflows on the default branch's tip. A re-run, or a job with `branch`, has checked out older ones. */
export async function currentWorkflows(target: Target): Promise<Workflow[]> {
  const { repo, records } = target;
  if (!otherRepository(target))
    return (await workflowSourcesAt(repo, (await records.defaultBranch.orCheckedOut()).tip)).map(parseWorkflow);
  const workspace = findRoot('.');
  return workspace && workspace !== repo.root ? readWorkflowSources(workspace).map(parseWorkflow) : [];
}

/** `inputs` are those of one use of Holdfast in a workflow. */
export function catchesUp(inputs: Record<string, unknown>): boolean {
  return Boolean(inputs['catch-up'] && inputs.run) && String(inputs.wrap ?? false) === 'false';
}

export function callsThatCatchUp(workflow: Workflow): Call[] {
  return isScheduled(workflow) ? callsIn(workflow).filter(catchesUp) : [];
}

/** False if an expression decides whether the job has `catch-up`. */
export function isAlwaysCatchingUp(workflows: Workflow[], job: string): boolean {
  return workflows.flatMap(callsThatCatchUp).some((call) => call.job === job && !isExpression(call['catch-up']));
}

/** The workflow that gives a job `catch-up`. A name that an expression makes is looked for only in `lastFile`. */
export function workflowThatCatchesUp(workflows: Workflow[], job: string, lastFile?: string): Workflow | undefined {
  const last = workflows.find(({ file }) => file === lastFile);
  // A file that is broken, or that calls Holdfast through another workflow, does not show its inputs.
  const isHidden =
    last && (callsIn(last).length === 0 || callsThatCatchUp(last).some((call) => isExpression(call.job)));
  const named = workflows.filter((workflow) => callsThatCatchUp(workflow).some((call) => call.job === job));
  return last && (isHidden || named.includes(last)) ? last : named[0];
}

/** Why `holdfast catch-up` must not or cannot dispatch a workflow that has `catch-up`. */
export function obstacleToDispatch({ file, on, jobs }: Workflow): ProblemDetails | undefined {
  const repeated = Object.entries(jobs).flatMap(([name, job]) => (wouldRepeat(job) ? name : []));
  if (repeated.length > 0)
    return {
      what: `${file} also has work without \`catch-up\`, in ${listed(repeated)}, which a late cron would repeat.`,
      remedy: 'Give each of those jobs `catch-up`, or an `if` on the output `changed`, or a workflow of its own.',
    };
  if (!on.events.includes('workflow_dispatch'))
    return { what: `${file} cannot be dispatched.`, remedy: 'Add `workflow_dispatch:` under `on`.' };
  const required = Object.entries(on.dispatchInputs).flatMap(([name, input]) =>
    input.required === true && input.default === undefined ? name : [],
  );
  if (required.length === 0) return undefined;
  return { what: `${file} cannot be dispatched without ${listed(required)}.`, remedy: 'Give each input a `default`.' };
}

function wouldRepeat(job: WorkflowJob): boolean {
  // When a late cron finds its time done, `outcome` is `unchanged` and `changed` is `false`.
  if (/\bneeds\b.*\.outputs\.(changed|outcome)\b/s.test(String(job.if))) return false;
  const calls = holdfastCalls(job);
  return calls.length === 0 || !calls.every(catchesUp);
}
