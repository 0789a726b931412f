import { isExpression, isHoldfast, type Workflow, type WorkflowJob } from '../config/workflow.js';
import { defaultJobName } from '../system/environment.js';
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
  uses: string;
  /** Holdfast's inputs and secrets together. */
  given: Record<string, unknown>;
}

/** Every use of Holdfast, dry runs among them. */
export function usesIn(workflow: Workflow): Writer[] {
  return Object.entries(workflow.jobs).flatMap(([name, job]): Writer[] => {
    const about = { workflow, job, name };
    if (job.uses && isHoldfast(job.uses)) {
      const given = normalised({ ...job.with, ...(typeof job.secrets === 'string' ? {} : job.secrets) });
      return [{ ...about, kind: 'workflow', path: ['jobs', name], uses: job.uses, given }];
    }
    return job.steps.flatMap(({ uses = '', with: inputs }, index) => {
      const path = ['jobs', name, 'steps', index];
      return isHoldfast(uses) ? { ...about, kind: 'action', path, uses, given: normalised(inputs) } : [];
    });
  });
}

/** One for each job that pushes. */
export function writersIn(workflow: Workflow): Writer[] {
  const calls = usesIn(workflow).filter(
    ({ kind, given }) => kind === 'workflow' || String(given['dry-run']) !== 'true',
  );
  return Object.entries(workflow.jobs).flatMap(([name, job]): Writer[] => {
    const call = calls.find((other) => other.name === name);
    if (call) return [call];
    const index = job.steps.findIndex(
      ({ uses = '', run = '' }) => PUSHING_ACTION.test(uses) || PUSHING_COMMAND.test(run),
    );
    const path = ['jobs', name, 'steps', index];
    return index < 0 ? [] : [{ workflow, job, name, kind: 'other', path, uses: '', given: {} }];
  });
}

/** GitHub ignores the case of an input's name. */
function normalised(given: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(given).map(([key, value]) => [key.toLowerCase(), value]));
}

/** Such a run writes only its pull request's branch, and keeps no ledger, issue or rescue. */
export function isForPullRequests({ workflow: { on } }: Writer): boolean {
  return on.events.length > 0 && on.events.every((event) => event === 'pull_request');
}

export function isScheduled({ on }: Workflow): boolean {
  return on.schedule.length > 0;
}

export function wantsIssues(writer: Writer): boolean {
  return !isForPullRequests(writer) && String(writer.given['alert-issue']) !== 'false';
}

export function proposes({ given }: Writer): boolean {
  return !/^(false)?$/i.test(String(given['pull-request'] ?? '').trim());
}

/** Its name in the ledger, as far as the workflow shows. */
export function jobNameOf({ workflow, given }: Writer): string {
  return given.job && !isExpression(given.job) ? String(given.job) : defaultJobName(workflow.file);
}

export function usesApp({ given, job }: Writer): boolean {
  return (
    Boolean(given['app-client-id']) ||
    job.steps.some(({ uses }) => uses?.startsWith('actions/create-github-app-token@'))
  );
}

/** Whether it pushes with a token of its own in place of the workflow's. */
export function hasOwnToken(writer: Writer): boolean {
  const checkouts = writer.job.steps.filter(({ uses }) => uses?.startsWith('actions/checkout@'));
  if (writer.kind === 'workflow') return !opensAsWorkflow(writer);
  return checkouts.some(({ with: inputs }) =>
    String(inputs['persist-credentials']) === 'false'
      ? !opensAsWorkflow(writer)
      : isOwnToken(inputs.token ?? inputs['ssh-key']),
  );
}

/** Whether its calls to the API are made with the workflow's token. */
export function opensAsWorkflow({ given }: Writer): boolean {
  return ![given['app-client-id'], given['write-token'], given.token].some(isOwnToken);
}

function isOwnToken(token: unknown): boolean {
  return Boolean(token) && !/github[._]token/i.test(String(token));
}
