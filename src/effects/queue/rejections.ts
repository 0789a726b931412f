// Why a drain gives a row up without asking the platform.

import { formatDuration } from '../../system/time/duration.js';
import type { LookAlike } from './look-alikes.js';
import type { QueueProgress } from './progress.js';
import type { Queue } from './queue.js';
import { inWords } from './rows.js';

export function staleness({ fresh }: Queue): string {
  return `it is stale: \`${fresh?.field}\` is more than ${formatDuration(fresh?.within ?? 0)} ago`;
}

/** A look-alike stays rejected until a person has said whether it is the same row. */
export function resemblance({ like, why, queue: other }: LookAlike, queue: Queue, progress: QueueProgress): string {
  const history = progress.group.get(other ?? '') ?? progress.history;
  const status = inWords(history.stateOf(like, Date.now()).status);
  return `${why} ${like}, which is ${status}${other && other !== queue.name ? ` in ${other}` : ''}`;
}
