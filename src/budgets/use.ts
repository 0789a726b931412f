// How much of a budget is used. Everything here is a pure function of the configuration, the ledger and the time.
import type { Settings } from '../config/schema.js';
import type { LedgerRow } from '../records/ledger.js';
import { didYouMean, listed, UsageError } from '../system/messages/index.js';
import { DAY } from '../system/time/duration.js';
import { dateIn } from '../system/time/iso.js';
import { hasReached, sumOf } from './amounts.js';

/** From this share of a limit, the budget warns. */
export const NEARLY = 0.8;

/** Each period, with the length of its name in a date. */
const PERIODS = [
  ['per-month', 'YYYY-MM'.length],
  ['per-day', 'YYYY-MM-DD'.length],
] as const;

/** A budget that jobs draw on. `count` is the name under which they report what they have spent. */
export interface Budget {
  name: string;
  count: string;
}

export interface Spending {
  rows: LedgerRow[];
  /** The budget that each job draws on now, by the job's name. */
  drawing: ReadonlyMap<string, string>;
}

export interface PeriodUse {
  key: (typeof PERIODS)[number][0];
  spent: string;
  limit: number;
  isReached: boolean;
}

/** The other budgets limit what queues send. */
export function budgetsOfJobs({ budgets }: Settings): Budget[] {
  return Object.entries(budgets).flatMap(([name, { count }]) => (count ? { name, count } : []));
}

export function findBudget(settings: Settings, name: string): Budget {
  const all = budgetsOfJobs(settings);
  const found = all.find((budget) => budget.name === name);
  if (found) return found;
  const names = all.map((budget) => budget.name);
  const others = names.length > 0 ? `, or name one of ${listed(names)}` : '';
  throw new UsageError(
    `Input \`budget\` is "${name}", and .github/holdfast.yml has no budget of that name with a \`count\`.`,
    didYouMean(name, names, `Add \`${name}: { count: cost, per-day: 5 }\` under \`budgets\`${others}.`),
  );
}

/** The use of each limit that the budget has, the month's first. */
export function useOf(settings: Settings, name: string, spending: Spending, now: number): PeriodUse[] {
  const { budgets, timezone } = settings;
  const today = dateIn(timezone, now);
  const drawn = drawnSince(now - 32 * DAY, settings, name, spending);
  return PERIODS.flatMap(([key, length]) => {
    const limit = budgets[name]?.[key];
    const spent = sumOf(drawn.flatMap((one) => (one.date.startsWith(today.slice(0, length)) ? one.spent : [])));
    return limit === undefined ? [] : { key, spent, limit, isReached: hasReached(spent, limit) };
  });
}

/** Tells whether the budget was used up at a past time, by its present limits. */
export function wasUsedUp(settings: Settings, name: string, spending: Spending): (time: number) => boolean {
  const [sums, reachedAt] = [new Map<string, string>(), new Map<string, number>()];
  for (const { time, date, spent } of drawnSince(0, settings, name, spending).sort((a, b) => a.time - b.time)) {
    for (const [key, length] of PERIODS) {
      const [period, limit] = [date.slice(0, length), settings.budgets[name]?.[key]];
      const sum = sumOf([sums.get(period) ?? '0', spent]);
      sums.set(period, sum);
      if (limit !== undefined && !reachedAt.has(period) && hasReached(sum, limit)) reachedAt.set(period, time);
    }
  }
  return (time) =>
    PERIODS.some(([, length]) => (reachedAt.get(dateIn(settings.timezone, time).slice(0, length)) ?? time) < time);
}

function drawnSince(since: number, { budgets, timezone }: Settings, name: string, { rows, drawing }: Spending) {
  // Renaming a budget must not forget what its jobs have spent.
  const budgetOf = ({ job, budget = '' }: LedgerRow) => (Object.hasOwn(budgets, budget) ? budget : drawing.get(job));
  return [...new Map(rows.map((row) => [row.artifact ?? row.id, row])).values()].flatMap((row) => {
    const time = Date.parse(row.timestamp);
    const counts = row.spent && budgetOf(row) === name && time > since;
    return counts ? { time, date: dateIn(timezone, time), spent: row.spent as string } : [];
  });
}

/** A cost is no sign that a job has produced anything, even if the job reported it without drawing on the budget. */
export function withoutSpending(rows: LedgerRow[], settings: Settings): LedgerRow[] {
  const counts = budgetsOfJobs(settings).map(({ count }) => count);
  const produced = ({ report = {} }: LedgerRow) => Object.entries(report).filter(([name]) => !counts.includes(name));
  return counts.length > 0 ? rows.map((row) => ({ ...row, report: Object.fromEntries(produced(row)) })) : rows;
}

/** Such as `4.2 of 5 today`. */
export function describeUse({ key, spent, limit }: PeriodUse): string {
  return `${spent} of ${limit} ${key === 'per-day' ? 'today' : 'this month'}`;
}
