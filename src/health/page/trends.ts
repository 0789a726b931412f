import { ledgerJobs } from '../../records/ledger.js';
import { DAY } from '../../system/time/duration.js';
import { type Day, dayOf, formatTime } from '../../system/time/time.js';
import type { CheckContext } from '../check-context.js';
import { producedIn } from '../checks/output.js';
import { readEndings } from '../endings.js';
import { lagByDay } from './lag.js';

export const DAYS_SHOWN = 30;

export interface Series {
  title: string;
  /** One for each of `Trends.days`. Undefined where it cannot be told. */
  values: (number | undefined)[];
}

export interface Trends {
  days: string[];
  /** Counts by job, then by stage. */
  failures: Map<string, Map<string, number>>;
  /** Jobs whose ledger cannot be read, and those for which GitHub could not be asked. */
  unreadable: string[];
  incomplete: string[];
  /** `last` is the latest day that had any, however long ago. */
  output: (Series & { last: { day: string; amount: number } })[];
  /** In milliseconds. */
  lag: Series[];
}

export async function readTrends(context: CheckContext, jobs: string[]): Promise<Trends> {
  const { timezone, queues } = context.config;
  const days: Day[] = [dayOf(context.now, timezone)];
  while (days.length < DAYS_SHOWN) days.unshift(dayOf((days[0] as Day).start - DAY / 2, timezone));
  const dateOf = (time: number) => formatTime(time, timezone).slice(0, 10);
  const trends: Trends = {
    days: days.map(({ start }) => dateOf(start)),
    failures: new Map(),
    unreadable: [],
    incomplete: [],
    output: [],
    lag: [],
  };

  for (const job of jobs) {
    const endings = await readEndings(context, job).catch(() => undefined);
    if (!endings?.isComplete) trends[endings ? 'incomplete' : 'unreadable'].push(job);
    const stages = new Map<string, number>();
    for (const { time, stage = 'unrecorded' } of endings?.failed ?? [])
      if (time >= (days[0] as Day).start) stages.set(stage, (stages.get(stage) ?? 0) + 1);
    if (stages.size > 0) trends.failures.set(job, stages);
  }

  for (const job of ledgerJobs(await context.records())) {
    const counts = new Map<string, Map<string, number>>();
    let day: Day & { date: string } = { start: 0, end: 0, date: '' };
    for (const row of await context.ledger(job).catch(() => [])) {
      const time = Date.parse(row.timestamp);
      if (time >= day.end) day = { ...dayOf(time, timezone), date: dateOf(time) };
      for (const [name, amount] of producedIn(row)) {
        const byDate = counts.get(name) ?? new Map<string, number>();
        counts.set(name, byDate.set(day.date, (byDate.get(day.date) ?? 0) + amount));
      }
    }
    // A count that has gone quiet still gets its chart: the empty one is the one to see.
    for (const [name, byDate] of counts) {
      const [date, amount] = [...byDate].at(-1) as [string, number];
      const values = trends.days.map((shown) => byDate.get(shown) ?? 0);
      trends.output.push({ title: `${job}: ${name}`, values, last: { day: date, amount } });
    }
  }

  const timed = Object.keys(queues).filter((name) => queues[name]?.enabled && queues[name]['not-before']);
  for (const title of timed) trends.lag.push({ title, values: await lagByDay(context, title, days) });
  return trends;
}
