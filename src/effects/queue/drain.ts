import type { Context } from '../../config/context.js';
import { newId } from '../../config/run-identity.js';
import { tellRun } from '../../config/session.js';
import type { Target } from '../../destinations/destination.js';
import { describeError, log, Problem, shellWord, UsageError } from '../../system/messages/index.js';
import { inBash } from '../../system/process/shell.js';
import { EventLog } from '../event-log.js';
import { openGuardedTarget } from '../guard.js';
import { commandHandler, type Handler } from '../handler.js';
import { hearingLater } from '../later.js';
import { reportWrittenFiles } from '../written-once.js';
import type { CurrentRows } from './current-rows.js';
import { idsAddedByJob } from './current-rows.js';
import { Drainer, type OnProgress } from './drainer.js';
import type { FormerName } from './former-name.js';
import { askingAbout, formerNameChoices } from './former-name.js';
import { isTurnedOff, openQueue } from './open-queue.js';
import { readProgress } from './progress.js';
import type { Queue } from './queue.js';
import { findQueue } from './queue.js';
import { resting } from './standstill.js';
import { type QueueStatus, statusLine, statusOf } from './status.js';
import type { Batch } from './tally.js';

export interface DrainRequest {
  name: string;
  /** In place of the configured commands. */
  handlers?: Partial<Record<'gate' | 'send' | 'verify', Handler>>;
  onProgress?: OnProgress;
}

export interface Drained extends Batch {
  /** Of its rows, only those that failed in this drain or were left in doubt. */
  status: QueueStatus;
  summary: string;
}

/** Sends a queue's due rows, each under a claim of its own. It never writes the queue's file. */
export async function drain(context: Context, { name, handlers, onProgress }: DrainRequest): Promise<Drained> {
  const target = await openGuardedTarget(context, `drain ${name}`);
  const { config } = target;
  const configured = findQueue(config, name);
  const handlerOf = (script: string) =>
    hearingLater((variables) => commandHandler(inBash(script), { cwd: config.root, variables }));
  const [gate, send, verify] = (['gate', 'send', 'verify'] as const).map((role) => {
    const script = configured[role];
    return handlers?.[role] ?? (script ? handlerOf(script) : undefined);
  });
  if (!send) throw new UsageError(`Queue ${name} has no \`send\` command.`, 'Add one in .github/holdfast.yml.');

  const eventLog = await EventLog.open(target, name, { batch: newId(target.identity) });
  const { queue, file } = await openQueue(target, configured);
  const drainer = new Drainer(eventLog, queue, { gate, send, verify, onDoubt: queue['on-doubt'] }, file);
  const { tally } = drainer;
  const { batch } = tally;
  const startedAt = Date.now();
  try {
    await eventLog.recording(() => drainer.run(onProgress));
  } finally {
    if (batch.sent.length + batch.inDoubt.length > 0) await reportWrittenFiles(target, startedAt);
    if (queue.enabled) tellRun(context, { report: { sent: batch.sent.length } });
  }

  const now = Date.now();
  const progress = await readProgress(await eventLog.source(), queue, now);
  const enabled = !(await isTurnedOff(target, queue));
  const status = statusOf(
    { ...queue, enabled },
    drainer.file,
    progress,
    now,
    new Set([...batch.failed, ...batch.inDoubt]),
  );
  // A rest of no length is over already, and is still why the drain ended.
  if (tally.restsUntil) status.standstill ??= resting(queue, tally.restsUntil);
  if (drainer.formerName) {
    status.standstill = askingAbout(drainer.formerName);
    await askAboutName(target, queue, drainer.file, drainer.formerName);
  }
  const went = context.dryRun ? `${batch.skipped.length} would be sent` : `${batch.sent.length} sent`;
  const outcome = `this batch ${went}, ${batch.rejected.length} rejected, ${batch.failed.length + batch.inDoubt.length} failed`;
  return { ...batch, status, summary: statusLine(status, outcome) };
}

/** The checks raise the alert, but they read only the branch. For rows that it lacks, the drain has to fail instead. */
async function askAboutName(
  { repo, context }: Target,
  queue: Queue,
  file: CurrentRows,
  former: FormerName,
): Promise<void> {
  const flag = context.options.branch && ` --branch ${shellWord(context.options.branch)}`;
  const choices = formerNameChoices(former, queue.name, flag);
  const what = `${queue.name} is ${askingAbout(former).reason}.`;
  const byJob = await idsAddedByJob(repo, queue, file);
  if (former.ids.every((id) => byJob.has(id)))
    throw new Problem(what, choices.map(({ label, command }) => `${label}, run \`${command}\`.`).join(' '));
  log.warn(describeError({ what, remedy: '', choices }));
}
