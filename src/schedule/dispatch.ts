// `holdfast catch-up`: starts the workflows that GitHub has not started.
import type { Workflow } from '../config/workflow.js';
import type { Target } from '../destinations/destination.js';
import { type Api, apiRejection, httpStatusOf } from '../github/api.js';
import { dispatchWorkflow, listAllRuns, listWorkflows, type WorkflowState } from '../github/workflows.js';
import { detailsOf, Problem, type ProblemDetails, shellWord } from '../system/messages/index.js';
import { formatDuration } from '../system/time/duration.js';
import { isoTime } from '../system/time/iso.js';
import { callsThatCatchUp, currentWorkflows } from './declared.js';
import { obstacleToDispatch } from './dispatchable.js';
import { newestTimeOf } from './overdue.js';

/** A workflow that cannot be parsed shows its inputs only in its text. */
const SETS_CATCH_UP = /^[^#\n]*\bcatch-up:/m;

/** These field names are public. */
export interface Dispatch extends Pick<ProblemDetails, 'what'> {
  workflow: string;
  /** `overdue` is a dry run's `dispatched`. A workflow is `left` if it is overdue and must not be started. */
  status: 'current' | 'dispatched' | 'overdue' | 'left' | 'refused';
  scheduledAt?: string;
  runUrl?: string;
  remedy?: string;
}

/** Says what became of each workflow that has `catch-up`. `target` is the default branch, freshly fetched. */
export async function dispatchOverdue(target: Target, api: Api, isDryRun: boolean): Promise<Dispatch[]> {
  const workflows = (await currentWorkflows(target)).filter(
    (workflow) => callsThatCatchUp(workflow).length > 0 || (workflow.flaw && SETS_CATCH_UP.test(workflow.text)),
  );
  const states = workflows.length > 0 ? await listWorkflows(api).catch(throwRefusal('list the workflows')) : [];
  const dispatches: Dispatch[] = [];
  for (const workflow of workflows) {
    const state = states.find(({ file }) => file === workflow.file);
    const result = await dispatchIfOverdue(target, api, workflow, state, isDryRun).catch(
      (error) => ({ status: 'refused', ...detailsOf(error) }) as const,
    );
    dispatches.push({ workflow: workflow.file, ...result });
  }
  return dispatches;
}

async function dispatchIfOverdue(
  target: Target,
  api: Api,
  workflow: Workflow,
  state: WorkflowState | undefined,
  isDryRun: boolean,
): Promise<Omit<Dispatch, 'workflow'>> {
  const { file, flaw } = workflow;
  if (flaw)
    return { status: 'left', what: `${file}, line ${flaw.line}: ${flaw.message}.`, remedy: 'Correct the YAML.' };
  if (!state) return { status: 'left', what: `GitHub does not know ${file}.`, remedy: 'Turn Actions on.' };
  if (state.state !== 'active') {
    const remedy = `If it should run, enable it with \`gh workflow enable ${shellWord(file)}\`.`;
    return { status: 'left', what: `${file} is disabled, and stays so.`, remedy };
  }
  const listRuns = (since: number) => listAllRuns(api, file, { since }).catch(throwRefusal(`list the runs of ${file}`));
  const newest = await newestTimeOf(target, workflow, state, listRuns);
  if (!newest) return { status: 'current', what: `${file} has had no scheduled time.` };

  const { time, whyCurrent } = newest;
  const scheduledAt = isoTime(time);
  if (whyCurrent) return { status: 'current', scheduledAt, what: `${file} ${whyCurrent} ${scheduledAt}.` };
  const obstacle = obstacleToDispatch(workflow);
  if (obstacle) return { status: 'left', scheduledAt, ...obstacle };

  const late = `${formatDuration(Date.now() - time)} after ${scheduledAt}`;
  if (isDryRun) return { status: 'overdue', scheduledAt, what: `${file} would be dispatched, ${late}.` };
  const { name: ref } = await target.records.defaultBranch.orCheckedOut();
  const runUrl = await dispatchWorkflow(api, file, ref).catch(throwRefusal(`dispatch ${file}`));
  return { status: 'dispatched', scheduledAt, runUrl, what: `${file} was dispatched, ${late}.` };
}

function throwRefusal(doing: string): (error: unknown) => never {
  return (error) => {
    const { what, remedy } = apiRejection(error, doing, 'actions: write');
    const ofWorkflow =
      'On the default branch, give the workflow `workflow_dispatch:` with no required input, and enable it.';
    throw new Problem(what, httpStatusOf(error) === 422 ? ofWorkflow : remedy);
  };
}
