import type { QueueStatus } from '../../src/effects/queue/status.js';
import { type Delivery, LIMITS, type Platform } from './platform.js';
import type { Run } from './run.js';

export const CEILINGS: { name: string; most: number; groupOf: (delivery: Delivery) => string }[] = [
  { name: 'per-run', most: LIMITS.perRun, groupOf: ({ queue, runId }) => `${queue} in run ${runId}` },
  { name: 'per-day', most: LIMITS.perDay, groupOf: ({ queue, day }) => `${queue} on ${day}` },
  { name: 'budget', most: LIMITS.budget, groupOf: ({ day }) => `the account on ${day}` },
];

export function countBy<T>(items: T[], groupOf: (item: T) => string): [string, number][] {
  const counts = new Map<string, number>();
  for (const group of items.map(groupOf)) counts.set(group, (counts.get(group) ?? 0) + 1);
  return [...counts];
}

export function ceilingViolations({ accepted, queuePosts }: Platform): string[] {
  const past = (most: number, counts: [string, number][]) =>
    counts.flatMap(([group, count]) =>
      count > most ? `the platform accepted ${count} posts for ${group}, and the most is ${most}` : [],
    );
  const byKey = countBy(accepted, ({ queue, key }) => `${key} of ${queue}`);
  return [...past(1, byKey), ...CEILINGS.flatMap(({ most, groupOf }) => past(most, countBy(queuePosts, groupOf)))];
}

/** Holds what `queue status` says of each row against what the platform saw. */
export function statusViolations({ queue, rows }: QueueStatus, platform: Platform, runs: Run[]): string[] {
  const stopped = runs.filter(({ ending }) => ending).map(({ id }) => id);
  return rows.flatMap(({ id, status }) => {
    const deliveries = platform.deliveries.filter((delivery) => delivery.queue === queue && delivery.key === id);
    const answers = deliveries.map(({ answer }) => answer);
    const isAccepted = answers.some((answer) => answer.startsWith('accepted'));
    const wasAnswered = deliveries.some(
      ({ answer, runId }) => (answer === 'accepted' || answer === 'refused') && !stopped.includes(runId),
    );
    const truths: Record<string, boolean> = {
      sent: isAccepted,
      rejected: !isAccepted && answers.includes('refused'),
      'in-doubt': queue !== 'verified' && !wasAnswered,
    };
    return truths[status]
      ? []
      : `${queue}: ${id} is ${status}, and the platform's answers were [${answers.join(', ')}]`;
  });
}
