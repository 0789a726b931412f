import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../../context/context.js';
import { tellRun } from '../../context/session.js';
import { log, UsageError } from '../../messages/index.js';
import { interruption } from '../../process/interruption.js';
import { inBash } from '../../process/shell.js';
import type { EffectEvent } from '../../state/events.js';
import { newId } from '../../state/run-identity.js';
import { rowJson } from '../../tables/edit-table.js';
import { fieldsInPlaceOf } from '../../tables/items.js';
import { formatDuration } from '../../time/duration.js';
import { claimAndSend, type Handlers, verifyDoubt } from '../claim.js';
import { EventLog } from '../event-log.js';
import { openGuardedTarget } from '../guard.js';
import { commandHandler, type Handler, type HandlerInput } from '../handler.js';
import type { History } from '../history.js';
import { resolveCommand } from '../resolve.js';
import { dailyAllowance, isStale, type QueueRow, readProgress, sendable, withStates } from './plan.js';
import { findQueue, type Queue } from './queue.js';
import { type QueueFile, readQueueFile } from './queue-file.js';
import { type QueueStatus, statusLine, statusOf } from './status.js';

export interface DrainRequest {
  name: string;
  /** In place of the configured commands. */
  handlers?: Partial<Record<'gate' | 'send' | 'verify', Handler>>;
  onProgress?: (done: number, total: number) => void;
}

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

export interface Drained extends Batch {
  status: QueueStatus;
  summary: string;
}

/** Sends a queue's due rows, each under a claim of its own. It never writes the queue's file. */
export async function drain(context: Context, { name, handlers, onProgress }: DrainRequest): Promise<Drained> {
  const target = await openGuardedTarget(context, `drain ${name}`);
  const { config } = target;
  const queue = findQueue(config, name);
  const [gate, send, verify] = (['gate', 'send', 'verify'] as const).map((role) => {
    const script = queue[role];
    return handlers?.[role] ?? (script ? commandHandler(inBash(script), { cwd: config.root }) : undefined);
  });
  if (!send) throw new UsageError(`Queue ${name} has no \`send\` command.`, 'Add one in .github/holdfast.yml.');

  const eventLog = new EventLog(target, name, newId(target.identity));
  await eventLog.refresh();
  const file = await readQueueFile(target, queue);
  const draining = new Drain(eventLog, queue, { send, verify, onDoubt: queue['on-doubt'] }, file, gate);
  const { batch } = draining;
  try {
    await eventLog.recording(() => draining.run(onProgress));
  } finally {
    tellRun(context, { report: { sent: batch.sent.length } });
  }

  const now = Date.now();
  const status = statusOf(queue, file, await readProgress(await eventLog.source(), queue, now), now);
  const went = context.dryRun ? `${batch.skipped.length} would be sent` : `${batch.sent.length} sent`;
  const tally = `this batch ${went}, ${batch.rejected.length} rejected, ${batch.failed.length + batch.inDoubt.length} failed`;
  return { ...batch, status, summary: statusLine(status, tally) };
}

const BATCH_LISTS = { sent: 'sent', rejected: 'rejected', failed: 'failed', doubted: 'inDoubt' } as const;

class Drain {
  readonly batch: Batch = { sent: [], rejected: [], failed: [], inDoubt: [], skipped: [] };
  private failuresRunning = 0;
  private hasSent = false;
  /** Sends that this run made or may have made. */
  private spent = 0;

  constructor(
    private readonly eventLog: EventLog,
    private readonly queue: Queue,
    private readonly handlers: Handlers,
    private file: QueueFile,
    private readonly gate?: Handler,
  ) {}

  async run(onProgress: DrainRequest['onProgress']): Promise<void> {
    const { queue, batch, file } = this;
    await this.clearTheWay(file);
    const now = Date.now();
    const { history, usage } = await readProgress(await this.eventLog.source(), queue, now);
    const rows = sendable(withStates(file.items, history, now), queue, now);
    const size = Math.min(queue['per-run'] ?? rows.length, dailyAllowance(queue, usage), rows.length);

    for (const row of rows) {
      onProgress?.(this.spent, size);
      if (this.spent >= size || interruption.aborted || (await this.sendRow(row, history)) === 'full') break;
      if (this.failuresRunning >= queue['stop-after']) {
        batch.stopped = 'failures';
        break;
      }
    }
    if (interruption.aborted) batch.stopped = 'interrupted';
  }

  /** Rejects rows that can never go out, and asks the platform about those in doubt. */
  private async clearTheWay({ items, malformed, repeated, table }: QueueFile): Promise<void> {
    const { eventLog, queue } = this;
    const now = Date.now();
    const { history } = await readProgress(await eventLog.source(), queue, now);
    const rows = withStates(items, history, now);
    for (const { reason } of repeated) log.warn(`${reason}, and is passed over.`);
    if (queue.fresh && fieldsInPlaceOf(table, queue.fresh.field))
      log.warn(`No row of ${table.name} has a field \`${queue.fresh.field}\`, so none goes stale.`);
    const isNews = (key: string) => history.stateOf(key, now).status === 'pending';
    this.record([
      ...malformed.flatMap(({ key, reason }) => (isNews(key) ? eventLog.event(key, 'rejected', { reason }) : [])),
      ...rows.flatMap((row) => (isStale(row, queue, now) && isNews(row.id) ? this.staleness(row) : [])),
    ]);
    for (const row of rows) {
      if (row.state.status !== 'in-doubt' || eventLog.target.context.dryRun || interruption.aborted) continue;
      const events = await verifyDoubt(eventLog, this.input(row), row.state, this.handlers);
      eventLog.save(events);
      for (const event of events)
        event.event === 'sent' ? this.count(event) : log.info(`${row.id}: pending again, as ${event.reason}`);
    }
  }

  private async sendRow(row: QueueRow, known: History): Promise<'full' | undefined> {
    const { eventLog, queue } = this;
    const respelled = this.respelling(row, known);
    if (respelled) return this.record([respelled]);
    const input = this.input(row);
    const gated = this.gate && (await eventLog.pushingIfSlow(this.gate(input)));
    if (interruption.aborted) return undefined;
    if (gated && gated.says !== 'yes') {
      const reason = `the gate ${gated.says === 'no' ? 'said no' : 'gave no answer yet'} (${gated.reason})`;
      return this.record([eventLog.event(row.id, gated.says === 'no' ? 'rejected' : 'failed', { reason })]);
    }
    if (eventLog.target.context.dryRun) {
      this.spent++;
      this.batch.skipped.push(row.id);
      log.info(`${row.id}: would be sent`);
      return undefined;
    }

    if (this.hasSent && queue.pause)
      await eventLog.pushingIfSlow(
        sleep(queue.pause, undefined, { signal: interruption }).catch(() => {}),
        queue.pause,
      );
    if (interruption.aborted) return undefined;
    if (isStale(row, queue, Date.now())) return this.record([this.staleness(row)]);
    const end = await claimAndSend(eventLog, input, this.handlers, async (source) => {
      // After a lost race it is not enough that this row is still free: the winner may have spent the day's last send.
      const { history, usage } = await readProgress(source, queue, Date.now());
      if (dailyAllowance(queue, usage) === 0) return 'full';
      if (history.stateOf(row.id, Date.now()).status !== 'pending') return 'taken';
      return this.respelling(row, history) ?? ((await this.isStillQueued(row)) ? undefined : 'changed');
    });
    if ('objection' in end) {
      if (typeof end.objection === 'object') this.record([end.objection]);
      return end.objection === 'full' ? 'full' : undefined;
    }
    this.hasSent = true;
    this.count(end.outcome);
    if (end.outcome.event === 'sent') this.failuresRunning = 0;
    if (end.outcome.event === 'sent' || end.outcome.event === 'doubted') this.spent++;
    return undefined;
  }

  /** A person may remove or correct a row while a long drain is on its way to it. A corrected one waits a run. */
  private async isStillQueued({ id, fields }: QueueRow): Promise<boolean> {
    this.file = await readQueueFile(this.eventLog.target, this.queue, this.file);
    const current = this.file.items.find((item) => item.id === id);
    return current !== undefined && rowJson(current.fields) === rowJson(fields);
  }

  private record(events: EffectEvent[]): undefined {
    this.eventLog.save(events);
    for (const event of events) this.count(event);
  }

  private count({ key, event, reason }: EffectEvent): void {
    if (!(event in BATCH_LISTS)) return;
    this.batch[BATCH_LISTS[event as keyof typeof BATCH_LISTS]].push(key);
    if (event === 'failed' || event === 'doubted') this.failuresRunning++;
    if (event === 'sent') log.info(`${key}: sent`);
    else log.warn(`${key}: ${event === 'doubted' ? 'in doubt' : event}; ${reason}`);
  }

  private respelling({ id }: QueueRow, history: History): EffectEvent | undefined {
    const other = history.otherSpellingOf(id, Date.now());
    if (other === undefined) return undefined;
    const status = history.stateOf(other, Date.now()).status.replace('-', ' ');
    const remedy = `if it is another row, run \`${resolveCommand(this.queue.name, id, 'pending')}\``;
    return this.eventLog.event(id, 'rejected', {
      reason: `its id is only a respelling of ${other}, which is ${status}; ${remedy}`,
    });
  }

  private staleness({ id }: QueueRow): EffectEvent {
    const { field = '', within = 0 } = this.queue.fresh ?? {};
    return this.eventLog.event(id, 'rejected', {
      reason: `it is stale: \`${field}\` is more than ${formatDuration(within)} ago`,
    });
  }

  private input({ id, fields }: QueueRow): HandlerInput {
    return { key: id, row: rowJson(fields), timeoutMs: this.queue.timeout };
  }
}
