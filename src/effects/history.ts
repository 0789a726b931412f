import { type EffectEvent, RESUMED } from '../records/events.js';
import { MINUTE } from '../system/time/duration.js';
import { idKey } from '../tables/ids.js';
import { plainSpelling } from './spelling.js';

/** Other runs respect a claim this long past its deadline, since clocks differ and its outcome must be pushed. */
export const CLAIM_GRACE_MS = 10 * MINUTE;

export type KeyStatus = 'pending' | 'claimed' | 'in-doubt' | 'sent' | 'rejected' | 'exhausted';

export interface KeyState {
  status: KeyStatus;
  attempts: number;
  /** The event that decides the status. */
  event?: EffectEvent;
  /** Claims that have no outcome. */
  open: EffectEvent[];
  /** True if every open claim is past its deadline and grace period, so that no run can still be sending. */
  isLapsed: boolean;
  /** True if `send` succeeded and `verify` did not confirm it. Such a key is never retried automatically. */
  saidYes: boolean;
}

/** An event that records a call of `holdfast later`: the platform is not to be called before `until`. */
export type Backoff = EffectEvent & { until: string };

/** The backoff that ends last, or undefined if all have ended. */
export function currentBackoff<R extends Backoff>(backoffs: readonly R[], now: number): R | undefined {
  const current = backoffs.filter(({ until }) => Date.parse(until) > now);
  return current.sort((one, other) => Date.parse(one.until) - Date.parse(other.until)).at(-1);
}

interface KeyHistory {
  /** The spelling in the latest event. */
  key: string;
  claims: EffectEvent[];
  sent?: EffectEvent;
  rejected?: EffectEvent;
  doubts: EffectEvent[];
  firstFailure?: EffectEvent;
  lastFailure?: EffectEvent;
  attempts: number;
  /** The failures that count towards `max-attempts`. */
  countedFailures: number;
  /** How many rows the queue had sent when this key first failed, and when it last failed. */
  sendsAtFirstFailure?: number;
  sendsAtLastFailure?: number;
}

function unclaimed(status: KeyStatus, attempts: number, event?: EffectEvent): KeyState {
  return { status, attempts, event, open: [], isLapsed: true, saidYes: false };
}

const UNTRIED = unclaimed('pending', 0);

/** Derives each key's status from a scope's events. No status is stored, so none can disagree with the events. */
export class History {
  private readonly byKey = new Map<string, KeyHistory>();
  private readonly closedClaims = new Set<string>();
  private readonly seen = new Set<string>();
  private sends = 0;
  private backoffsSinceResume: Backoff[] = [];
  /** Maps a `plainSpelling` to the recorded keys that are other spellings of it. */
  private readonly respelled = new Map<string, string[]>();

  constructor(
    private events: EffectEvent[],
    private readonly maxAttempts = Number.POSITIVE_INFINITY,
  ) {
    for (const event of events) this.add(event);
  }

  /** Adds the new events at the end of `events`. Returns false, and changes nothing, if earlier events differ. */
  advanceTo(events: EffectEvent[]): boolean {
    if (!this.events.every(({ id }, index) => id === events[index]?.id)) return false;
    for (const event of events.slice(this.events.length)) this.add(event);
    this.events = events;
    return true;
  }

  keys(): string[] {
    return [...this.byKey.values()].map(({ key }) => key);
  }

  stateOf(key: string, now: number): KeyState {
    const history = this.byKey.get(idKey(key));
    if (!history) return UNTRIED;
    const { attempts, sent, rejected } = history;
    if (sent) return unclaimed('sent', attempts, sent);

    const open = this.openClaims(history);
    if (open.length > 0) {
      const doubts = history.doubts.filter(({ claim }) => open.some(({ id }) => id === claim));
      const isLapsed = open.every(({ deadline }) => now > Date.parse(deadline ?? '') + CLAIM_GRACE_MS);
      const status = isLapsed || doubts.length > 0 ? 'in-doubt' : 'claimed';
      const saidYes = doubts.some((doubt) => doubt.saidYes);
      return { status, attempts, event: doubts.at(-1) ?? open.at(-1), open, isLapsed, saidYes };
    }
    if (rejected) return unclaimed('rejected', attempts, rejected);
    const isExhausted = history.countedFailures >= this.maxAttempts && this.sends > (history.sendsAtFirstFailure ?? 0);
    return unclaimed(isExhausted ? 'exhausted' : 'pending', attempts, history.lastFailure);
  }

  has(key: string): boolean {
    return this.byKey.has(idKey(key));
  }

  lastClaimOf(key: string): EffectEvent | undefined {
    return this.byKey.get(idKey(key))?.claims.at(-1);
  }

  /** The backoffs since the last `queue resume`, including expired ones. */
  backoffs(): readonly Backoff[] {
    return this.backoffsSinceResume;
  }

  firstFailureOf(key: string): EffectEvent | undefined {
    return this.byKey.get(idKey(key))?.firstFailure;
  }

  /** For a key without events, finds a recorded key that is not pending and has the same `plainSpelling`. */
  otherSpellingOf(key: string, now: number): string | undefined {
    if (this.has(key)) return undefined;
    const plain = plainSpelling(key);
    return [plain, ...(this.respelled.get(plain) ?? [])].find((other) => this.stateOf(other, now).status !== 'pending');
  }

  /** When each row was sent. Daily limits pass `orMayHave`, which also counts claims that have no outcome. */
  sendTimes(orMayHave = false): number[] {
    const times: number[] = [];
    for (const history of this.byKey.values()) {
      const { sent, claims } = history;
      if (!sent && !orMayHave) continue;
      const claim = claims.find(({ id }) => id === sent?.claim) ?? this.openClaims(history).at(-1);
      const time = claim?.timestamp ?? sent?.at;
      if (time) times.push(Date.parse(time));
    }
    return times;
  }

  /** Zero if no row has gone out. */
  lastSendTime(): number {
    return this.sendTimes().reduce((latest, time) => Math.max(latest, time), 0);
  }

  private openClaims({ claims }: KeyHistory): EffectEvent[] {
    return claims.filter(({ id }) => !this.closedClaims.has(id));
  }

  private add(event: EffectEvent): void {
    // An event appears twice if it was both pushed and recovered from a rescue.
    if (this.seen.has(event.id)) return;
    this.seen.add(event.id);
    const key = idKey(event.key);
    const history = this.byKey.get(key) ?? { key, claims: [], doubts: [], attempts: 0, countedFailures: 0 };
    history.key = event.key;
    const plain = this.byKey.has(key) ? event.key : plainSpelling(event.key);
    if (plain !== event.key) this.respelled.set(plain, [...(this.respelled.get(plain) ?? []), event.key]);
    this.byKey.set(key, history);
    if (event.claim && event.event !== 'doubted') this.closedClaims.add(event.claim);
    if (event.until) this.backoffsSinceResume.push(event as Backoff);
    else if (event.reason === RESUMED) this.backoffsSinceResume = [];
    switch (event.event) {
      case 'claimed':
        history.claims.push(event);
        break;
      case 'doubted':
        history.doubts.push(event);
        break;
      case 'sent':
        if (!history.sent && event.claim) this.sends++;
        history.sent ??= event;
        break;
      case 'rejected':
        history.rejected = event;
        break;
      case 'failed':
        history.attempts++;
        // A repeated failure counts only if another row was sent in between. Otherwise the platform may just be down.
        if (history.sendsAtLastFailure !== this.sends) history.countedFailures++;
        history.firstFailure ??= event;
        history.sendsAtFirstFailure ??= this.sends;
        Object.assign(history, { sendsAtLastFailure: this.sends, lastFailure: event });
        break;
      case 'reset': {
        const sent = event.resend ? undefined : history.sent;
        this.byKey.set(key, {
          key: event.key,
          claims: history.claims,
          sent,
          doubts: [],
          attempts: 0,
          countedFailures: 0,
        });
      }
    }
  }
}
