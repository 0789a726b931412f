// A schedule that ends owes no past, but the times that it owed must not vanish without a word.
import { currentRow, type TimeRow } from '../records/times.js';
import { listed, log } from '../system/messages/index.js';
import { isoTime } from '../system/time/iso.js';
import { isRecorded, type Schedule, type Undone, undoneTimes } from './owed.js';

export function warnOfChange({ crons, catchUp }: Schedule, rows: TimeRow[], { newest }: Undone, now: number): void {
  if (!isRecorded(crons, rows)) warnOfDroppedTimes('The cron has changed', rows, now);
  else if (catchUp === 'latest' && currentRow(rows)?.catchUp !== 'latest')
    warnOfDroppedTimes('`catch-up` is now `latest`', rows, newest - 1);
}

export function warnOfDroppedTimes(cause: string, rows: TimeRow[], until: number): void {
  const former = currentRow(rows);
  const dropped = former ? undoneTimes(former, rows, until).times.map(({ time }) => isoTime(time)) : [];
  if (dropped.length > 0) log.warn(`${cause}, so these times will not be run: ${listed(dropped, 5)}.`);
}
