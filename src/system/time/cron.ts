import { Cron } from 'croner';
import { messageOf, UsageError } from '../messages/index.js';
import { DAY, HOUR } from './duration.js';

/** The number of values in each of a cron's five fields. */
const FIELD_SIZES = [60, 24, 31, 12, 7];
const CRONER_ONLY = /[@#+]|(?<![a-z])(LW?|W)(?![a-z])/i;

interface Entry {
  cron: string;
  timezone?: string;
}

export function ticksBetween(entries: Entry[], from: number, until: number): number[] {
  const ticks = new Set<number>();
  for (const cron of entries.map(parse)) {
    for (let tick = cron.nextRun(new Date(from)); tick && +tick <= until; tick = cron.nextRun(tick)) ticks.add(+tick);
  }
  return [...ticks].sort((one, other) => one - other);
}

/** The longest time between two ticks, so that a weekday job is not reported as missing on a Sunday. */
export function longestGap(entries: Entry[], around: number): number {
  const crons = entries.map(parse);
  const after = (time: number) => Math.min(...crons.map((cron) => cron.nextRun(new Date(time))?.getTime() ?? Infinity));
  const start = new Date(around - 8 * DAY);
  // Start from the previous tick, so that a long gap which had already begun is counted.
  const before = crons.flatMap((cron) => cron.previousRuns(1, start)).map(Number);
  let longest = 0;
  let time = before.length > 0 ? Math.max(...before) : after(+start);
  for (let seen = 0; Number.isFinite(time) && (time < around || seen < 3); seen++) {
    const next = after(time);
    longest = Math.max(longest, next - time);
    // Skipping an hour ahead saves thousands of ticks, and shortens the next gap by an hour at most.
    time = Math.max(next, time + HOUR);
  }
  return Number.isFinite(longest) && longest > 0 ? longest : 366 * DAY;
}

function parse({ cron, timezone }: Entry): Cron {
  try {
    if (CRONER_ONLY.test(cron)) throw new Error('GitHub takes five fields of numbers, names and `* , - /`');
    const zone = timezone ? { timezone } : { utcOffset: 0 };
    // `sloppyRanges` allows a step such as 20/15, which GitHub's documentation shows.
    const parsed = new Cron(withShortSteps(cron), { ...zone, mode: '5-part', sloppyRanges: true });
    parsed.nextRun();
    return parsed;
  } catch (error) {
    throw new UsageError(
      `The schedule "${cron}" cannot be read (${messageOf(error)}).`,
      'Correct the cron in the workflow.',
    );
  }
}

/** Croner refuses a step that is longer than its field, as in "every 48 hours". It means the first value only. */
function withShortSteps(cron: string): string {
  const shorten = (field: string, index: number) =>
    field.replace(/(?<=\/)\d+/g, (step) => String(Math.min(Number(step), FIELD_SIZES[index] ?? 1)));
  return cron.trim().split(/\s+/).map(shorten).join(' ');
}
