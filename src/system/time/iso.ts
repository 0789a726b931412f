// Every run formats its scheduled time. In UTC these functions need neither luxon nor `Intl`, which are slow to start.
import { minuteIn } from '../messages/index.js';

/** ISO 8601 in UTC, to the second. */
export function isoTime(time: number): string {
  return new Date(time).toISOString().replace(/\.\d+/, '');
}

export function dateIn(zone: string, time: number): string {
  return (zone === 'UTC' ? isoTime(time) : minuteIn(zone, time)).slice(0, 10);
}
