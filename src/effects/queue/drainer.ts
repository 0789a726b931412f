import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../../config/context.js';
import { newId } from '../../config/run-identity.js';
import { tellRun } from '../../config/session.js';
import type { EffectEvent } from '../../records/events.js';
import { log, UsageError } from '../../system/messages/index.js';
import { interruption } from '../../system/process/interruption.js';
import { inBash } from '../../system/process/shell.js';
import { formatDuration, SECOND } from '../../system/time/duration.js';
import { rowJson } from '../../tables/edit-table.js';
import { backoffEvent, type ClaimedEffect, claimKey, type Handlers, verifyDoubt } from '../claim.js';
import { EventLog, type EventSource } from '../event-log.js';
import { openGuardedTarget } from '../guard.js';
import type { Handler, HandlerInput, HandlerResult } from '../handler.js';
import { commandWithLater } from '../later.js';
import { reportWrittenFiles } from '../written-files.js';
import { assertRowIsSettled, type CurrentRows, isTurnedOff, openQueue, readCurrentRows } from './current-rows.js';
import { type FormerName, formerNameOf } from './former-name.js';
import { digestOf, findLookAlikes, type LookAlike, respelled } from './look-alikes.js';
import { dailyAllowance, isStale, planDrain } from './plan.js';
import { type QueueProgress, readProgress } from './progress.js';
import { findQueue, type Queue } from './queue.js';
import { readRowChanges } from './row-changes.js';
import { warnAboutRows } from './row-warnings.js';
import { inWords, type QueueRow, stateOf, withStates } from './rows.js';
import { closedReason, outsideHours } from './standstill.js';
import { Tally } from './tally.js';

export interface DrainRequest {
  name: string;
  /** The library's functions, which replace the configured commands. */
  handlers?: Partial<Record<'gate' | 'send' | 'verify', Handler>>;
  onProgress?: (done: number, total: number) => void;
}

/** What to do instead of claiming a row: end the drain, go on to the next row, or record a rejection. */
type Objection = 'end' | 'next' | EffectEvent;

/** While gates and `verify` run with no claim between them, the records are fetched again after this long. */
const REFRESH_AFTER_MS = 5 * SECOND;

/** The state of one drain. The public methods are the steps that drain.ts lists, in that order. */
export class Drainer {
  readonly tally = new Tally();
  /** Set if the drain sent nothing, because the queue may be an old queue under a new name. */
  formerName?: FormerName;
  private refreshedAt = Date.now();
  private hasSent = false;
  private hasEnded = false;
  /** The rows that count towards `per-run`: sent, left in doubt, or skipped by a dry run. */
  private sendCount = 0;

  private constructor(
    readonly eventLog: EventLog,
    readonly queue: Queue,
    private readonly handlers: Handlers & { gate?: Handler },
    public file: CurrentRows,
    readonly isDryRun: boolean,
  ) {}

  static async readRows(context: Context, { name, handlers }: DrainRequest): Promise<Drainer> {
    const target = await openGuardedTarget(context, `drain ${name}`);
    const configured = findQueue(target.config, name);
    const [gate, send, verify] = (['gate', 'send', 'verify'] as const).map((role) => {
      const script = configured[role];
      return handlers?.[role] ?? (script ? commandWithLater(inBash(script), { cwd: target.config.root }) : undefined);
    });
    if (!send) throw new UsageError(`Queue ${name} has no \`send\` command.`, 'Add one in .github/holdfast.yml.');
    const eventLog = await EventLog.open(target, name, { batch: newId(target.identity) });
    const { queue, file } = await openQueue(target, configured);
    return new Drainer(eventLog, queue, { gate, send, verify, onDoubt: queue['on-doubt'] }, file, context.dryRun);
  }

  /** Runs `steps`. Even if they throw, their outcomes are pushed and the run is told what was sent. */
  async pushingOutcomes(steps: () => Promise<void>): Promise<void> {
    const { target } = this.eventLog;
    const { sent, inDoubt } = this.tally.batch;
    const startedAt = Date.now();
    try {
      await this.eventLog.recording(steps);
    } finally {
      if (sent.length + inDoubt.length > 0) await reportWrittenFiles(target, startedAt);
      if (this.queue.enabled) tellRun(target.context, { report: { sent: sent.length } });
    }
  }

  async progress(): Promise<QueueProgress> {
    return readProgress(await this.eventLog.source(), this.queue, Date.now());
  }

  /** True if the queue is off, backing off or outside its hours, or may have been renamed. */
  async isQueueHeld(progress: QueueProgress): Promise<boolean> {
    if (closedReason(this.queue, progress, Date.now())) return true;
    this.formerName = await formerNameOf(this.eventLog, this.queue, withStates(this.file.items, progress, Date.now()));
    return this.formerName !== undefined;
  }

  /** Also rejects malformed rows. Returns every row, with the state that it had before these rejections. */
  async rejectLookAlikesAndStaleRows(progress: QueueProgress): Promise<QueueRow[]> {
    const { eventLog, queue, file } = this;
    const now = Date.now();
    const rows = withStates(file.items, progress, now);
    warnAboutRows(rows, file, queue, progress);
    const malformed = file.malformed.filter(({ key }) => progress.history.stateOf(key, now).status === 'pending');
    const changes = await readRowChanges(eventLog.target, queue, file, progress.history, now);
    const lookAlikes = findLookAlikes(rows, changes, queue, progress, now);
    const stale = rows.filter(
      (row) => row.state.status === 'pending' && isStale(row, queue, now) && !lookAlikes.has(row),
    );
    this.record([
      ...[...lookAlikes].map(([{ id }, lookAlike]) => this.lookAlikeRejection(id, lookAlike, progress)),
      ...malformed.map(({ key, reason }) => eventLog.event(key, 'rejected', { reason })),
      ...stale.map((row) => this.staleRejection(row)),
    ]);
    return rows;
  }

  async verifyDoubts(rows: QueueRow[]): Promise<void> {
    for (const row of rows) {
      if (row.state.status !== 'in-doubt' || this.isDryRun) continue;
      if (await this.mustStop(this.handlers.verify)) return;
      const events = await verifyDoubt(this.eventLog, this.input(row), row.state, this.handlers);
      this.eventLog.save(events);
      for (const event of events)
        event.event === 'failed' ? log.info(`${row.id}: pending again, as ${event.reason}`) : this.count(event);
    }
  }

  /** Yields the due rows in the queue's order, until a limit is reached or too many rows have failed in a row. */
  async *plannedRows(onProgress: DrainRequest['onProgress']): AsyncGenerator<QueueRow> {
    const { queue, tally } = this;
    const progress = await this.progress();
    // A dry run records no rejections, so the rows that it rejected still read as pending.
    const rejected = new Set(tally.batch.rejected);
    const rows = planDrain(withStates(this.file.items, progress, Date.now()), queue, Date.now()).filter(
      ({ id }) => !rejected.has(id),
    );
    const size = Math.min(queue['per-run'] ?? rows.length, dailyAllowance(queue, progress.usage), rows.length);
    for (const row of rows) {
      onProgress?.(this.sendCount, size);
      if (this.sendCount >= size || (await this.mustStop(this.handlers.gate))) break;
      yield row;
      if (tally.consecutiveFailures >= queue['stop-after']) {
        tally.batch.stopped = 'failures';
        break;
      }
    }
    if (interruption.aborted) tally.batch.stopped = 'interrupted';
  }

  async passesGate(row: QueueRow): Promise<boolean> {
    const { gate } = this.handlers;
    const answer = gate && (await this.eventLog.pushingIfSlow(gate(this.input(row))));
    if (interruption.aborted) return false;
    if (!answer || (answer.says === 'yes' && !answer.until)) return true;
    this.record([this.gateRefusal(row, answer)]);
    return false;
  }

  skip({ id }: QueueRow): void {
    this.sendCount++;
    this.tally.batch.skipped.push(id);
    log.info(`${id}: would be sent`);
  }

  /** Returns false if the drain has to end instead. */
  async pauseBetweenSends(): Promise<boolean> {
    const { pause = 0 } = this.queue;
    const waitMs = this.hasSent || !pause ? pause : await this.pauseLeftByEarlierDrain(pause);
    const { deadline = Infinity } = this.eventLog.target.context.options;
    if (waitMs > 0 && !this.hasSent && Date.now() + waitMs >= deadline) {
      log.info(`Nothing is sent, since the job's time would run out during the queue's \`pause\`.`);
      this.hasEnded = true;
    } else if (waitMs > 0) {
      const waiting = sleep(waitMs, undefined, { signal: interruption }).catch(() => {});
      await this.eventLog.pushingIfSlow(waiting, waitMs);
    }
    return !this.hasEnded && !interruption.aborted;
  }

  /** Returns undefined if the row must not be sent after all. */
  async claim(row: QueueRow): Promise<ClaimedEffect | undefined> {
    const claimed = isStale(row, this.queue, Date.now())
      ? { objection: this.staleRejection(row) }
      : await claimKey(this.eventLog, this.input(row), this.handlers, (source) => this.objectionTo(row, source));
    if ('claim' in claimed) return claimed;
    if (typeof claimed.objection === 'object') this.record([claimed.objection]);
    this.hasEnded ||= claimed.objection === 'end';
    return undefined;
  }

  /** The outcome waits in the outbox, and is pushed with the next claim or at the end of the drain. */
  recordOutcome(outcome: EffectEvent): void {
    this.hasSent = true;
    this.record([outcome]);
    if (outcome.event === 'sent' || outcome.event === 'doubted') this.sendCount++;
  }

  /** With `catch-up`, one step drains the queue again and again, once for each time that it makes up. */
  private async pauseLeftByEarlierDrain(pause: number): Promise<number> {
    const { scope, target } = this.eventLog;
    const last = (await (await this.eventLog.source())(scope)).findLast(
      ({ event, claim, run }) => event !== 'withdrawn' && claim && run === target.identity.run,
    );
    return last ? Math.min(pause, Date.parse(last.timestamp) + pause - Date.now()) : 0;
  }

  /** `next` is the gate or `verify` that is about to run. Neither pushes a claim, which would refresh the records. */
  private async mustStop(next?: Handler): Promise<boolean> {
    if (this.hasEnded || interruption.aborted || outsideHours(this.queue, Date.now())) return true;
    if (!next || Date.now() - this.refreshedAt < REFRESH_AFTER_MS) return false;
    await this.eventLog.target.records.refreshForEffects();
    this.refreshedAt = Date.now();
    this.hasEnded = await this.isClosed(await this.progress());
    return this.hasEnded;
  }

  private async isClosed(progress: QueueProgress): Promise<boolean> {
    return (
      closedReason(this.queue, progress, Date.now()) !== undefined || isTurnedOff(this.eventLog.target, this.queue)
    );
  }

  /**
   * Checks the whole plan again before each claim, and not only that the row is free. Another run may have used the
   * day's last send, hit a rate limit, sent this id from another queue, or claimed a row that must go first.
   */
  private async objectionTo(row: QueueRow, source: EventSource): Promise<Objection | undefined> {
    const { queue } = this;
    const { target } = this.eventLog;
    const now = Date.now();
    const progress = await readProgress(source, queue, now);
    this.refreshedAt = now;
    if ((await this.isClosed(progress)) || dailyAllowance(queue, progress.usage) === 0) return 'end';
    if (stateOf(row, progress, now).status !== 'pending') return 'next';
    const lookAlike = respelled(row.id, queue, progress);
    if (lookAlike) return this.lookAlikeRejection(row.id, lookAlike, progress);

    // A person may remove or edit a row during a long drain. An edited row waits for the next drain.
    this.file = await readCurrentRows(target, queue, this.file);
    const current = this.file.items.find(({ id }) => id === row.id);
    if (!current || rowJson(current.fields) !== rowJson(row.fields)) return 'next';
    await assertRowIsSettled(target, queue, this.file, row);
    if (queue.order !== 'strict') return undefined;
    const [head] = planDrain(withStates(this.file.items, progress, now), queue, now);
    return head?.id === row.id ? undefined : 'end';
  }

  private gateRefusal({ id }: QueueRow, gated: HandlerResult): EffectEvent {
    const { says, until } = gated;
    if (until && says !== 'no') return backoffEvent(this.eventLog, id, gated);
    const reason = `the gate ${says === 'no' ? 'said no' : 'gave no answer yet'} (${gated.reason})`;
    return this.eventLog.event(id, says === 'no' ? 'rejected' : 'failed', { reason, until });
  }

  private staleRejection({ id }: QueueRow): EffectEvent {
    const { fresh } = this.queue;
    const reason = `it is stale: \`${fresh?.field}\` is more than ${formatDuration(fresh?.within ?? 0)} ago`;
    return this.eventLog.event(id, 'rejected', { reason });
  }

  /** A look-alike stays rejected until a person says whether it is the same row as the recorded one. */
  private lookAlikeRejection(key: string, { like, why, queue }: LookAlike, progress: QueueProgress): EffectEvent {
    const history = progress.group.get(queue ?? '') ?? progress.history;
    const status = inWords(history.stateOf(like, Date.now()).status);
    const reason = `${why} ${like}, which is ${status}${queue && queue !== this.queue.name ? ` in ${queue}` : ''}`;
    return this.eventLog.event(key, 'rejected', { reason, like });
  }

  private record(events: EffectEvent[]): void {
    this.eventLog.save(events);
    for (const event of events) this.count(event);
  }

  private count(event: EffectEvent): void {
    const { tally, queue } = this;
    tally.add(event);
    this.hasEnded ||= tally.backoffUntil !== undefined || (queue.order === 'strict' && tally.consecutiveFailures > 0);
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
