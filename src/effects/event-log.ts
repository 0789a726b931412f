import { newChangeSet } from '../changes/commits/change-set.js';
import { newId } from '../config/run-identity.js';
import { newDelivery } from '../destinations/delivery/delivery.js';
import { deliver } from '../destinations/delivery/ladder.js';
import type { Target } from '../destinations/destination.js';
import { nameOf } from '../destinations/rescues/locations.js';
import type { Decision, Place } from '../records/decision.js';
import {
  type EffectEvent,
  type EventDetail,
  type EventKind,
  eventRecords,
  eventScopes,
  newEvent,
  readEvents,
} from '../records/events.js';
import type { RecordFiles, RecordLines } from '../records/files.js';
import { eventsAround } from '../records/key-index.js';
import { detailsOf, log, Problem } from '../system/messages/index.js';
import { SECOND } from '../system/time/duration.js';

const LONGEST_UNPUSHED_MS = 20 * SECOND;

/** Reads a scope's events as one moment of the branch has them, with those that wait in the outbox. */
export type EventSource = (scope: string) => Promise<EffectEvent[]>;

/** Where one scope's events are written and read. */
export class EventLog {
  private unpushedSince?: number;

  private constructor(
    readonly target: Target,
    readonly scope: string,
    private readonly about: {
      /** Marks the sends and rejections of one drain. */
      batch?: string;
      /** If only this key matters, events that do not bear on it may be left out. */
      key?: string;
    },
  ) {}

  /** Fetches the records, and throws if a branch that had some has been deleted. */
  static async open(target: Target, scope: string, about: EventLog['about'] = {}): Promise<EventLog> {
    await target.records.refreshForEffects();
    return new EventLog(target, scope, about);
  }

  event(key: string, event: EventKind, detail?: EventDetail): EffectEvent {
    const batch = event === 'sent' || event === 'rejected' ? this.about.batch : undefined;
    return newEvent(this.target.identity, key, event, { ...detail, batch });
  }

  /** Keeps events in the outbox until the next push. Returns how to take them back, if that has not come yet. */
  save(events: EffectEvent[]): () => void {
    const { outbox } = this.target.records;
    const files = events.length > 0 ? outbox.put(eventRecords(this.scope, events)) : [];
    if (files.length > 0) this.unpushedSince ??= Date.now();
    return () => outbox.remove(files);
  }

  /**
   * An outcome waits for the next claim's push, but not for long: meanwhile other runs could come to doubt it, or the
   * runner could vanish with it. So it is pushed beside `work`, once that has taken long or is expected to.
   */
  async pushingIfSlow<T>(work: Promise<T>, expectedMs = 0): Promise<T> {
    if (this.unpushedSince === undefined) return work;
    const leftMs = this.unpushedSince + LONGEST_UNPUSHED_MS - Date.now();
    let pushing: Promise<unknown> | undefined;
    // If this push fails, the next one says why.
    const push = () => {
      pushing = this.decide(async () => ({ result: undefined })).catch(() => {});
    };
    const timer = setTimeout(push, expectedMs >= leftMs ? 0 : leftMs);
    try {
      return await work;
    } finally {
      clearTimeout(timer);
      await pushing;
    }
  }

  /** As of the last fetch or push. */
  async source(): Promise<EventSource> {
    const { records } = this.target;
    const unpushed = records.outbox.read().records;
    return this.sourceIn(await records.read(), unpushed);
  }

  /** Every scope that has events, as of the last fetch or push. */
  async scopes(): Promise<string[]> {
    return eventScopes(await this.target.records.read());
  }

  /** Pushes a decision together with whatever waits in the outbox, which is how N sends take N + 1 pushes. */
  async decide<T>(
    judge: (source: EventSource, place: Place) => Promise<Decision<T> & { events?: EffectEvent[] }>,
  ): Promise<T> {
    const { records } = this.target;
    const { records: unpushed, files } = records.outbox.read();
    const result = await records.decide(async (stored, place) => {
      await records.assertNotDeleted();
      const decided = await judge(this.sourceIn(stored, unpushed), place);
      const { events = [], message = `Record outcomes of ${this.scope}`, result, records: more = [] } = decided;
      return { result, message, records: [unpushed, ...more, eventRecords(this.scope, events)] };
    });
    records.outbox.remove(files);
    this.unpushedSince = undefined;
    return result;
  }

  /** Runs `work`, then gets its outcomes to the branch or, failing that, into a rescue. */
  async recording<T>(work: () => Promise<T>): Promise<T> {
    const result = await work().catch(async (error) => {
      await this.flush().catch((alsoFailed) => log.warn(detailsOf(alsoFailed).what));
      throw error;
    });
    await this.flush();
    return result;
  }

  private sourceIn(stored: RecordFiles, unpushed: RecordLines): EventSource {
    const { key } = this.about;
    return (scope) =>
      key === undefined ? readEvents(stored, scope, unpushed) : eventsAround(stored, scope, key, unpushed);
  }

  private async flush(): Promise<void> {
    if (this.target.records.outbox.read().files.length === 0) return;
    try {
      await this.decide(async () => ({ result: undefined }));
    } catch (error) {
      // A run lands the outbox with its own work, and unlike this process it can upload an artifact.
      if (this.target.context.session)
        log.warn(`The outcome is not pushed yet, and lands with the run. ${detailsOf(error).what}`);
      else await this.rescueOutbox();
    }
  }

  private async rescueOutbox(): Promise<void> {
    const {
      identity,
      records: { outbox },
    } = this.target;
    const { records, files } = outbox.read();
    const commits = [{ message: `Record outcomes of ${this.scope}`, changes: [] }];
    const own = newChangeSet(newId(identity), identity.job, commits, records);
    const pending = newDelivery({ own, earlierRescues: [], withheld: [] });
    const { outcome, location, failures } = await deliver(this.target, pending);
    // Unless they are on the branch they stay in the outbox too, for the next command in this clone.
    const [failure] = failures;
    if (!failure) return outbox.remove(files);
    const where =
      location && outcome !== 'lost'
        ? `is kept in ${nameOf(location)} until a Holdfast run recovers it`
        : 'is only in this clone';
    throw new Problem(`The outcome could not be pushed, and ${where}. ${failure.what}`, failure.remedy);
  }
}
