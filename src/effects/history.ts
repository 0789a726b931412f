import { type EffectEvent, RESUMED } from '../records/events.js';
import { MINUTE } from '../system/time/duration.js';
import { idKey } from '../tables/ids.js';
import { plainSpelling } from './spelling.js';

/** How long past a claim's deadline others stand down: for clocks that differ, and for its outcome to be pushed. */
export const CLAIM_GRACE_MS = 10 * MINUTE;

export type KeyStatus = 'pending' | 'claimed' | 'in-doubt' | 'sent' | 'rejected' | 'exhausted';

export interface KeyState {
  status: KeyStatus;
  attempts: number;
  /** The event that decides the status. */
  event?: EffectEvent;
  /** Claims that have no outcome. */
  open: EffectEvent[];
  /** Whether nobody can still be acting on them. */
  isLapsed: boolean;
  saidYes: boolean;
}

/** An event with which the platform asked to be left alone. */
export type Rest = EffectEvent & { until: string };

/** The one that ends last, unless that is over. */
export function currentRest<R extends Rest>(rests: readonly R[], now: number): R | undefined {
  const current = rests.filter(({ until }) => Date.parse(until) > now);
  return current.sort((one, other) => Date.parse(one.until) - Date.parse(other.until)).at(-1);
}

interface KeyHistory {
  /** As it was last spelled. */
  key: string;
  claims: EffectEvent[];
  sent?: EffectEvent;
  rejected?: EffectEvent;
  doubts: EffectEvent[];
  firstFailure?: EffectEvent;
  lastFailure?: EffectEvent;
  attempts: number;
  strikes: number;
  /** How many rows had been sent at its first failure, and at its last. */
  sendsAtFirstFailure?: number;
  sendsAtLastFailure?: number;
}

function unclaimed(status: KeyStatus, attempts: number, event?: EffectEvent): KeyState {
  return { status, attempts, event, open: [], isLapsed: true, saidYes: false };
}

const UNTRIED = unclaimed('pending', 0);

/** What one scope's events add up to. Nothing else is stored, so there is no state that could disagree with them. */
export class History {
  private readonly byKey = new Map<string, KeyHistory>();
  private readonly closedClaims = new Set<string>();
  private readonly seen = new Set<string>();
  private sends = 0;
  private restsSinceResumed: Rest[] = [];
  /** The keys that are not in their plainest spelling, by that. */
  private readonly respelled = new Map<string, string[]>();

  constructor(
    private events: EffectEvent[],
    private readonly maxAttempts = Number.POSITIVE_INFINITY,
  ) {
    for (const event of events) this.add(event);
  }

  /** Takes in the later events. False, with nothing changed, unless `events` begins with those that it has. */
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
    const isExhausted = history.strikes >= this.maxAttempts && this.sends > (history.sendsAtFirstFailure ?? 0);
    return unclaimed(isExhausted ? 'exhausted' : 'pending', attempts, history.lastFailure);
  }

  has(key: string): boolean {
    return this.byKey.has(idKey(key));
  }

  lastClaimOf(key: string): EffectEvent | undefined {
    return this.byKey.get(idKey(key))?.claims.at(-1);
  }

  /** Past ones too, but for those that a person has ended. */
  rests(): readonly Rest[] {
    return this.restsSinceResumed;
  }

  firstFailureOf(key: string): EffectEvent | undefined {
    return this.byKey.get(idKey(key))?.firstFailure;
  }

  /** For a key that has no events, one that does, is not pending, and differs only in how a tool has saved it. */
  otherSpellingOf(key: string, now: number): string | undefined {
    if (this.has(key)) return undefined;
    const plain = plainSpelling(key);
    return [plain, ...(this.respelled.get(plain) ?? [])].find((other) => this.stateOf(other, now).status !== 'pending');
  }

  /** When each row went out. With `orMayHave`, a claim without an outcome counts, as it must for a limit. */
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
    // An event that was both pushed and rescued stands twice.
    if (this.seen.has(event.id)) return;
    this.seen.add(event.id);
    const key = idKey(event.key);
    const history = this.byKey.get(key) ?? { key, claims: [], doubts: [], attempts: 0, strikes: 0 };
    history.key = event.key;
    const plain = this.byKey.has(key) ? event.key : plainSpelling(event.key);
    if (plain !== event.key) this.respelled.set(plain, [...(this.respelled.get(plain) ?? []), event.key]);
    this.byKey.set(key, history);
    if (event.claim && event.event !== 'doubted') this.closedClaims.add(event.claim);
    if (event.until) this.restsSinceResumed.push(event as Rest);
    else if (event.reason === RESUMED) this.restsSinceResumed = [];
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
        // In an outage every row fails and none is sent, and that says nothing against this one.
        if (history.sendsAtLastFailure !== this.sends) history.strikes++;
        history.firstFailure ??= event;
        history.sendsAtFirstFailure ??= this.sends;
        Object.assign(history, { sendsAtLastFailure: this.sends, lastFailure: event });
        break;
      case 'reset': {
        const sent = event.resend ? undefined : history.sent;
        this.byKey.set(key, { key: event.key, claims: history.claims, sent, doubts: [], attempts: 0, strikes: 0 });
      }
    }
  }
}
