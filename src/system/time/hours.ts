import { dayOf, formatTime, timeOnDay } from './time.js';

/** A daily window from one `HH:MM` until just before another. It crosses midnight if `to` is before `from`. */
export interface Hours {
  from: string;
  to: string;
}

export function clockAt(time: number, zone: string): string {
  return formatTime(time, zone).slice(11, 16);
}

/** In this file, undefined `hours` mean the whole day. */
export function isWithin(hours: Hours | undefined, clock: string): boolean {
  if (!hours) return true;
  const { from, to } = hours;
  return from < to ? clock >= from && clock < to : clock >= from || clock < to;
}

/** Returns `time` itself if it is within the hours. */
export function nextOpening(hours: Hours | undefined, time: number, zone: string): number {
  if (!hours || isWithin(hours, clockAt(time, zone))) return time;
  // On the day that the clocks go forward, a short window may be skipped entirely.
  return nextOpening(hours, nextTimeAt(hours.from, time, zone), zone);
}

export function timeOutside(hours: Hours | undefined, start: number, end: number, zone: string): number {
  if (!hours || start >= end) return 0;
  const opening = nextOpening(hours, start, zone);
  return Math.min(opening, end) - start + timeOutside(hours, nextTimeAt(hours.to, opening, zone), end, zone);
}

function nextTimeAt(clock: string, after: number, zone: string): number {
  const day = dayOf(after, zone);
  const today = timeOnDay(day, clock, zone);
  return today > after ? today : timeOnDay(dayOf(day.end, zone), clock, zone);
}
