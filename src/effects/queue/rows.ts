import { BY_HAND, IMPORTED } from '../../records/events.js';
import type { Item } from '../../tables/items.js';
import type { KeyState, KeyStatus } from '../history.js';
import type { QueueProgress } from './progress.js';

/** The last two are recorded nowhere: they follow from the row's fields, and from other queues' events. */
export type RowStatus = KeyStatus | 'waiting' | 'duplicate';

export interface RowState extends Omit<KeyState, 'status'> {
  status: RowStatus;
  /** For a duplicate, the queue that has its id, and how. */
  elsewhere?: { queue: string; status: KeyStatus };
}

export interface QueueRow extends Item {
  state: RowState;
}

export type Histories = Pick<QueueProgress, 'history' | 'group'>;

/** The fields are spelled out, since spreading 100,000 items is several times slower. */
export function withStates(items: Item[], histories: Histories, now: number): QueueRow[] {
  return items.map((item) => {
    const { id, row, fields, notBefore, freshFrom, waiting } = item;
    return { id, row, fields, notBefore, freshFrom, waiting, state: stateOf(item, histories, now) };
  });
}

export function stateOf({ id, waiting }: Pick<Item, 'id' | 'waiting'>, histories: Histories, now: number): RowState {
  const own = histories.history.stateOf(id, now);
  if (own.status !== 'pending' && own.status !== 'exhausted') return own;
  for (const [queue, history] of histories.group) {
    const other = history.stateOf(id, now);
    if (mayHaveGone(other)) return { ...own, status: 'duplicate', elsewhere: { queue, status: other.status } };
  }
  return waiting ? { ...own, status: 'waiting' } : own;
}

/** A person who gives up a row in doubt has not said that it did not go out. */
export function mayHaveGone({ status, event }: KeyState): boolean {
  if (status === 'rejected') return event?.claim !== undefined && [BY_HAND, IMPORTED].includes(event.reason ?? '');
  return status === 'sent' || status === 'claimed' || status === 'in-doubt';
}

/** Whether a row waits for a person to say if it is an old one under a new id. */
export function isLookAlike({ status, event }: Pick<RowState, 'status' | 'event'>): boolean {
  return status === 'rejected' && event?.like !== undefined;
}

/** Why a row has its status, where there is more to say. */
export function reasonOf({ state, waiting }: Pick<QueueRow, 'state' | 'waiting'>): string | undefined {
  const { status, elsewhere, event } = state;
  if (elsewhere?.status === 'rejected') return `it was given up in ${elsewhere.queue} while in doubt`;
  if (elsewhere) return `it is ${inWords(elsewhere.status)} in ${elsewhere.queue}`;
  return status === 'waiting' ? waiting?.reason : event?.reason;
}

export function inWords(status: RowStatus): string {
  return status.replace('-', ' ');
}
