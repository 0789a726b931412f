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

/** Reads a scope's events from one snapshot of the records, together with the unpushed events in the outbox. */
export type EventSource = (scope: string) => Promise<EffectEvent[]>;

/** Reads and writes the events of one scope: a queue, or the keys of `once`. */
export class EventLog {
  private unpushedSince?: number;

  private constructor(
    readonly target: Target,
    readonly scope: string,
    private readonly about: {
      /** An id that is put on every send and rejection of one drain. */
      batch?: string;
      /** The only key of interest. Reads may then skip the events of other keys. */
      key?: string;
      /** The time that the run is for, if `key` was built from that time. */
      scheduledAt?: string;
    },
  ) {}

  /** Fetches the records, and throws if a branch that held records has been deleted. */
  static async open(target: Target, scope: string, about: EventLog['about'] = {}): Promise<EventLog> {
    await target.records.refreshForEffects();
    return new EventLog(target, scope, about);
  }

  event(key: string, event: EventKind, detail?: EventDetail): EffectEvent {
    const batch = event === 'sent' || event === 'rejected' ? this.about.batch : undefined;
    const { scheduledAt } = this.about;
    return newEvent(this.target.identity, key, event, { ...detail, batch, scheduledAt });
  }

  /** Keeps events in the outbox until the next push. Returns a function that removes them if they are still there. */
  save(events: EffectEvent[]): () => void {
    const { outbox } = this.target.records;
    const files = events.length > 0 ? outbox.put(eventRecords(this.scope, events)) : [];
    if (files.length > 0) this.unpushedSince ??= Date.now();
    return () => outbox.remove(files);
  }

  /**
   * Pushes the outbox while `work` runs, if the work takes long or is expected to. An outcome normally waits for the
   * next claim's push, but in a long wait other runs could mark its row as in doubt, or the runner could be lost.
   */
  async pushingIfSlow<T>(work: Promise<T>, expectedMs = 0): Promise<T> {
    if (this.unpushedSince === undefined) return work;
    const leftMs = this.unpushedSince + LONGEST_UNPUSHED_MS - Date.now();
    let pushing: Promise<unknown> | undefined;
    // A failure is ignored here, because the next push carries the same events and reports its own error.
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

  /** Reads the records as of the last fetch or push. */
  async source(): Promise<EventSource> {
    const { records } = this.target;
    const unpushed = records.outbox.read().records;
    return this.sourceIn(await records.read(), unpushed);
  }

  async scopes(): Promise<string[]> {
    return eventScopes(await this.target.records.read());
  }

  /** Pushes the events that `judge` returns together with the outbox, so that N sends take N + 1 pushes. */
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

  /** Runs `work`, then pushes the outcomes that it saved. If that push fails, the outcomes go into a rescue. */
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
      // Inside a job, leave the outbox to the run: it pushes the outbox with the result, and can upload an artifact.
      if (this.target.context.session)
        log.warn(`The outcome is not pushed yet, and lands with the job's result. ${detailsOf(error).what}`);
      else await this.rescueOutbox();
    }
  }

  private async rescueOutbox(): Promise<void> {
    const { identity } = this.target;
    const { outbox } = this.target.records;
    const { records, files } = outbox.read();
    const commits = [{ message: `Record outcomes of ${this.scope}`, changes: [] }];
    const own = newChangeSet(newId(identity), identity.job, commits, records);
    const pending = newDelivery({ own, earlierRescues: [], withheld: [] });
    const { outcome, location, failures } = await deliver(this.target, pending);
    // Events that did not reach the branch also stay in the outbox, so that the next command in this clone sees them.
    const [failure] = failures;
    if (!failure) return outbox.remove(files);
    const where =
      location && outcome !== 'lost'
        ? `is kept in ${nameOf(location)} until a Holdfast run recovers it`
        : 'is only in this clone';
    throw new Problem(`The outcome could not be pushed, and ${where}. ${failure.what}`, failure.remedy);
  }
}
