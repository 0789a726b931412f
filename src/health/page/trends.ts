import { readProgress } from '../../effects/queue/progress.js';
import { findQueue } from '../../effects/queue/queue.js';
import { parseQueueFile } from '../../effects/queue/queue-file.js';
import { withStates } from '../../effects/queue/rows.js';
import { IMPORTED, readEvents } from '../../records/events.js';
import { ledgerJobs } from '../../records/ledger.js';
import { type Day, dayOf, formatTime } from '../../system/time/time.js';
import type { Item } from '../../tables/items.js';
import type { CheckContext } from '../check-context.js';
import { producedIn } from '../checks/output.js';
import { backlogOf, lagOf } from '../checks/queue.js';
import { readFailedRuns } from '../failed-runs.js';
import { filesOf } from '../queue-state.js';
import { daysShown } from '../timetable.js';

export interface Series {
  title: string;
  /** One value for each of `Trends.days`, or undefined where the value is unknown. */
  values: (number | undefined)[];
}

export interface Trends {
  days: string[];
  /** Counts by job, then by stage. */
  failures: Map<string, Map<string, number>>;
  /** Jobs whose ledger cannot be read. */
  unreadable: string[];
  /** Jobs whose runs could not be fetched from GitHub. */
  incomplete: string[];
  /** `last` is what the latest run with any output reported, even if its day is too old to be shown. */
  output: (Series & { last: { day: string; amount: number } })[];
  /** In milliseconds. */
  lag: Series[];
}

export async function readTrends(context: CheckContext, jobs: { job: string }[]): Promise<Trends> {
  const { timezone, queues } = context.config;
  const days = daysShown(context);
  const dateOf = (time: number) => formatTime(time, timezone).slice(0, 10);
  const trends: Trends = {
    days: days.map(({ start }) => dateOf(start)),
    failures: new Map(),
    unreadable: [],
    incomplete: [],
    output: [],
    lag: [],
  };

  for (const { job } of jobs) {
    const history = await readFailedRuns(context, job).catch(() => undefined);
    if (!history?.isComplete) trends[history ? 'incomplete' : 'unreadable'].push(job);
    const stages = new Map<string, number>();
    const red = history?.red.map((run) => ({ ...run, stage: 'checks' })) ?? [];
    for (const { time, stage = 'unrecorded' } of [...(history?.failed ?? []), ...red])
      if (time >= (days[0] as Day).start) stages.set(stage, (stages.get(stage) ?? 0) + 1);
    if (stages.size > 0) trends.failures.set(job, stages);
  }

  for (const job of ledgerJobs(await context.records())) {
    const counts = new Map<string, Map<string, number>>();
    const lasts = new Map<string, { day: string; amount: number }>();
    let day: Day & { date: string } = { start: 0, end: 0, date: '' };
    for (const row of await context.ledger(job).catch(() => [])) {
      const time = Date.parse(row.timestamp);
      if (time >= day.end) day = { ...dayOf(time, timezone), date: dateOf(time) };
      for (const [name, amount] of producedIn(row)) {
        const byDate = counts.get(name) ?? new Map<string, number>();
        counts.set(name, byDate.set(day.date, (byDate.get(day.date) ?? 0) + amount));
        lasts.set(name, { day: day.date, amount });
      }
    }
    // A count with no recent output still gets a chart, because an empty chart is what reveals the problem.
    for (const [name, last] of lasts) {
      const values = trends.days.map((shown) => counts.get(name)?.get(shown) ?? 0);
      trends.output.push({ title: `${job}: ${name}`, values, last });
    }
  }

  const timed = Object.keys(queues).filter((name) => queues[name]?.enabled && queues[name]['not-before']);
  for (const title of timed) trends.lag.push({ title, values: await lagByDay(context, title, days) });
  return trends;
}

/**
 * How late a queue's oldest due row was at the end of each day. Rows come from that day's commit, and their status from
 * the events up to then, so that editing the queue today does not change a past day.
 */
async function lagByDay(context: CheckContext, name: string, days: Day[]): Promise<(number | undefined)[]> {
  const queue = findQueue(context.config, name);
  const records = await context.records();
  let parsed: { version: string; items: Item[] } | undefined;

  const lagAt = async (time: number): Promise<number> => {
    const moment = time < context.now ? await context.earlier(time) : context;
    const entries = moment ? await filesOf(moment, queue) : new Map();
    const version = JSON.stringify([...entries]);
    if (parsed?.version !== version)
      parsed = { version, items: (await parseQueueFile(context.inputs.repo, entries, queue)).items };
    // An imported row was sent before the import, by another system, so its event counts on every day.
    const eventsUntil = async (scope: string) =>
      (await readEvents(records, scope)).filter(
        ({ timestamp, reason }) => reason === IMPORTED || Date.parse(timestamp) <= time,
      );
    const [oldest] = backlogOf(withStates(parsed.items, await readProgress(eventsUntil, queue, time), time), time);
    return oldest ? lagOf(oldest, queue, time) : 0;
  };
  const lags: (number | undefined)[] = [];
  for (const { end } of days) lags.push(await lagAt(Math.min(end, context.now)).catch(() => undefined));
  return lags;
}
