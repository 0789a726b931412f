import { findQueue } from '../../effects/queue/queue.js';
import { IMPORTED } from '../../state/events.js';
import { ledgerJobs } from '../../state/ledger.js';
import { DAY, HOUR } from '../../time/duration.js';
import { type Day, dayOf, formatTime } from '../../time/time.js';
import type { CheckContext } from '../check-context.js';
import { producedIn } from '../checks/output.js';
import { lagOf } from '../checks/queue.js';
import { queueState } from '../queue-state.js';

export const DAYS_SHOWN = 30;

export interface Series {
  title: string;
  unit: string;
  /** One for each of `Trends.days`. */
  values: number[];
}

export interface Trends {
  days: string[];
  /** Counts by job, then by stage. */
  failures: Map<string, Map<string, number>>;
  output: Series[];
  lag: Series[];
}

/** What cannot be read is left out: the checks above the charts say so. */
export async function readTrends(context: CheckContext): Promise<Trends> {
  const { timezone, queues } = context.config;
  const days: Day[] = [dayOf(context.now, timezone)];
  while (days.length < DAYS_SHOWN) days.unshift(dayOf((days[0] as Day).start - DAY / 2, timezone));
  const dates = days.map(({ start }) => formatTime(start, timezone).slice(0, 10));
  const trends: Trends = { days: dates, failures: new Map(), output: [], lag: [] };

  for (const job of ledgerJobs(await context.records())) {
    const stages = new Map<string, number>();
    const counts = new Map<string, number[]>();
    for (const row of await context.ledger(job).catch(() => [])) {
      const time = Date.parse(row.timestamp);
      const day = days.findIndex(({ start, end }) => time >= start && time < end);
      if (!row.ok && day >= 0) stages.set(row.stage, (stages.get(row.stage) ?? 0) + 1);
      // A count that has gone quiet still gets its chart: the empty one is the one to see.
      for (const [name, amount] of producedIn(row)) {
        const values = counts.get(name) ?? days.map(() => 0);
        if (day >= 0) values[day] = (values[day] ?? 0) + amount;
        counts.set(name, values);
      }
    }
    if (stages.size > 0) trends.failures.set(job, stages);
    for (const [name, values] of counts) trends.output.push({ title: `${job}: ${name}`, unit: '', values });
  }

  for (const queue of Object.keys(queues).map((name) => findQueue(context.config, name))) {
    const hasLag = queue.enabled && queue['not-before'];
    const read = hasLag ? await queueState(context, queue.name).catch(() => undefined) : undefined;
    if (!read) continue;
    const rows = read.rows.filter(({ state }) => state.status !== 'waiting' && state.status !== 'duplicate');
    const waits = rows.map(({ notBefore = Infinity, state: { status, event } }) => ({
      from: notBefore,
      // A row that was imported waited in some other queue than this one.
      until: status === 'pending' ? Infinity : event?.reason === IMPORTED ? 0 : Date.parse(event?.timestamp ?? ''),
    }));
    const lagAt = (time: number) => {
      const notBefore = waits.reduce((first, { from, until }) => (until > time ? Math.min(first, from) : first), time);
      return lagOf({ notBefore }, queue, time);
    };
    const values = days.map(({ end }) => Math.round(lagAt(Math.min(end, context.now)) / HOUR));
    trends.lag.push({ title: queue.name, unit: 'h', values });
  }
  return trends;
}
