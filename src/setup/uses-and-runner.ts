import { isSelfHosted, matrixValues, type WorkflowJob } from '../config/workflow.js';
import { type Diagnosis, errorAt } from './diagnosis.js';
import type { Writer } from './writers.js';

/** Checks the `uses` line, the runner and the checkout. `owner` is the repository's owner. */
export function* diagnoseUse(use: Writer, owner?: string): Generator<Diagnosis> {
  const { workflow, job, name, path, given, uses } = use;
  const isJob = use.kind === 'workflow';
  const namesWorkflow = /\.ya?ml(@|$)/.test(uses);
  if (isJob && !namesWorkflow)
    yield use.error(
      'A job cannot call the action.',
      'Call `…/.github/workflows/run.yml`, or use the action in a step.',
      'uses',
    );
  else if (!isJob && namesWorkflow)
    yield use.error('A step cannot call run.yml.', 'Put `uses` and `with` directly under the job.', 'uses');
  else if (!/^[.$]\/|@./.test(uses)) yield use.error(`${uses} names no version.`, 'Add one, such as `@v1`.', 'uses');

  if (isOnWindows(job, isJob ? given['runs-on'] : job['runs-on'])) {
    const at = isJob ? [...path, 'with', 'runs-on'] : ['jobs', name, 'runs-on'];
    const what = `Job ${name} runs on Windows, which Holdfast does not support.`;
    yield errorAt(workflow, at, what, 'Use a runner such as ubuntu-24.04.');
  }
  const publisher = /^([\w-]+)\//.exec(uses)?.[1];
  if (isJob && isSelfHosted(given['runs-on']) && publisher && publisher.toLowerCase() !== owner?.toLowerCase()) {
    const what = `Job ${name} asks for a self-hosted runner, and GitHub gives none to a workflow of another owner, unless ${publisher} is in your enterprise. The run would never start.`;
    yield use.warning(what, 'Call run.yml in a fork of your own, or use the action in a step.', 'with', 'runs-on');
  }
  if (!isJob && !job.steps.slice(0, Number(path.at(-1))).some(mayCheckOut))
    yield use.error(`Job ${name} has no clone for Holdfast to write.`, 'Add `actions/checkout` above this step.');
}

function isOnWindows(job: WorkflowJob, runner: unknown): boolean {
  const text = JSON.stringify(runner ?? '');
  const axes = [...text.matchAll(/\bmatrix\.([\w-]+)/g)].map(([, axis = '']) => matrixValues(job).get(axis));
  return /\bwindows\b/i.test(text.replace(/\$\{\{.*?\}\}/g, '') + JSON.stringify(axes));
}

/** Any action from outside `actions/` might check the repository out. */
function mayCheckOut({ uses, run = '' }: WorkflowJob['steps'][number]): boolean {
  return uses ? !/^actions\/(?!checkout@)/i.test(uses) : /\b(clone|init)\b/.test(run);
}
