import TinyQueue from 'tinyqueue';
import { isWithin, nextOpening } from '../../system/time/hours.js';
import { dayOf, timeOnDay } from '../../system/time/time.js';
import { currentBackoff } from '../history.js';
import { dailyAllowance, drainOrder, isDue, isStale } from './plan.js';
import { backoffsOf, type QueueProgress, type Usage } from './progress.js';
import type { Queue } from './queue.js';
import type { QueueRow } from './rows.js';

/**
 * Simulates successful drains to find when each pending row would be sent. A queue without slots is assumed to be
 * drained continuously. What other queues take from a shared budget is known for today only.
 */
export function projectSendTimes(
  rows: QueueRow[],
  queue: Queue,
  progress: QueueProgress,
  now: number,
): Map<QueueRow, number> {
  const { hours, layout } = queue;
  const clocks = queue.slots.filter((slot) => isWithin(hours, slot));
  const openDay = (time: number, used: Usage) => {
    const span = dayOf(time, layout.timezone);
    const slots = clocks.map((clock) => timeOnDay(span, clock, layout.timezone)).sort((one, other) => one - other);
    return { end: span.end, slots, room: dailyAllowance(queue, used) };
  };
  const hasSlots = clocks.length > 0;
  const perRun = (hasSlots && queue['per-run']) || Number.POSITIVE_INFINITY;

  const ranked = drainOrder(rows, queue).map((row, rank) => ({ row, rank }));
  // Latest first, so that `pop` takes the next row to fall due.
  const coming = ranked.toSorted((one, other) => (other.row.notBefore ?? 0) - (one.row.notBefore ?? 0));
  const due = new TinyQueue<(typeof ranked)[number]>([], (one, other) => one.rank - other.rank);
  const projected = new Map<QueueRow, number>();
  const backoff = currentBackoff(backoffsOf(progress), now);
  let day = openDay(now, progress.usage);
  for (let time = backoff ? Date.parse(backoff.until) : now; projected.size < ranked.length; ) {
    if (due.length === 0) time = Math.max(time, coming.at(-1)?.row.notBefore ?? 0);
    if (!hasSlots) time = nextOpening(hours, time, layout.timezone);
    if (time >= day.end) day = openDay(time, { queue: 0, shared: 0 });
    const slot = hasSlots ? day.slots.find((next) => next >= time) : time;
    if (slot === undefined || day.room === 0) {
      time = day.end;
      continue;
    }
    for (let next = coming.at(-1); next && isDue(next.row, slot); next = coming.at(-1)) {
      due.push(next);
      coming.pop();
    }
    for (let batch = Math.min(day.room, perRun); batch > 0; ) {
      const row = due.pop()?.row;
      if (!row) break;
      projected.set(row, slot);
      // A stale row is rejected, so it does not count towards the limits.
      if (!isStale(row, queue, slot)) [batch, day.room] = [batch - 1, day.room - 1];
    }
    time = slot + 1;
  }
  return projected;
}
