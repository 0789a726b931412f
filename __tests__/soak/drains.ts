import { cellsIn } from './cells.js';
import type { Call } from './platform.js';
import type { Project } from './project.js';
import { SERIES, siblingOf } from './queues.js';
import { recordBranches } from './record-rules.js';

/** How things stood as a drain began. */
export interface DrainStart extends Call {
  /** Of the branches that hold records. */
  tips: string[];
}

/** Also counts what the drain is about to meet, by the platform's word. */
export function noteStart(call: Call, { world: { remote }, platform, runs, tally }: Project): DrainStart {
  const { queue } = call;
  const sibling = siblingOf(queue);
  const last = platform.deliveries.findLast((delivery) => delivery.queue === queue);
  const isResting = platform.restsAround(call).length > 0;
  const meetings = {
    'under faults': true,
    'met a rest': isResting,
    'met a duplicate':
      !isResting && sibling && cellsIn(remote.read(`${queue}.jsonl`)).some(({ key }) => platform.has(sibling, key)),
    'met a stuck head': !isResting && queue === SERIES && last && /busy|no reply|dropped/.test(last.answer),
  };
  const isUnderFaults = runs.some(({ id }) => id === call.runId) || platform.limited.has(call.runId);
  for (const [meeting, holds] of Object.entries(meetings)) if (holds && isUnderFaults) tally.add('drains', meeting);
  return { ...call, tips: recordBranches(remote).map((branch) => remote.tip(branch)) };
}
