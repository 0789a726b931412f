import { BY_HAND, IMPORTED } from '../../records/events.js';
import type { Item } from '../../tables/items.js';
import type { KeyState, KeyStatus } from '../history.js';
import type { QueueProgress } from './progress.js';

/** `waiting` and `duplicate` are never recorded. They follow from the row's fields and from other queues' events. */
export type RowStatus = KeyStatus | 'waiting' | 'duplicate';

export interface RowState extends Omit<KeyState, 'status'> {
  status: RowStatus;
  /** For a duplicate, the other queue that has recorded the id, and the status there. */
  elsewhere?: { queue: string; status: KeyStatus };
}

export interface QueueRow extends Item {
  state: RowState;
}

export type Histories = Pick<QueueProgress, 'history' | 'group'>;

/** The fields are listed one by one, since spreading 100,000 items is several times slower. */
export function withStates(items: Item[], histories: Histories, now: number): QueueRow[] {
  return items.map((item) => {
    const { id, row, fields, notBefore, freshFrom, waiting } = item;
    return { id, row, fields, notBefore, freshFrom, waiting, state: stateOf(item, histories, now) };
  });
}

export function stateOf({ id, waiting }: Pick<Item, 'id' | 'waiting'>, histories: Histories, now: number): RowState {
  const recorded = histories.history.stateOf(id, now);
  if (recorded.status !== 'pending' && recorded.status !== 'exhausted') return recorded;
  for (const [queue, history] of histories.group) {
    const other = history.stateOf(id, now);
    if (mayHaveGone(other)) return { ...recorded, status: 'duplicate', elsewhere: { queue, status: other.status } };
  }
  return waiting ? { ...recorded, status: 'waiting' } : recorded;
}

/** A row that a person rejected while it was in doubt may still have been sent. */
export function mayHaveGone({ status, event }: KeyState): boolean {
  if (status === 'rejected') return event?.claim !== undefined && [BY_HAND, IMPORTED].includes(event.reason ?? '');
  return status === 'sent' || status === 'claimed' || status === 'in-doubt';
}

/** True if the row is held until a person says whether it is an old row under a new id. */
export function isLookAlike({ status, event }: Pick<RowState, 'status' | 'event'>): boolean {
  return status === 'rejected' && event?.like !== undefined;
}

export function reasonOf({ state, waiting }: Pick<QueueRow, 'state' | 'waiting'>): string | undefined {
  const { status, elsewhere, event } = state;
  if (elsewhere?.status === 'rejected') return `it was given up in ${elsewhere.queue} while in doubt`;
  if (elsewhere) return `it is ${inWords(elsewhere.status)} in ${elsewhere.queue}`;
  return status === 'waiting' ? waiting?.reason : event?.reason;
}

export function inWords(status: RowStatus): string {
  return status.replace('-', ' ');
}
