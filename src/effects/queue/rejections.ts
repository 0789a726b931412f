// Why a drain gives a row up without asking the platform.
import { formatDuration } from '../../time/duration.js';
import { resolveCommand } from '../resolve.js';
import type { QueueProgress } from './progress.js';
import type { Queue } from './queue.js';
import { inWords, mayHaveGone } from './rows.js';

export function staleness({ fresh }: Queue): string {
  return `it is stale: \`${fresh?.field}\` is more than ${formatDuration(fresh?.within ?? 0)} ago`;
}

/** Undefined unless the id is new, and another spelling of it is recorded here or may have gone out in its group. */
export function respelling(id: string, queue: Queue, { history, group }: QueueProgress): string | undefined {
  const now = Date.now();
  for (const [name, recorded] of history.has(id) ? [] : [[queue.name, history] as const, ...group]) {
    const other = recorded.otherSpellingOf(id, now);
    if (other === undefined) continue;
    const state = recorded.stateOf(other, now);
    if (recorded !== history && !mayHaveGone(state)) continue;
    const status = `${inWords(state.status)}${recorded === history ? '' : ` in ${name}`}`;
    const remedy = `if it is another row, run \`${resolveCommand(queue.name, id, 'pending')}\``;
    return `its id is only a respelling of ${other}, which is ${status}; ${remedy}`;
  }
  return undefined;
}
