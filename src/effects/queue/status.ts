import { count } from '../../system/messages/index.js';
import { EventLog } from '../event-log.js';
import type { ConfiguredTarget } from '../guard.js';
import type { KeyStatus } from '../history.js';
import { openQueue } from './current-rows.js';
import { formerNameOf, heldAsRenamed } from './former-name.js';
import { sendable } from './plan.js';
import { type QueueProgress, readProgress } from './progress.js';
import { findQueue, type Queue } from './queue.js';
import type { QueueFile } from './queue-file.js';
import { unclearRows, unreadFiles } from './row-warnings.js';
import { isLookAlike, type RowStatus, reasonOf, withStates } from './rows.js';
import { type Standstill, standstillOf } from './standstill.js';

export interface QueueStatus {
  queue: string;
  /** The number of rows that are pending, due and fresh. */
  sendable: number;
  standstill?: Standstill;
  /** `waiting` and `duplicate` are present only if the queue can have such rows. */
  counts: Record<KeyStatus, number> & Partial<Record<RowStatus, number>>;
  /** If each row is a file, the number of files that are malformed or repeat an id. */
  unread?: number;
  /** The number of rows that are held because they may have been sent under another id. */
  renamed?: number;
  today: { sent: number; limit?: number };
  budget?: { name: string; sent: number; limit: number };
  rows: { id: string; status: RowStatus; attempts: number; notBefore?: string; reason?: string }[];
  /** Warnings about rows that are malformed, repeated, or perhaps waiting by mistake. */
  flaws: string[];
}

export async function queueStatus(target: ConfiguredTarget, name: string): Promise<QueueStatus> {
  const configured = findQueue(target.config, name);
  const eventLog = await EventLog.open(target, name);
  const now = Date.now();
  const { queue, file } = await openQueue(target, configured);
  const progress = await readProgress(await eventLog.source(), queue, now);
  const status = statusOf(queue, file, progress, now);
  const formerName = await formerNameOf(eventLog, queue, withStates(file.items, progress, now));
  return formerName ? { ...status, standstill: status.standstill ?? heldAsRenamed(formerName) } : status;
}

/** `only` limits the rows that are listed. The counts always cover every row. */
export function statusOf(
  queue: Queue,
  file: QueueFile,
  progress: QueueProgress,
  now: number,
  only?: ReadonlySet<string>,
): QueueStatus {
  const { usage } = progress;
  const rows = withStates(file.items, progress, now);
  const counts: QueueStatus['counts'] = {
    ...{ pending: 0, claimed: 0, 'in-doubt': 0, sent: 0, rejected: file.malformed.length, exhausted: 0 },
    ...(queue.ready && { waiting: 0 }),
    ...(queue['dedupe-group'] && { duplicate: 0 }),
  };
  for (const { state } of rows) counts[state.status] = (counts[state.status] ?? 0) + 1;
  return {
    queue: queue.name,
    sendable: sendable(rows, queue, now).length,
    standstill: standstillOf(rows, queue, progress, now),
    counts,
    unread: queue.pattern && unreadFiles(file).length,
    renamed: rows.filter(({ state }) => isLookAlike(state)).length || undefined,
    today: { sent: usage.queue, limit: queue['per-day'] },
    budget: queue.shared && { name: queue.shared.name, sent: usage.shared, limit: queue.shared.perDay },
    rows: (only ? rows.filter(({ id }) => only.has(id)) : rows).map((row) => ({
      id: row.id,
      status: row.state.status,
      attempts: row.state.attempts,
      notBefore: row.notBefore === undefined ? undefined : new Date(row.notBefore).toISOString(),
      reason: reasonOf(row),
    })),
    flaws: [...[...file.malformed, ...file.repeated].map(({ reason }) => reason), ...unclearRows(rows, file)],
  };
}

/** `posts: 12 sendable; sent today 4/10, account 9/20; 2 held (1 in doubt, 1 exhausted); off (enabled: false)` */
export function statusLine(status: QueueStatus, batch?: string): string {
  const { queue, sendable: ready, standstill, today, budget, counts, unread, renamed = 0 } = status;
  const limits = [
    `sent today ${today.sent}${today.limit ? `/${today.limit}` : ''}`,
    budget && `${budget.name} ${budget.sent}/${budget.limit}`,
  ];
  const held = counts['in-doubt'] + counts.exhausted + renamed;
  const perhapsRenamed = renamed > 0 ? `, ${renamed} perhaps renamed` : '';
  const why = held > 0 ? ` (${counts['in-doubt']} in doubt, ${counts.exhausted} exhausted${perhapsRenamed})` : '';
  return [
    `${queue}: ${ready} sendable`,
    limits.filter(Boolean).join(', '),
    batch,
    `${held} held${why}`,
    counts.waiting && `${counts.waiting} waiting to be ready`,
    counts.duplicate && `${counts.duplicate} left to another queue`,
    unread && `${count(unread, 'file')} passed over`,
    standstill?.reason,
  ]
    .filter(Boolean)
    .join('; ');
}
