import type { Target } from '../../destinations/destination.js';
import { log, UsageError } from '../../system/messages/index.js';
import { type CurrentRows, readCurrentRows } from './current-rows.js';
import type { Queue } from './queue.js';
import { parseQueueFile } from './queue-file.js';

/** By the branch's tip too, so that a run which began earlier, or is run again, stops when it is told to. */
export async function isTurnedOff({ records, source }: Target, { name, enabled }: Queue): Promise<boolean> {
  return !enabled || (await records.config.switchAt(source.tip, ['queues', name, 'enabled'], true)) === false;
}

/** A queue and its rows, as of the last fetch. One that is off may well have a file that is missing or half repaired. */
export async function openQueue(target: Target, configured: Queue): Promise<{ queue: Queue; file: CurrentRows }> {
  const queue = { ...configured, enabled: !(await isTurnedOff(target, configured)) };
  const file = await readCurrentRows(target, queue).catch(async (error) => {
    if (queue.enabled || !(error instanceof UsageError)) throw error;
    log.warn(error.what);
    return { ...(await parseQueueFile(target.repo, new Map(), queue)), onBranch: new Map() };
  });
  return { queue, file };
}
