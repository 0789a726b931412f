// What the workflow files say about `catch-up`.
import type { Call, Workflow } from '../config/workflow.js';
import { callsIn, isExpression, isScheduled, parseWorkflow } from '../config/workflow.js';
import { readWorkflowSources, workflowSourcesAt } from '../config/workflow-sources.js';
import type { Target } from '../destinations/destination.js';
import { findRoot } from '../git/layout.js';
import { otherRepository } from '../github/checkout.js';
import type { ProblemDetails } from '../system/messages/index.js';
import { areSameCrons, type CronEntry } from '../system/time/cron.js';
import { cronsOfCall } from './conditions.js';

export const NEEDS_RUN: ProblemDetails = {
  what: '`catch-up` does nothing with `wrap` or without `run`, since Holdfast cannot skip or repeat other steps.',
  remedy: 'Move the work into `run`, or remove `catch-up`.',
};

export const NEEDS_CRON: ProblemDetails = {
  what: '`catch-up` does nothing, since the job has no cron.',
  remedy: 'Add `schedule` to the workflow, or --cron to `holdfast run`. Otherwise remove `catch-up`.',
};

export const NEEDS_OWN_CRONS: ProblemDetails = {
  what: "`catch-up` does nothing, since Holdfast cannot tell which of the workflow's crons are the job's.",
  remedy:
    "Give the job its own `job`, and use `github.event.schedule` only in its `if`, as in `github.event.schedule == '0 6 * * 1'`.",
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

/** The crons that start a job. Undefined if the workflow tells its crons apart in a way that is not understood. */
export function cronsOfJob(workflow: Workflow, job: string): CronEntry[] | undefined {
  const calls = callsNamed(callsIn(workflow), job);
  const [first = workflow.on.schedule, ...others] = (calls.some(catchesUp) ? calls.filter(catchesUp) : calls).map(
    (call) => cronsOfCall(workflow, call) ?? null,
  );
  return first && others.every((crons) => crons && areSameCrons(crons, first)) ? first : undefined;
}

/** Whether a workflow gives the job `catch-up` in every run. `ownFile` may do so under a name that it computes. */
export function isAlwaysCatchingUp(workflows: Workflow[], job: string, ownFile?: string): boolean {
  const workflow = workflowThatCatchesUp(workflows, job, ownFile);
  return callsNamed(workflow ? callsThatCatchUp(workflow) : [], job).some((call) => !isExpression(call['catch-up']));
}

/** The workflow that gives a job `catch-up`. A name that an expression hides is looked for only in `lastFile`. */
export function workflowThatCatchesUp(workflows: Workflow[], job: string, lastFile?: string): Workflow | undefined {
  const last = workflows.find(({ file }) => file === lastFile);
  // A file that is broken, or that calls Holdfast through another workflow, does not show its inputs.
  if (last && (callsIn(last).length === 0 || callsNamed(callsThatCatchUp(last), job).length > 0)) return last;
  return workflows.find((workflow) => callsThatCatchUp(workflow).some(({ names }) => names?.includes(job)));
}

/** The calls that have this name, or else those whose names are hidden. */
function callsNamed(calls: Call[], job: string): Call[] {
  const named = calls.filter(({ names }) => names?.includes(job));
  return named.length > 0 ? named : calls.filter(({ names }) => !names);
}
