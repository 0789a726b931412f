import { setTimeout as sleep } from 'node:timers/promises';
import type { EffectEvent } from '../../records/events.js';
import { log } from '../../system/messages/index.js';
import { interruption } from '../../system/process/interruption.js';
import { SECOND } from '../../system/time/duration.js';
import { rowJson } from '../../tables/edit-table.js';
import { claimAndSend, type Handlers, restAskedBy, verifyDoubt } from '../claim.js';
import type { EventLog, EventSource } from '../event-log.js';
import type { Handler, HandlerInput, HandlerResult } from '../handler.js';
import { type CurrentRows, readCurrentRows } from './current-rows.js';
import type { FormerName } from './former-name.js';
import { formerNameOf } from './former-name.js';
import type { LookAlike } from './look-alikes.js';
import { digestOf, findLookAlikes, respelled } from './look-alikes.js';
import { isTurnedOff } from './open-queue.js';
import { dailyAllowance, isStale, planDrain } from './plan.js';
import { type QueueProgress, readProgress } from './progress.js';
import type { Queue } from './queue.js';
import { resemblance, staleness } from './rejections.js';
import { readRowChanges } from './row-changes.js';
import { type QueueRow, stateOf, withStates } from './rows.js';
import { warnOfSlips } from './slips.js';
import { closure, outsideHours } from './standstill.js';
import { Tally } from './tally.js';

export type OnProgress = (done: number, total: number) => void;

/** Against a claim: end the drain, go on to the next row, or reject this one. */
type Objection = 'end' | 'next' | EffectEvent;

/** How long gates and `verify` may go on, with no claim between them, before the remote is asked again. */
const LONGEST_UNHEARD_MS = 5 * SECOND;

/** One drain, as it goes from row to row. */
export class Drainer {
  readonly tally = new Tally();
  /** Present if the drain sent nothing, because its queue may be an old one under a new name. */
  formerName?: FormerName;
  private lastHeard = Date.now();
  private hasSent = false;
  private hasEnded = false;
  /** Sends that this run made or may have made. */
  private spent = 0;

  constructor(
    private readonly eventLog: EventLog,
    private readonly queue: Queue,
    private readonly handlers: Handlers & { gate?: Handler },
    public file: CurrentRows,
  ) {}

  async run(onProgress?: OnProgress): Promise<void> {
    const { queue, tally } = this;
    const before = await this.progress();
    if (closure(queue, before, Date.now())) return;
    this.formerName = await formerNameOf(this.eventLog, queue, withStates(this.file.items, before, Date.now()));
    if (this.formerName) return;
    await this.clearTheWay(before);
    const progress = await this.progress();
    // A dry run has recorded none of its rejections.
    const rejected = new Set(tally.batch.rejected);
    const rows = planDrain(withStates(this.file.items, progress, Date.now()), queue, Date.now()).filter(
      ({ id }) => !rejected.has(id),
    );
    const size = Math.min(queue['per-run'] ?? rows.length, dailyAllowance(queue, progress.usage), rows.length);

    for (const row of rows) {
      onProgress?.(this.spent, size);
      if (this.spent >= size || (await this.isOver(this.handlers.gate))) break;
      await this.sendRow(row);
      if (tally.failuresRunning >= queue['stop-after']) {
        tally.batch.stopped = 'failures';
        break;
      }
    }
    if (interruption.aborted) tally.batch.stopped = 'interrupted';
  }

  /** `next` is a command that would be started without a claim, and so without the news that one brings. */
  private async isOver(next?: Handler): Promise<boolean> {
    if (this.hasEnded || interruption.aborted || outsideHours(this.queue, Date.now())) return true;
    if (!next || Date.now() - this.lastHeard < LONGEST_UNHEARD_MS) return false;
    await this.eventLog.target.records.refreshForEffects();
    this.lastHeard = Date.now();
    this.hasEnded = await this.isClosed(await this.progress());
    return this.hasEnded;
  }

  private async isClosed(progress: QueueProgress): Promise<boolean> {
    return closure(this.queue, progress, Date.now()) !== undefined || isTurnedOff(this.eventLog.target, this.queue);
  }

  /** Rejects rows that can never go out or may have already, and asks the platform about those in doubt. */
  private async clearTheWay(progress: QueueProgress): Promise<void> {
    const { eventLog, queue, file } = this;
    const now = Date.now();
    const rows = withStates(file.items, progress, now);
    warnOfSlips(rows, file, queue, progress);
    const unheardOf = file.malformed.filter(({ key }) => progress.history.stateOf(key, now).status === 'pending');
    const changes = await readRowChanges(eventLog.target, queue, file, progress.history, now);
    const lookAlikes = findLookAlikes(rows, changes, queue, progress, now);
    const stale = rows.filter(
      (row) => row.state.status === 'pending' && isStale(row, queue, now) && !lookAlikes.has(row),
    );
    this.record([
      ...[...lookAlikes].map(([{ id }, lookAlike]) => this.question(id, lookAlike, progress)),
      ...unheardOf.map(({ key, reason }) => this.rejection(key, reason)),
      ...stale.map(({ id }) => this.rejection(id, staleness(queue))),
    ]);
    for (const row of rows) {
      if (row.state.status !== 'in-doubt' || eventLog.target.context.dryRun) continue;
      if (await this.isOver(this.handlers.verify)) return;
      const events = await verifyDoubt(eventLog, this.input(row), row.state, this.handlers);
      eventLog.save(events);
      for (const event of events)
        event.event === 'failed' ? log.info(`${row.id}: pending again, as ${event.reason}`) : this.count(event);
    }
  }

  private async sendRow(row: QueueRow): Promise<void> {
    const { eventLog, queue, handlers } = this;
    const input = this.input(row);
    const gated = handlers.gate && (await eventLog.pushingIfSlow(handlers.gate(input)));
    if (interruption.aborted) return;
    if (gated && (gated.says !== 'yes' || gated.until)) return this.record([this.refusal(row, gated)]);
    if (eventLog.target.context.dryRun) {
      this.spent++;
      return this.tally.skip(row.id);
    }

    if (this.hasSent && queue.pause)
      await eventLog.pushingIfSlow(
        sleep(queue.pause, undefined, { signal: interruption }).catch(() => {}),
        queue.pause,
      );
    if (interruption.aborted) return;
    if (isStale(row, queue, Date.now())) return this.record([this.rejection(row.id, staleness(queue))]);
    const end = await claimAndSend(eventLog, input, handlers, (source) => this.objectionTo(row, source));
    if ('objection' in end) {
      if (typeof end.objection === 'object') this.record([end.objection]);
      this.hasEnded ||= end.objection === 'end';
      return;
    }
    this.hasSent = true;
    this.count(end.outcome);
    if (end.outcome.event === 'sent' || end.outcome.event === 'doubted') this.spent++;
  }

  /**
   * The plan is old by now, and after a lost race it is not enough that the row is still free: the winner may have spent
   * the day's last send, met a rate limit, sent this id from another queue, or be at work on a row that has to go first.
   */
  private async objectionTo(row: QueueRow, source: EventSource): Promise<Objection | undefined> {
    const { queue } = this;
    const { target } = this.eventLog;
    const now = Date.now();
    const progress = await readProgress(source, queue, now);
    this.lastHeard = now;
    if ((await this.isClosed(progress)) || dailyAllowance(queue, progress.usage) === 0) return 'end';
    if (stateOf(row, progress, now).status !== 'pending') return 'next';
    const lookAlike = respelled(row.id, queue, progress);
    if (lookAlike) return this.question(row.id, lookAlike, progress);

    // A person may remove or correct a row while a long drain is on its way to it. A corrected one waits a run.
    this.file = await readCurrentRows(target, queue, this.file);
    const current = this.file.items.find(({ id }) => id === row.id);
    if (!current || rowJson(current.fields) !== rowJson(row.fields)) return 'next';
    if (queue.order !== 'strict') return undefined;
    const [head] = planDrain(withStates(this.file.items, progress, now), queue, now);
    return head?.id === row.id ? undefined : 'end';
  }

  private refusal({ id }: QueueRow, gated: HandlerResult): EffectEvent {
    const { says, until } = gated;
    if (until && says !== 'no') return restAskedBy(this.eventLog, id, gated);
    const reason = `the gate ${says === 'no' ? 'said no' : 'gave no answer yet'} (${gated.reason})`;
    return this.eventLog.event(id, says === 'no' ? 'rejected' : 'failed', { reason, until });
  }

  private rejection(key: string, reason: string): EffectEvent {
    return this.eventLog.event(key, 'rejected', { reason });
  }

  private question(key: string, lookAlike: LookAlike, progress: QueueProgress): EffectEvent {
    return this.eventLog.event(key, 'rejected', {
      reason: resemblance(lookAlike, this.queue, progress),
      like: lookAlike.like,
    });
  }

  private record(events: EffectEvent[]): void {
    this.eventLog.save(events);
    for (const event of events) this.count(event);
  }

  private count(event: EffectEvent): void {
    const { tally, queue } = this;
    tally.add(event);
    this.hasEnded ||= tally.restsUntil !== undefined || (queue.order === 'strict' && tally.failuresRunning > 0);
  }

  private async progress(): Promise<QueueProgress> {
    return readProgress(await this.eventLog.source(), this.queue, Date.now());
  }

  private input(row: QueueRow): HandlerInput {
    return {
      key: row.id,
      row: rowJson(row.fields),
      noted: { digest: digestOf(row, this.queue), field: this.queue.id },
      timeoutMs: this.queue.timeout,
    };
  }
}
