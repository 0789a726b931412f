import { callsIsolated, holdfastUses, isExpression, type Workflow, type WorkflowJob } from '../config/workflow.js';
import { defaultJobName } from '../system/environment.js';
import { type Diagnosis, errorAt, type KeyPath, warningAt } from './diagnosis.js';

const PUSHING_ACTION = /\/(git-auto-commit-action|add-and-commit|github-push-action)@/i;
const PUSHING_COMMAND = /^[^#\n]*\bgit +(-C +\S+ +)?push\b/m;

/** A job, or a step of a job, that pushes to the repository. */
export class Writer {
  /** Whether it calls run.yml or isolated.yml, uses the action, or pushes without Holdfast. */
  readonly kind: 'workflow' | 'action' | 'other';
  readonly job: WorkflowJob;
  readonly path: KeyPath;
  readonly uses: string;
  /** Holdfast's inputs and secrets together. The keys are in lower case, since GitHub ignores their case. */
  readonly given: Record<string, unknown>;

  constructor(
    readonly workflow: Workflow,
    readonly name: string,
    { step, uses = '', inputs }: Partial<ReturnType<typeof holdfastUses>[number]>,
  ) {
    this.kind = step === undefined ? 'workflow' : uses ? 'action' : 'other';
    this.job = workflow.jobs[name] as WorkflowJob;
    this.path = step === undefined ? ['jobs', name] : ['jobs', name, 'steps', step];
    this.uses = uses;
    const secrets = step === undefined && typeof this.job.secrets !== 'string' ? this.job.secrets : {};
    const given = Object.entries({ ...inputs, ...secrets });
    this.given = Object.fromEntries(given.map(([key, value]) => [key.toLowerCase(), value]));
  }

  get callsIsolated(): boolean {
    return callsIsolated(this.uses);
  }

  /** The name of the reusable workflow that is called. */
  get calledFile(): string {
    return this.callsIsolated ? 'isolated.yml' : 'run.yml';
  }

  /** True for a step with `land: false`, which only reads. */
  get isFirstJob(): boolean {
    return this.kind === 'action' && /^false$/i.test(String(this.given.land));
  }

  /** False if the workflow only ever runs for code under review. Such a run keeps no ledger, issue or rescue branch. */
  get keepsRecords(): boolean {
    const { events } = this.workflow.on;
    return events.length === 0 || events.some((event) => event !== 'pull_request');
  }

  get wantsIssues(): boolean {
    return this.keepsRecords && String(this.given['alert-issue']) !== 'false';
  }

  /** The job's name in the ledger. An expression is not evaluated, so it gives the default name. */
  get ledgerName(): string {
    const { job } = this.given;
    return job && !isExpression(job) ? String(job) : defaultJobName(this.workflow.file);
  }

  get callsApiAsWorkflow(): boolean {
    return !['app-client-id', 'write-token', 'token'].some((input) => isOtherToken(this.given[input]));
  }

  get pushesAsWorkflow(): boolean {
    if (this.kind === 'workflow') return this.callsApiAsWorkflow;
    const checkouts = this.job.steps.filter(({ uses }) => uses?.startsWith('actions/checkout@'));
    return checkouts.every(({ with: inputs }) =>
      String(inputs['persist-credentials']) === 'false'
        ? this.callsApiAsWorkflow
        : !isOtherToken(inputs.token ?? inputs['ssh-key']),
    );
  }

  /** An error on the line of the job or step, or of a key `below` it. */
  error(what: string, fix: string, ...below: KeyPath): Diagnosis {
    return errorAt(this.workflow, [...this.path, ...below], what, fix);
  }

  warning(what: string, fix: string, ...below: KeyPath): Diagnosis {
    return warningAt(this.workflow, [...this.path, ...below], what, fix);
  }

  /** Returns an error unless the workflow's token has this permission. */
  needs(scope: string, level: 'read' | 'write', otherwise: string): Diagnosis[] {
    const { workflow, job, name } = this;
    const granted = job.permissions ?? workflow.permissions;
    const grant = typeof granted === 'string' ? granted.replace('-all', '') : granted?.[scope];
    if (grant === 'write' || grant === level) return [];
    const path = granted && !job.permissions ? ['permissions'] : ['jobs', name, 'permissions'];
    const what = `Job ${name} is not granted \`${scope}: ${level}\`, without which ${otherwise}.`;
    return [errorAt(workflow, path, what, `Add \`${scope}: ${level}\` to \`permissions\`.`)];
  }
}

/** Every use of Holdfast, including those that only read. */
export function usesIn(workflow: Workflow): Writer[] {
  return Object.entries(workflow.jobs).flatMap(([name, job]) =>
    holdfastUses(job).map((use) => new Writer(workflow, name, use)),
  );
}

/** One writer for each job that pushes, with or without Holdfast. */
export function writersIn(workflow: Workflow): Writer[] {
  const calls = usesIn(workflow).filter(
    ({ kind, given, isFirstJob }) => kind === 'workflow' || (String(given['dry-run']) !== 'true' && !isFirstJob),
  );
  return Object.entries(workflow.jobs).flatMap(([name, { steps }]) => {
    const step = steps.findIndex(({ uses = '', run = '' }) => PUSHING_ACTION.test(uses) || PUSHING_COMMAND.test(run));
    return calls.find((call) => call.name === name) ?? (step < 0 ? [] : new Writer(workflow, name, { step }));
  });
}

function isOtherToken(token: unknown): boolean {
  return Boolean(token) && !/github[._]token/i.test(String(token));
}
