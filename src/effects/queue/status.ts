import type { Items } from '../../tables/items.js';
import { EventLog } from '../event-log.js';
import type { ConfiguredTarget } from '../guard.js';
import type { KeyStatus } from '../history.js';
import { type QueueProgress, readProgress, sendable, withStates } from './plan.js';
import { findQueue, type Queue } from './queue.js';
import { readQueueFile } from './queue-file.js';

export interface QueueStatus {
  queue: string;
  /** Pending, due and fresh. */
  sendable: number;
  counts: Record<KeyStatus, number>;
  today: { sent: number; limit?: number };
  budget?: { name: string; sent: number; limit: number };
  rows: { id: string; status: KeyStatus; attempts: number; notBefore?: string; reason?: string }[];
  /** Rows that are malformed or repeated. */
  flaws: string[];
}

export async function queueStatus(target: ConfiguredTarget, name: string): Promise<QueueStatus> {
  const queue = findQueue(target.config, name);
  const eventLog = new EventLog(target, name);
  await eventLog.refresh();
  const now = Date.now();
  const file = await readQueueFile(target, queue);
  return statusOf(queue, file, await readProgress(await eventLog.source(), queue, now), now);
}

export function statusOf(queue: Queue, file: Items, { history, usage }: QueueProgress, now: number): QueueStatus {
  const rows = withStates(file.items, history, now);
  const counts = { pending: 0, claimed: 0, 'in-doubt': 0, sent: 0, rejected: file.malformed.length, exhausted: 0 };
  for (const { state } of rows) counts[state.status]++;
  return {
    queue: queue.name,
    sendable: sendable(rows, queue, now).length,
    counts,
    today: { sent: usage.queue, limit: queue['per-day'] },
    budget: queue.shared && { name: queue.shared.name, sent: usage.shared, limit: queue.shared.perDay },
    rows: rows.map(({ id, notBefore, state: { status, attempts, event } }) => ({
      id,
      status,
      attempts,
      notBefore: notBefore === undefined ? undefined : new Date(notBefore).toISOString(),
      reason: event?.reason,
    })),
    flaws: [...file.malformed, ...file.repeated].map(({ reason }) => reason),
  };
}

/** `posts: 12 sendable; today 4/10, account 9/20; 2 held (1 in doubt, 1 exhausted)` */
export function statusLine({ queue, sendable: ready, today, budget, counts }: QueueStatus, batch?: string): string {
  const limits = [
    `sent today ${today.sent}${today.limit ? `/${today.limit}` : ''}`,
    budget && `${budget.name} ${budget.sent}/${budget.limit}`,
  ];
  const held = counts['in-doubt'] + counts.exhausted;
  const why = held > 0 ? ` (${counts['in-doubt']} in doubt, ${counts.exhausted} exhausted)` : '';
  return [`${queue}: ${ready} sendable`, limits.filter(Boolean).join(', '), batch, `${held} held${why}`]
    .filter(Boolean)
    .join('; ');
}
