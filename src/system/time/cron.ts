import { Cron } from 'croner';
import { messageOf, UsageError } from '../messages/index.js';
import { DAY, HOUR, MINUTE, SECOND } from './duration.js';

/** The number of values in each of a cron's five fields. */
const FIELD_SIZES = [60, 24, 31, 12, 7];
const CRONER_ONLY = /[@#+]|(?<![a-z])(LW?|W)(?![a-z])/i;

/** One entry of a workflow's `on.schedule`. Without `timezone` it is in UTC. */
export interface CronEntry {
  cron: string;
  timezone?: string;
}

/** The newest tick at or before `time`, if there is one. */
export function lastTick(entries: CronEntry[], time: number): number | undefined {
  const justAfter = new Date(Math.floor(time / MINUTE) * MINUTE + SECOND);
  const ticks = entries.flatMap((entry) => parse(entry).previousRuns(1, justAfter).map(Number));
  return ticks.length > 0 ? Math.max(...ticks) : undefined;
}

/** The first tick after `time`, if there is one. */
export function nextTick(entries: CronEntry[], time: number): number | undefined {
  const ticks = entries.flatMap((entry) => parse(entry).nextRun(new Date(time))?.getTime() ?? []);
  return ticks.length > 0 ? Math.min(...ticks) : undefined;
}

export function isTick(entries: CronEntry[], time: number): boolean {
  return lastTick(entries, time) === time;
}

/** Neither the order of the entries nor the spaces in a cron make a difference. */
export function areSameCrons(some: CronEntry[], others: CronEntry[]): boolean {
  const textOf = (entries: CronEntry[]) =>
    [...new Set(entries.map(({ cron, timezone = 'UTC' }) => [...fieldsOf(cron), timezone].join(' ')))].sort().join();
  return textOf(some) === textOf(others);
}

/** The ticks after `from`, up to and including `until`. */
export function ticksBetween(entries: CronEntry[], from: number, until: number): number[] {
  const ticks = new Set<number>();
  for (const cron of entries.map(parse)) {
    for (let tick = cron.nextRun(new Date(from)); tick && +tick <= until; tick = cron.nextRun(tick)) ticks.add(+tick);
  }
  return [...ticks].sort((one, other) => one - other);
}

/** The longest time between two ticks, so that a weekday job is not reported as missing on a Sunday. */
export function longestGap(entries: CronEntry[], around: number): number {
  const after = (time: number) => nextTick(entries, time) ?? Infinity;
  const start = around - 8 * DAY;
  let longest = 0;
  // Start from the previous tick, so that a long gap which had already begun is counted.
  let time = lastTick(entries, start) ?? after(start);
  for (let seen = 0; Number.isFinite(time) && (time < around || seen < 3); seen++) {
    const next = after(time);
    longest = Math.max(longest, next - time);
    // Skipping an hour ahead saves thousands of ticks, and shortens the next gap by an hour at most.
    time = Math.max(next, time + HOUR);
  }
  return Number.isFinite(longest) && longest > 0 ? longest : 366 * DAY;
}

const parsedEntries = new WeakMap<CronEntry, Cron>();

function parse(entry: CronEntry): Cron {
  const parsed = parsedEntries.get(entry) ?? parseAfresh(entry);
  parsedEntries.set(entry, parsed);
  return parsed;
}

function parseAfresh({ cron, timezone }: CronEntry): Cron {
  try {
    if (CRONER_ONLY.test(cron)) throw new Error('GitHub takes five fields of numbers, names and `* , - /`');
    const zone = timezone ? { timezone } : { utcOffset: 0 };
    // `sloppyRanges` allows a step such as 20/15, which GitHub's documentation shows.
    const parsed = new Cron(withShortSteps(cron), { ...zone, mode: '5-part', sloppyRanges: true });
    parsed.nextRun();
    return parsed;
  } catch (error) {
    throw new UsageError(`The schedule "${cron}" cannot be read (${messageOf(error)}).`, 'Correct the cron.');
  }
}

/** Croner refuses a step that is longer than its field, as in "every 48 hours". It means the first value only. */
function withShortSteps(cron: string): string {
  const shorten = (field: string, index: number) =>
    field.replace(/(?<=\/)\d+/g, (step) => String(Math.min(Number(step), FIELD_SIZES[index] ?? 1)));
  return fieldsOf(cron).map(shorten).join(' ');
}

function fieldsOf(cron: string): string[] {
  return cron.trim().split(/\s+/);
}
