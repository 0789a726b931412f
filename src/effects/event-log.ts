import { newChangeSet } from '../commits/change-set.js';
import { type Decision, transact } from '../commits/transact.js';
import { newId } from '../config/run-identity.js';
import { readJobMessages } from '../config/session.js';
import { deliver } from '../delivery/deliver.js';
import { newDelivery } from '../delivery/delivery.js';
import { DESTINATIONS } from '../delivery/destinations.js';
import type { Branch } from '../git/branch.js';
import {
  type EffectEvent,
  type EventDetail,
  type EventKind,
  eventRecords,
  eventScopes,
  newEvent,
  readEvents,
} from '../records/events.js';
import { eventsAround } from '../records/key-index.js';
import { removeOutgoing } from '../records/outbox.js';
import type { RecordFiles, Records } from '../records/records.js';
import { detailsOf, log, Problem } from '../system/messages/index.js';
import { SECOND } from '../system/time/duration.js';
import { nameOf } from '../target/rescue-locations.js';
import type { Target } from '../target/target.js';

const LONGEST_UNPUSHED_MS = 20 * SECOND;

/** Reads a scope's events as one moment of the branch has them, with those that wait in the outbox. */
export type EventSource = (scope: string) => Promise<EffectEvent[]>;

/** Where one scope's events are written and read. */
export class EventLog {
  private unpushedSince?: number;

  constructor(
    readonly target: Target,
    readonly scope: string,
    private readonly about: {
      /** Marks the sends and rejections of one drain. */
      batch?: string;
      /** If only this key matters, events that do not bear on it may be left out. */
      key?: string;
    } = {},
  ) {}

  event(key: string, event: EventKind, detail?: EventDetail): EffectEvent {
    const batch = event === 'sent' || event === 'rejected' ? this.about.batch : undefined;
    return newEvent(this.target.identity, key, event, { ...detail, batch });
  }

  /** Keeps events in the outbox until the next push. Returns how to take them back, if that has not come yet. */
  save(events: EffectEvent[]): () => void {
    const { context, store } = this.target;
    if (events.length === 0 || context.dryRun) return () => {};
    const file = store.outbox.put(eventRecords(this.scope, events));
    this.unpushedSince ??= Date.now();
    return () => removeOutgoing([file]);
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

  async refresh(): Promise<void> {
    const { context, remote, store } = this.target;
    await remote.withRetry(() => store.refresh());
    await this.refuseIfRecordsDeleted();
    // What earlier commands of a dry run would have pushed.
    for (const { push } of context.dryRun ? readJobMessages(context.runFolder) : [])
      if (push?.commit)
        [store.source, store.usual, store.state].find(({ name }) => name === push.branch)?.moveTo(push.commit);
  }

  /** As of the last fetch or push. */
  async source(): Promise<EventSource> {
    const { store } = this.target;
    const { records } = store.outbox.read();
    const stored = await store.records();
    return this.sourceIn(stored, records);
  }

  /** Every scope that has events, as of the last fetch or push. */
  async scopes(): Promise<string[]> {
    return eventScopes(await this.target.store.records());
  }

  /** Pushes a decision together with whatever waits in the outbox, which is how N sends take N + 1 pushes. */
  async decide<T>(
    judge: (source: EventSource, branch: Branch) => Promise<Decision<T> & { events?: EffectEvent[] }>,
  ): Promise<T> {
    const { context, store } = this.target;
    const { records, files } = store.outbox.read();
    const result = await transact(this.target, 'records', async (stored, branch) => {
      await this.refuseIfRecordsDeleted();
      const decided = await judge(this.sourceIn(stored, records), branch);
      const { events = [], message = `Record outcomes of ${this.scope}`, ...decision } = decided;
      return {
        ...decision,
        message,
        records: [records, ...(decision.records ?? []), eventRecords(this.scope, events)],
      };
    });
    if (!context.dryRun) removeOutgoing(files);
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

  private sourceIn(stored: RecordFiles, unpushed: Records): EventSource {
    const { key } = this.about;
    return (scope) =>
      key === undefined ? readEvents(stored, scope, unpushed) : eventsAround(stored, scope, key, unpushed);
  }

  private async refuseIfRecordsDeleted(): Promise<void> {
    const deletion = await this.target.store.deletion();
    if (deletion) throw deletion;
  }

  private async flush(): Promise<void> {
    if (this.target.store.outbox.read().files.length === 0) return;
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
    const { identity, store } = this.target;
    const { records, files } = store.outbox.read();
    const commits = [{ message: `Record outcomes of ${this.scope}`, changes: [] }];
    const own = newChangeSet(newId(identity), identity.job, commits, records);
    const pending = newDelivery({ own, carried: [], withheld: [] });
    const { outcome, location, failures } = await deliver(this.target, pending, DESTINATIONS);
    // Unless they are on the branch they stay in the outbox too, for the next command in this clone.
    const [failure] = failures;
    if (!failure) return removeOutgoing(files);
    const where =
      location && outcome !== 'lost'
        ? `is kept in ${nameOf(location)} until a Holdfast run recovers it`
        : 'is only in this clone';
    throw new Problem(`The outcome could not be pushed, and ${where}. ${failure.what}`, failure.remedy);
  }
}
