// With `catch-up`, the first job chooses the time that it runs for, and the second job records it.
import { newId } from '../../config/run-identity.js';
import { doneTimes, newTimeRow, type TimeRow } from '../../records/times.js';
import { isRecorded, type Schedule, type Undone } from '../../schedule/owed.js';
import { isTick } from '../../system/time/cron.js';
import { MINUTE } from '../../system/time/duration.js';
import { isoTime } from '../../system/time/iso.js';
import type { Start } from '../phases.js';
import type { Run } from '../request.js';

/** For the first job: a result that waits has done its time, although nothing records that yet. */
export function withWaitingTimes({ target }: Run, { waiting = [] }: Start, schedule: Schedule, rows: TimeRow[]) {
  const all = [...rows];
  for (const { scheduledAt: at, skipped, failure, withheld } of waiting.map(({ account }) => account)) {
    if (!at || skipped || failure?.until || !isTick(schedule.crons, Date.parse(at))) continue;
    const settled = isoTime(isRecorded(schedule.crons, all) ? 0 : Date.parse(at) - MINUTE);
    const event = failure || withheld?.length ? 'failed' : 'done';
    all.push(newTimeRow(target.identity, newId(target.identity), { event, at, settled, ...schedule }));
  }
  return all;
}

/**
 * For the second job: the time that the result was made for, if the job could have owed that time. A result that names
 * no time is for `ownTime`, and a first job that has left no result was at the oldest time that is owed.
 */
export function claimedTime(
  { result }: Start,
  { crons }: Schedule,
  { undone, rows }: { undone: Undone; rows: TimeRow[] },
  now: number,
  ownTime?: number,
) {
  if (!result) return undone.times.find(({ isMissed }) => !isMissed)?.time;
  const { scheduledAt } = result.account;
  const time = scheduledAt ? Date.parse(scheduledAt) : ownTime;
  const mayBeOwed =
    time !== undefined &&
    time <= now &&
    (time > undone.settled || time === ownTime || (result.hasLanded && doneTimes(rows).includes(time)));
  return mayBeOwed && isTick(crons, time) ? time : undefined;
}
