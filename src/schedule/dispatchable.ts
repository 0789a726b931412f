import { callsIn, type Workflow } from '../config/workflow.js';
import { listed, type ProblemDetails } from '../system/messages/index.js';
import { conditionsOf, cronsOfCall, isSkippedIfTimeIsDone, isSkippedOnDispatch } from './conditions.js';
import { callsThatCatchUp, catchesUp } from './declared.js';

/** Why `holdfast catch-up` must not or cannot dispatch a workflow that has `catch-up`. */
export function obstacleToDispatch(workflow: Workflow): ProblemDetails | undefined {
  const { file, on, jobs } = workflow;
  if (!on.events.includes('workflow_dispatch'))
    return { what: `${file} cannot be dispatched.`, remedy: 'Add `workflow_dispatch:` under `on`.' };
  const required = Object.entries(on.dispatchInputs).flatMap(([name, input]) =>
    input.required === true && input.default === undefined ? name : [],
  );
  if (required.length > 0)
    return {
      what: `${file} cannot be dispatched without ${listed(required)}.`,
      remedy: 'Give each input a `default`.',
    };

  const repeated = Object.keys(jobs).filter((id) => wouldRepeat(workflow, id));
  if (repeated.length > 0)
    return {
      what: `${file} also has work without \`catch-up\`, in ${listed(repeated)}, which a late cron would repeat.`,
      remedy: "Give that work `catch-up`, or an `if` that the output `changed` is 'true', or a workflow of its own.",
    };
  const skipped = callsThatCatchUp(workflow).find(({ place }) => isSkippedOnDispatch(conditionsOf(workflow, place)));
  if (!skipped) return undefined;
  return {
    what: `A dispatch of ${file} would skip job ${skipped.place.id}.`,
    remedy: "Add `|| github.event_name == 'workflow_dispatch'` to its `if`.",
  };
}

/** Whether a job of the workflow would do anything in a run whose time is done. Steps before Holdfast only set up. */
function wouldRepeat(workflow: Workflow, id: string): boolean {
  const calls = callsIn(workflow).filter(({ place }) => place.id === id);
  const guards = calls.filter((call) => catchesUp(call) && cronsOfCall(workflow, call)).map(({ place }) => place.step);
  const runs = (step?: number) => {
    const conditions = conditionsOf(workflow, { id, step });
    return !guards.includes(step) && !isSkippedIfTimeIsDone(conditions) && !isSkippedOnDispatch(conditions);
  };
  const steps = [...(workflow.jobs[id]?.steps.keys() ?? [])].slice(calls[0]?.place.step);
  return steps.length > 0 ? steps.some(runs) : runs();
}
