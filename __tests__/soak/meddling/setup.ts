import { readFileSync } from 'node:fs';
import { stringify } from 'yaml';
import type { Inputs } from '../../rig/runner/manifest.js';
import type { Destination, Folder, JobForm } from './steps.js';

export interface JobSetup {
  folder: Folder;
  name: string;
  /** The workflow's file name without its extension. A job of another name has the input `job`. */
  workflow: string;
  destination: Destination;
  form: JobForm;
  isGenerated: boolean;
  /** The cron fires at this minute of each hour. */
  minute: number;
  catchUp?: string;
}

/** What the owner has chosen. The files on main are always written from it. */
export interface Setup {
  jobs: JobSetup[];
  queue: string;
  queueFile: string;
  hasStateBranch: boolean;
  skippedChecks: string[];
}

const ACTION = 'acme/holdfast@v1';
export const ISOLATED = 'acme/holdfast/.github/workflows/isolated.yml@v1';

export const FORMS = { run: '`run`', wrap: '`wrap`', 'earlier step': 'a last step', isolated: 'isolated.yml' };

export const rowsFile = (folder: Folder) => `${folder}/rows.jsonl`;
export const snapshotFile = (folder: Folder) => `${folder}/snapshot.json`;
export const rowLine = (id: string) => JSON.stringify({ id, text: `About ${id}` });
export const snapshotOf = (served: string) => JSON.stringify([served]);

export function newJob(folder: Folder, destination: Destination): JobSetup {
  const name = `get-${folder}`;
  return { folder, name, workflow: name, destination, form: 'run', isGenerated: true, minute: 7 };
}

export const cronOf = ({ minute }: JobSetup) => `${minute} * * * *`;

/** Only a job that Holdfast starts can have `catch-up`. */
export const catchUpOf = ({ form, catchUp }: JobSetup) => (['run', 'isolated'].includes(form) && catchUp) || undefined;

export function dataBranchOf({ destination }: JobSetup): string | undefined {
  return destination === 'main' || destination === 'pull request' ? undefined : destination;
}

/** All but `run`, `wrap`, `land` and `result`. */
export function inputsOf(job: JobSetup): Inputs {
  const dataBranch = dataBranchOf(job);
  return {
    paths: `${job.folder}/`,
    'push-retries': '1',
    ...(job.name !== job.workflow && { job: job.name }),
    ...(job.isGenerated && { generated: snapshotFile(job.folder) }),
    ...(catchUpOf(job) && { 'catch-up': job.catchUp }),
    ...(dataBranch && { 'data-branch': dataBranch }),
    ...(job.destination === 'pull request' && { 'pull-request': 'true' }),
  };
}

export function filesOf({ jobs, queue, queueFile, hasStateBranch, skippedChecks }: Setup): Record<string, string> {
  const config = {
    queues: { [queue]: { file: queueFile, send: 'request POST "$PLATFORM/post"' } },
    ...(hasStateBranch && { 'state-branch': true }),
    ...(skippedChecks.length > 0 && { 'skip-checks': skippedChecks }),
  };
  const adminForm = readFileSync('template/.github/workflows/admin.yml', 'utf8');
  return {
    '.github/holdfast.yml': stringify(config),
    '.github/workflows/admin.yml': adminForm.replace('OWNER/holdfast@v1', ACTION),
    // A job takes these from its checkout, as a real job's script would, so a re-run may see the old ones.
    'names.sh': `queue=${queue}\nqueue_file=${queueFile}\n`,
    ...Object.fromEntries(jobs.map((job) => [`.github/workflows/${job.workflow}.yml`, workflowOf(job)])),
  };
}

function workflowOf(job: JobSetup): string {
  return stringify({
    on: { schedule: [{ cron: cronOf(job) }], workflow_dispatch: {} },
    permissions: { contents: 'write', 'pull-requests': 'write', issues: 'write', actions: 'read' },
    jobs: { job: jobOf(job) },
  });
}

function jobOf(job: JobSetup): object {
  const body = { run: './job.sh' };
  // The linter would take an object literal with the key `then` for a promise.
  const then = Object.fromEntries([['then', './then.sh']]);
  if (job.form === 'isolated') return { uses: ISOLATED, with: { ...inputsOf(job), ...body, ...then } };
  const call = (inputs: Inputs) => ({ uses: ACTION, with: { ...inputsOf(job), ...inputs } });
  const steps = {
    run: [call(body)],
    wrap: [call({ wrap: 'true' }), body],
    'earlier step': [body, { if: 'always()', ...call({}) }],
  }[job.form];
  return { 'runs-on': 'ubuntu-24.04', steps: [{ uses: 'actions/checkout@v7' }, ...steps] };
}
