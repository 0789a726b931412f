import { descend } from '../land/ladder.js';
import { newParcel } from '../land/parcel.js';
import { nameOf } from '../land/rescue.js';
import type { Site } from '../land/site.js';
import { type Decision, transact } from '../land/transact.js';
import { log } from '../messages/log.js';
import { Problem, troubleOf } from '../messages/problem.js';
import { SECOND } from '../records/duration.js';
import { type EffectEvent, type EventDetail, eventRecords, newEvent, readEvents } from '../state/events.js';
import { Outbox, removeOutgoing } from '../state/outbox.js';
import { joinSession, readNotes } from '../state/session.js';
import { newId } from '../state/stamp.js';
import { Store } from '../state/store.js';

const LONGEST_UNPUSHED_MS = 20 * SECOND;

/** Reads a scope's events as one moment of the branch has them, with those that wait in the outbox. */
export type EventSource = (scope: string) => Promise<EffectEvent[]>;

/** Where one scope's events are written and read. */
export class Book {
  private readonly outbox: Outbox;
  private unpushedSince?: number;

  constructor(
    readonly site: Site,
    readonly scope: string,
    /** Marks the sends and rejections of one drain. */
    private readonly batch?: string,
  ) {
    this.outbox = new Outbox(site.repo, site.branch.name);
  }

  event(key: string, event: EffectEvent['event'], detail?: EventDetail): EffectEvent {
    const batch = event === 'sent' || event === 'rejected' ? this.batch : undefined;
    return newEvent(this.site.origin, key, event, { ...detail, batch });
  }

  /** Keeps events on disk until the next push. Returns how to take them back, if that has not come yet. */
  note(events: EffectEvent[]): () => void {
    const files =
      events.length === 0 || this.site.context.dryRun ? [] : [this.outbox.put(eventRecords(this.scope, events))];
    if (files.length > 0) this.unpushedSince ??= Date.now();
    return () => removeOutgoing(files);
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
    const { remote, branch, context } = this.site;
    await remote.persist(() => branch.refresh());
    // What earlier commands of a dry run would have pushed.
    for (const { push } of context.dryRun ? readNotes() : [])
      if (push?.commit && push.branch === branch.name) branch.tip = push.commit;
  }

  /** As of the last fetch or push. */
  async source(): Promise<EventSource> {
    const { records } = this.outbox.read();
    const store = await Store.at(this.site.repo, this.site.branch.tip);
    return (scope) => readEvents(store, scope, records);
  }

  /** Pushes a decision together with whatever waits in the outbox, which is how N sends take N + 1 pushes. */
  async decide<T>(
    judge: (source: EventSource) => Promise<Omit<Decision<T>, 'records'> & { events?: EffectEvent[] }>,
  ): Promise<T> {
    const { records, files } = this.outbox.read();
    const result = await transact(this.site, async (store) => {
      const {
        events = [],
        message = `Record outcomes of ${this.scope}`,
        ...decision
      } = await judge((scope) => readEvents(store, scope, records));
      return { ...decision, message, records: [records, eventRecords(this.scope, events)] };
    });
    if (!this.site.context.dryRun) removeOutgoing(files);
    this.unpushedSince = undefined;
    return result;
  }

  /** Runs `work`, then gets its outcomes to the branch or, failing that, down the ladder. */
  async recording<T>(work: () => Promise<T>): Promise<T> {
    const result = await work().catch(async (error) => {
      await this.flush().catch((alsoFailed) => log.warn(troubleOf(alsoFailed).what));
      throw error;
    });
    await this.flush();
    return result;
  }

  private async flush(): Promise<void> {
    if (this.outbox.read().files.length === 0) return;
    try {
      await this.decide(async () => ({ result: undefined }));
    } catch (error) {
      // A run lands the outbox with its own work, and unlike this process it can upload an artifact.
      if (joinSession()) log.warn(`The outcome is not pushed yet, and lands with the run. ${troubleOf(error).what}`);
      else await this.rescueOutbox();
    }
  }

  private async rescueOutbox(): Promise<void> {
    const { origin } = this.site;
    const { records, files } = this.outbox.read();
    const steps = [{ message: `Record outcomes of ${this.scope}`, changes: [] }];
    const own = newParcel(newId(origin), origin.job, steps, records);
    const { outcome, place, setbacks } = await descend(this.site, { own, carried: [], withheld: [] });
    // Unless they are on the branch they stay in the outbox too, for the next command in this clone.
    const [setback] = setbacks;
    if (!setback) return removeOutgoing(files);
    const where =
      place && outcome !== 'lost'
        ? `is kept in ${nameOf(place)} until a Holdfast run brings it home`
        : 'is only in this clone';
    throw new Problem(`The outcome could not be pushed, and ${where}. ${setback.what}`, setback.remedy);
  }
}
