import type { QueueStatus } from '../../src/effects/queue/status.js';
import type { Delivery, Platform } from './platform.js';
import { accountOf, isApproved, LIMITS, partsOf, SERIES, SIBLINGS, siblingOf } from './queues.js';
import type { Run } from './run.js';

export const CEILINGS: { name: string; most: number; groupOf: (delivery: Delivery) => string }[] = [
  { name: 'per-run', most: LIMITS.perRun, groupOf: ({ queue, runId }) => `${queue} in run ${runId}` },
  { name: 'per-day', most: LIMITS.perDay, groupOf: ({ queue, day }) => `${queue} on ${day}` },
  { name: 'budget', most: LIMITS.budget, groupOf: ({ queue, day }) => `${accountOf(queue)} on ${day}` },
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
  const messages = accepted.filter(({ queue }) => SIBLINGS.includes(queue));
  const byRecipient = countBy(messages, ({ key }) => `the recipient ${key}`);
  return [
    ...past(1, [...byKey, ...byRecipient]),
    ...CEILINGS.flatMap(({ most, groupOf }) => past(most, countBy(queuePosts, groupOf))),
  ];
}

/** A part is tried only if it is approved, each approved one before it is taken or refused, and none after it is tried. */
export function orderViolations({ deliveries }: Platform, size?: number): string[] {
  const parts = partsOf(size).filter(isApproved);
  const posts = deliveries.filter(({ queue }) => queue === SERIES);
  return posts.flatMap(({ key, runId }, index) => {
    if (!parts.includes(key)) return `run ${runId} posted ${key}, which is not approved`;
    const earlier = posts.slice(0, index);
    const isSettled = (part: string) =>
      earlier.some((post) => post.key === part && /^accepted|refused/.test(post.answer));
    const passed = parts.find((part) => part < key && !isSettled(part));
    if (passed) return `run ${runId} posted ${key} before ${passed} was settled`;
    const later = earlier.find((post) => post.key > key);
    return later ? `run ${runId} posted ${key} after ${later.key}` : [];
  });
}

/** Holds what `queue status` says of each row against what the platform saw. */
export function statusViolations(
  { queue, rows }: QueueStatus,
  all: QueueStatus[],
  platform: Platform,
  runs: Run[],
): string[] {
  const sibling = all.find((other) => other.queue === siblingOf(queue));
  const isSiblings = (key: string) =>
    platform.has(sibling?.queue ?? '', key) ||
    Boolean(sibling?.rows.some(({ id, status }) => id === key && status === 'in-doubt'));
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
      'in-doubt': queue === 'blind' && !wasAnswered,
      duplicate: !isAccepted && isSiblings(id),
      waiting: queue === SERIES && !isApproved(id),
    };
    return truths[status]
      ? []
      : `${queue}: ${id} is ${status}, and the platform's answers were [${answers.join(', ')}]`;
  });
}
