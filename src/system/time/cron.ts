import { Cron } from 'croner';
import { messageOf, UsageError } from '../messages/index.js';
import { DAY, HOUR } from './duration.js';

/** How many values each of the five fields has. */
const FIELD_SIZES = [60, 24, 31, 12, 7];
const CRONER_ONLY = /[@#+]|(?<![a-z])(LW?|W)(?![a-z])/i;

interface Entry {
  cron: string;
  timezone?: string;
}

/** The ticks of several entries together, from `from` until `until`. */
export function ticksBetween(entries: Entry[], from: number, until: number): number[] {
  const ticks = new Set<number>();
  for (const cron of entries.map(parse)) {
    for (let tick = cron.nextRun(new Date(from)); tick && +tick <= until; tick = cron.nextRun(tick)) ticks.add(+tick);
  }
  return [...ticks].sort((one, other) => one - other);
}

/** The longest that a schedule rests, so that a weekday job is not missed on a Sunday. */
export function longestGap(entries: Entry[], around: number): number {
  const crons = entries.map(parse);
  const after = (time: number) => Math.min(...crons.map((cron) => cron.nextRun(new Date(time))?.getTime() ?? Infinity));
  const start = new Date(around - 8 * DAY);
  // From the tick before, so that a long rest which is under way counts.
  const before = crons.flatMap((cron) => cron.previousRuns(1, start)).map(Number);
  let longest = 0;
  let time = before.length > 0 ? Math.max(...before) : after(+start);
  for (let seen = 0; Number.isFinite(time) && (time < around || seen < 3); seen++) {
    const next = after(time);
    longest = Math.max(longest, next - time);
    // Striding over a busy stretch shortens the next gap by an hour at most, and saves thousands of ticks.
    time = Math.max(next, time + HOUR);
  }
  return Number.isFinite(longest) && longest > 0 ? longest : 366 * DAY;
}

function parse({ cron, timezone }: Entry): Cron {
  try {
    if (CRONER_ONLY.test(cron)) throw new Error('GitHub takes five fields of numbers, names and `* , - /`');
    const zone = timezone ? { timezone } : { utcOffset: 0 };
    // A sloppy range is one such as 20/15, which GitHub's own documentation shows.
    const parsed = new Cron(withShortSteps(cron), { ...zone, mode: '5-part', sloppyRanges: true });
    parsed.nextRun();
    return parsed;
  } catch (error) {
    throw new UsageError(`The schedule "${cron}" cannot be read (${messageOf(error)}).`, 'Correct it in the workflow.');
  }
}

/** A step that is longer than its field, as in "every 48 hours", means the first value alone. Croner refuses it. */
function withShortSteps(cron: string): string {
  const shorten = (field: string, index: number) =>
    field.replace(/(?<=\/)\d+/g, (step) => String(Math.min(Number(step), FIELD_SIZES[index] ?? 1)));
  return cron.trim().split(/\s+/).map(shorten).join(' ');
}
