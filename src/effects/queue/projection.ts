import { dayOf, timeOnDay } from '../../time/time.js';
import { dailyAllowance, drainOrder, isDue, isStale, type QueueRow, type Usage } from './plan.js';
import type { Queue } from './queue.js';

/**
 * When each pending row would go out if every drain went well, found by playing the drains through in turn.
 * Without slots the job is taken to drain all the time. Other queues' use of a shared budget is known for today only.
 */
export function projectSendTimes(rows: QueueRow[], queue: Queue, usage: Usage, now: number): Map<QueueRow, number> {
  const zone = queue.layout.timezone;
  const openDay = (time: number, used: Usage) => {
    const span = dayOf(time, zone);
    const slots = queue.slots.map((slot) => timeOnDay(span, slot, zone)).sort((one, other) => one - other);
    return { end: span.end, slots, room: dailyAllowance(queue, used) };
  };
  const hasSlots = queue.slots.length > 0;
  const perRun = (hasSlots && queue['per-run']) || Number.POSITIVE_INFINITY;

  const projected = new Map<QueueRow, number>();
  let lanes = lanesOf(rows);
  let day = openDay(now, usage);
  for (let time = now; lanes.length > 0; ) {
    time = Math.max(time, Math.min(...lanes.map((lane) => lane.at(-1)?.notBefore ?? 0)));
    if (time >= day.end) day = openDay(time, { queue: 0, shared: 0 });
    const slot = hasSlots ? day.slots.find((next) => next >= time) : time;
    if (slot === undefined || day.room === 0) {
      time = day.end;
      continue;
    }
    let batch = Math.min(day.room, perRun);
    for (const lane of lanes) {
      for (let row = lane.at(-1); row && batch > 0 && isDue(row, slot); row = lane.at(-1)) {
        projected.set(row, slot);
        lane.pop();
        // A stale row is rejected instead, and takes no room.
        if (!isStale(row, queue, slot)) [batch, day.room] = [batch - 1, day.room - 1];
      }
    }
    lanes = lanes.filter((lane) => lane.length > 0);
    time = slot + 1;
  }
  return projected;
}

/** The drain order, split by attempts. Within a lane rows fall due in turn, and the next one stands last. */
function lanesOf(rows: QueueRow[]): QueueRow[][] {
  const lanes: QueueRow[][] = [];
  for (const row of drainOrder(rows)) {
    const lane = lanes.at(-1);
    if (lane?.[0]?.state.attempts === row.state.attempts) lane.push(row);
    else lanes.push([row]);
  }
  return lanes.map((lane) => lane.reverse());
}
