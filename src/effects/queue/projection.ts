import { type Day, dayOf, timeOnDay } from '../../records/time.js';
import { dailyAllowance, drainOrder, isStale, type Row, type Usage } from './plan.js';
import type { Queue } from './queue.js';

interface BookedDay extends Day {
  room: number;
  slots: { time: number; room: number }[];
}

/**
 * When each pending row would go out if every drain went well, from its place in the drain order, the slots and the
 * limits. Without slots the job is taken to drain all the time. Other queues' use of a shared budget is known for today only.
 */
export function projectSendTimes(rows: Row[], queue: Queue, usage: Usage, now: number): Map<Row, number> {
  const zone = queue.layout.timezone;
  const days = new Map<number, BookedDay>();
  let day: BookedDay | undefined;
  const dayAround = (time: number): BookedDay => {
    if (day && day.start <= time && time < day.end) return day;
    const span = dayOf(time, zone);
    const times = queue.slots.map((slot) => timeOnDay(span, slot, zone)).sort((one, other) => one - other);
    day = days.get(span.start) ?? {
      ...span,
      room: dailyAllowance(queue, span.start <= now ? usage : { queue: 0, shared: 0 }),
      slots: times.map((slot) => ({ time: slot, room: queue['per-run'] ?? Number.POSITIVE_INFINITY })),
    };
    days.set(span.start, day);
    return day;
  };

  const projected = new Map<Row, number>();
  let cursor = { time: now, attempts: 0 };
  for (const row of drainOrder(rows)) {
    // Among rows with equal attempts the order is by time, so none goes before the one ahead of it.
    const { attempts } = row.standing;
    let time = Math.max(cursor.attempts === attempts ? cursor.time : now, row.notBefore ?? 0);
    for (;;) {
      const today = dayAround(time);
      const slot =
        queue.slots.length === 0 ? { time, room: 1 } : today.slots.find((next) => next.time >= time && next.room > 0);
      time = slot && today.room > 0 ? slot.time : today.end;
      if (!slot || today.room <= 0) continue;
      // A stale row is rejected instead, and takes no room.
      if (!isStale(row, queue, time)) [slot.room, today.room] = [slot.room - 1, today.room - 1];
      break;
    }
    projected.set(row, time);
    cursor = { time, attempts };
  }
  return projected;
}
