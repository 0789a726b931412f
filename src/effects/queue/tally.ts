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

/** Counts and logs the outcome of each row in one drain. */
export class Tally {
  readonly batch: Batch = { sent: [], rejected: [], failed: [], inDoubt: [], skipped: [] };
  consecutiveFailures = 0;
  /** The time that a command of this drain gave to `holdfast later`. */
  backoffUntil?: string;

  add({ key, event, reason, until, like }: EffectEvent): void {
    if (event === 'sent') this.consecutiveFailures = 0;
    if (event === 'failed' || event === 'doubted') this.consecutiveFailures++;
    this.backoffUntil = until ?? this.backoffUntil;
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
}
