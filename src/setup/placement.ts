import type { WorkflowJob } from '../config/workflow.js';
import { isSelfHosted } from '../config/workflow.js';
import { type Diagnosis, errorAt, type KeyPath, warningAt } from './diagnosis.js';
import { matrixValues } from './matrix.js';
import type { Writer } from './writers.js';

/** Where a use of Holdfast stands: under which key, on which runner, and after which steps. `owner` is the repository's. */
export function diagnosePlacement(
  { kind, workflow, job, name, path, given, uses }: Writer,
  owner?: string,
): Diagnosis[] {
  const found: Diagnosis[] = [];
  const error = (at: KeyPath, what: string, fix: string) => found.push(errorAt(workflow, at, what, fix));
  const usesKey = [...path, 'uses'];
  const isCall = kind === 'workflow';

  if (isCall && !/\.ya?ml(@|$)/.test(uses))
    error(usesKey, 'A job cannot call the action.', 'Call `…/.github/workflows/run.yml`, or use it in a step.');
  else if (!isCall && /\.ya?ml(@|$)/.test(uses))
    error(usesKey, 'A step cannot call run.yml.', 'Put `uses` and `with` directly under the job.');
  else if (!/^[.$]\/|@./.test(uses)) error(usesKey, `${uses} names no version.`, 'Add one, such as `@v1`.');

  if (isOnWindows(job, isCall ? given['runs-on'] : job['runs-on'])) {
    const at = isCall ? [...path, 'with', 'runs-on'] : ['jobs', name, 'runs-on'];
    error(at, `Job ${name} runs on Windows, which Holdfast does not support.`, 'Use a runner such as ubuntu-24.04.');
  }
  const publisher = /^([\w-]+)\//.exec(uses)?.[1];
  if (isCall && isSelfHosted(given['runs-on']) && publisher && publisher.toLowerCase() !== owner?.toLowerCase()) {
    const what = `Job ${name} asks for a self-hosted runner, and GitHub gives none to a workflow of another owner, unless ${publisher} is in your enterprise. The run would never start.`;
    const fix = 'Call run.yml in a fork of your own, or use the action in a step.';
    found.push(warningAt(workflow, [...path, 'with', 'runs-on'], what, fix));
  }
  if (!isCall && !job.steps.slice(0, Number(path.at(-1))).some(mayCheckOut))
    error(path, `Job ${name} has no clone for Holdfast to write.`, 'Add `actions/checkout` above this step.');
  return found;
}

function isOnWindows(job: WorkflowJob, runner: unknown): boolean {
  const text = JSON.stringify(runner ?? '');
  const axes = [...text.matchAll(/\bmatrix\.([\w-]+)/g)].map(([, axis = '']) => matrixValues(job).get(axis));
  return /\bwindows\b/i.test(text.replace(/\$\{\{.*?\}\}/g, '') + JSON.stringify(axes));
}

/** Of an action that is not GitHub's own, nothing is known. */
function mayCheckOut({ uses, run = '' }: WorkflowJob['steps'][number]): boolean {
  return uses ? !/^actions\/(?!checkout@)/i.test(uses) : /\b(clone|init)\b/.test(run);
}
