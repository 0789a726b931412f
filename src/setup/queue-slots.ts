import type { Settings } from '../config/schema.js';
import { isScheduled, type Workflow } from '../config/workflow.js';
import { listed } from '../system/messages/index.js';
import { ticksBetween } from '../system/time/cron.js';
import { DAY } from '../system/time/duration.js';
import { clockAt, isWithin } from '../system/time/hours.js';
import { type Diagnosis, errorAt } from './diagnosis.js';

/** Crons are often set a little off the hour, when GitHub is less busy. */
const LEEWAY_MINUTES = 30;
const DAY_MINUTES = 24 * 60;

/**
 * Checks a queue's `slots` and `hours` against the cron that drains it. With wrong slots, freshness is judged for the
 * wrong times. Outside `hours`, nothing is sent.
 */
export function diagnoseSlots({ queues, timezone }: Settings, workflows: Workflow[], now: number): Diagnosis[] {
  return Object.entries(queues).flatMap(([name, { slots, hours, enabled }]): Diagnosis[] => {
    const drainers = workflows.filter((workflow) => isScheduled(workflow) && queuesDrainedBy(workflow).includes(name));
    const [first] = drainers;
    if (!first || !enabled || (slots.length === 0 && !hours)) return [];
    const schedule = drainers.flatMap(({ on }) => on.schedule);
    const clockOf = (tick: number) => clockAt(tick, timezone);
    const clocksFrom = (time: number) => [...new Set(ticksBetween(schedule, time, time + 7 * DAY).map(clockOf))].sort();

    const today = clocksFrom(now);
    // A cron in UTC drifts against local slots when the clocks change.
    const seasons = [today, clocksFrom(now + 182 * DAY)].filter((clocks) => clocks.length > 0);
    const open = (clocks: string[]) => clocks.filter((clock) => isWithin(hours, clock));
    const shut = seasons.find((clocks) => open(clocks).length === 0);
    const wrong = shut ?? seasons.find((clocks) => slots.length > 0 && !agree(open(slots), open(clocks)));
    if (!wrong) return [];
    const [key, value] = shut ? ['hours', `${hours?.from}-${hours?.to}`] : ['slots', listed(slots)];
    const what = `Queue ${name} has the ${key} ${value}, but ${wrong === today ? 'is' : 'in six months will be'} drained at ${listed(wrong, 6)} (${timezone}).`;
    const fix = `Change \`${key}\` or the cron. A cron is in UTC unless \`timezone: ${timezone}\` is written beside it.`;
    return [errorAt(first, ['on', 'schedule'], what, fix)];
  });
}

function queuesDrainedBy({ text }: Workflow): string[] {
  return [...text.matchAll(/\bqueue +drain +(?:--json +)?["']?([\p{L}\p{M}\p{N}._-]+)/gu)].map(([, name = '']) => name);
}

function agree(slots: string[], clocks: string[]): boolean {
  const isNear = (one: string, other: string) => {
    const apart = Math.abs(minutesOf(one) - minutesOf(other));
    return Math.min(apart, DAY_MINUTES - apart) <= LEEWAY_MINUTES;
  };
  const covers = (some: string[], others: string[]) => some.every((one) => others.some((other) => isNear(one, other)));
  return covers(slots, clocks) && covers(clocks, slots);
}

function minutesOf(clock: string): number {
  return Number(clock.slice(0, 2)) * 60 + Number(clock.slice(3));
}
