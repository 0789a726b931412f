import type { EffectEvent } from '../../records/events.js';
import { log } from '../../system/messages/index.js';

export interface Batch {
  sent: string[];
  rejected: string[];
  failed: string[];
  inDoubt: string[];
  /** What a dry run would have sent. */
  skipped: string[];
  /** Why the drain ended with rows left that it could have sent. */
  stopped?: 'failures' | 'interrupted';
}

const LISTS = { sent: 'sent', rejected: 'rejected', failed: 'failed', doubted: 'inDoubt' } as const;

/** Counts what becomes of the rows of one drain, and logs each. */
export class Tally {
  readonly batch: Batch = { sent: [], rejected: [], failed: [], inDoubt: [], skipped: [] };
  failuresRunning = 0;
  /** The end of a rest that one of its commands asked for. */
  restsUntil?: string;

  add({ key, event, reason, until, like }: EffectEvent): void {
    if (event === 'sent') this.failuresRunning = 0;
    if (event === 'failed' || event === 'doubted') this.failuresRunning++;
    this.restsUntil = until ?? this.restsUntil;
    if (event === 'withdrawn' && until) log.info(`${key}: keeps its place, as ${reason}`);
    if (!(event in LISTS)) return;
    this.batch[LISTS[event as keyof typeof LISTS]].push(key);
    if (event === 'sent') log.info(`${key}: sent`);
    else if (like)
      log.warn(
        `${key}: held; ${reason}. Settle it with \`queue resolve\`: \`--as sent\` if it is the same row, or \`--as pending\` if it is new.`,
      );
    else log.warn(`${key}: ${event === 'doubted' ? 'in doubt' : event}; ${reason}`);
  }

  skip(key: string): void {
    this.batch.skipped.push(key);
    log.info(`${key}: would be sent`);
  }
}
