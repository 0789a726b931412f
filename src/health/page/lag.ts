import { readProgress } from '../../effects/queue/progress.js';
import { findQueue } from '../../effects/queue/queue.js';
import { parseQueueFile } from '../../effects/queue/queue-file.js';
import { withStates } from '../../effects/queue/rows.js';
import { IMPORTED, readEvents } from '../../records/events.js';
import type { Day } from '../../system/time/time.js';
import type { Item } from '../../tables/items.js';
import type { CheckContext } from '../check-context.js';
import { backlogOf, lagOf } from '../checks/queue.js';
import { filesOf } from '../queue-state.js';

/**
 * How late a queue's oldest due row was at the end of each day. The rows come from that day's commit and their status
 * from the events up to then, so that nothing which is done to the queue today changes a past day.
 */
export async function lagByDay(context: CheckContext, name: string, days: Day[]): Promise<(number | undefined)[]> {
  const queue = findQueue(context.config, name);
  const records = await context.records();
  let parsed: { version: string; items: Item[] } | undefined;

  const lagAt = async (time: number): Promise<number> => {
    const moment = time < context.now ? await context.earlier(time) : context;
    const entries = moment ? await filesOf(moment, queue) : new Map();
    const version = JSON.stringify([...entries]);
    if (parsed?.version !== version)
      parsed = { version, items: (await parseQueueFile(context.inputs.repo, entries, queue)).items };
    // A row that was imported had gone out before, from some other queue than this one.
    const eventsUntil = async (scope: string) =>
      (await readEvents(records, scope)).filter(
        ({ timestamp, reason }) => reason === IMPORTED || Date.parse(timestamp) <= time,
      );
    const [oldest] = backlogOf(withStates(parsed.items, await readProgress(eventsUntil, queue, time), time), time);
    return oldest ? lagOf(oldest, queue, time) : 0;
  };
  const lags: (number | undefined)[] = [];
  for (const { end } of days) lags.push(await lagAt(Math.min(end, context.now)).catch(() => undefined));
  return lags;
}
