import { descend } from '../land/ladder.js';
import { nameOf } from '../land/rescue.js';
import type { Site } from '../land/site.js';
import { type Decision, transact } from '../land/transact.js';
import { log } from '../messages/log.js';
import { Problem, troubleOf } from '../messages/problem.js';
import { type EffectEvent, type EventDetail, eventRecords, newEvent, readEvents } from '../state/events.js';
import { Outbox, removeOutgoing } from '../state/outbox.js';
import { joinSession } from '../state/session.js';
import { newId } from '../state/stamp.js';
import { Store } from '../state/store.js';

/** Reads a scope's events as one moment of the branch has them, with those that wait in the outbox. */
export type EventSource = (scope: string) => Promise<EffectEvent[]>;

/** Where one scope's events are written and read. */
export class Book {
  private readonly outbox: Outbox;

  constructor(
    readonly site: Site,
    readonly scope: string,
  ) {
    this.outbox = new Outbox(site.repo, site.branch.name);
  }

  event(key: string, event: EffectEvent['event'], detail?: EventDetail): EffectEvent {
    return newEvent(this.site.origin, key, event, detail);
  }

  /** Keeps events on disk until the next push. Returns how to take them back, if that has not come yet. */
  note(events: EffectEvent[]): () => void {
    const files =
      events.length === 0 || this.site.context.dryRun ? [] : [this.outbox.put(eventRecords(this.scope, events))];
    return () => removeOutgoing(files);
  }

  async refresh(): Promise<void> {
    await this.site.remote.persist(() => this.site.branch.refresh());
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
    const own = {
      id: newId(origin),
      job: origin.job,
      createdAt: new Date().toISOString(),
      steps,
      records,
      generated: [],
      unanswered: [],
    };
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
