import { isHoldfast, type Workflow, type WorkflowJob } from '../config/workflow.js';
import type { KeyPath } from './diagnosis.js';

const PUSHING_ACTION = /\/(git-auto-commit-action|add-and-commit|github-push-action)@/i;
const PUSHING_COMMAND = /^[^#\n]*\bgit +(-C +\S+ +)?push\b/m;

/** A job that pushes to the repository. */
export interface Writer {
  /** It calls run.yml, uses the action, or pushes without Holdfast. */
  kind: 'workflow' | 'action' | 'other';
  workflow: Workflow;
  job: WorkflowJob;
  name: string;
  /** Of the job or the step that writes. */
  path: KeyPath;
  /** Holdfast's inputs and secrets together. */
  given: Record<string, unknown>;
}

export function writersIn(workflow: Workflow): Writer[] {
  return Object.entries(workflow.jobs).flatMap(([name, job]): Writer[] => {
    const about = { workflow, job, name };
    if (isHoldfast(job.uses)) {
      const secrets = typeof job.secrets === 'string' ? {} : job.secrets;
      return [{ ...about, kind: 'workflow', path: ['jobs', name], given: { ...job.with, ...secrets } }];
    }
    const step =
      job.steps.find(({ uses, with: inputs }) => isHoldfast(uses) && String(inputs['dry-run']) !== 'true') ??
      job.steps.find(({ uses = '', run = '' }) => PUSHING_ACTION.test(uses) || PUSHING_COMMAND.test(run));
    if (!step) return [];
    const path = ['jobs', name, 'steps', job.steps.indexOf(step)];
    return [{ ...about, kind: isHoldfast(step.uses) ? 'action' : 'other', path, given: step.with }];
  });
}

export function isScheduled({ on }: Workflow): boolean {
  return on.schedule.length > 0;
}

export function wantsIssues({ given }: Writer): boolean {
  return String(given['alert-issue']) !== 'false';
}

/** Whether it pushes with a token of its own in place of the workflow's. */
export function hasOwnToken({ kind, job, given }: Writer): boolean {
  const checkouts = job.steps.filter(({ uses }) => uses?.startsWith('actions/checkout@'));
  const tokens = kind === 'workflow' ? [given.token] : checkouts.map((step) => step.with.token ?? step.with['ssh-key']);
  return tokens.some((token) => token && !/github[._]token/i.test(String(token)));
}
