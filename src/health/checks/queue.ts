import type { SettingsOf } from '../../config/check-schema.js';
import { isDue } from '../../effects/queue/plan.js';
import { findQueue, type Queue } from '../../effects/queue/queue.js';
import { canRealign } from '../../effects/queue/realign.js';
import type { QueueRow } from '../../effects/queue/rows.js';
import { count, idsOf, UsageError } from '../../system/messages/index.js';
import { DAY, formatDuration, HOUR } from '../../system/time/duration.js';
import { timeOutside } from '../../system/time/hours.js';
import type { CheckContext } from '../check-context.js';
import { drainingWorkflow, hasFiles, itemsAt, queueState } from '../queue-state.js';
import type { Checker } from './check.js';
import { withNeglectedRowIn } from './neglected-row.js';

const GROWTH_SAMPLES = 6;

/** Time outside `hours` is not counted for the first day only, or short hours would hide a dead drain for weeks. */
export function lagOf({ notBefore }: Pick<QueueRow, 'notBefore'>, { hours, layout }: Queue, now: number): number {
  const due = notBefore ?? now;
  return now - due - timeOutside(hours, due, Math.min(now, due + DAY), layout.timezone);
}

/** The pending rows that are due, oldest first. */
export function backlogOf(rows: QueueRow[], now: number): QueueRow[] {
  const due = rows.filter((row) => row.state.status === 'pending' && isDue(row, now));
  return due.sort((one, other) => (one.notBefore ?? now) - (other.notBefore ?? now));
}

/** A row that was approved after it fell due counts as late only from its approval. */
async function oldestLaterThan(
  limit: number,
  due: QueueRow[],
  queue: Queue,
  context: CheckContext,
): Promise<QueueRow | undefined> {
  const isLate = (row?: QueueRow) => row !== undefined && lagOf(row, queue, context.now) > limit;
  const then = queue.ready && isLate(due[0]) ? await itemsAt(context, queue.name, context.now - limit) : [];
  const wereWaiting = new Set(idsOf(then.filter(({ waiting }) => waiting)));
  const oldest = due.find(({ id }) => !wereWaiting.has(id));
  return isLate(oldest) ? oldest : undefined;
}

export const queueLag: Checker<SettingsOf<'queue-lag'>> = {
  async judge({ queue: name, warn, alert }, context) {
    const queue = findQueue(context.config, name);
    if (!queue['not-before'])
      throw new UsageError(
        `Queue ${name} has no \`not-before\` to measure lag from.`,
        'Set `not-before` on the queue, or use a queue-growth check.',
      );
    const { rows, progress } = await queueState(context, name);
    const due = backlogOf(rows, context.now);
    const alerting = await oldestLaterThan(alert, due, queue, context);
    const warning = alerting ?? (await oldestLaterThan(warn, due, queue, context));
    const oldest = warning ?? due[0];
    if (!oldest) return { level: 'ok', summary: `No row of ${name} is waiting past its time.` };
    const lag = lagOf(oldest, queue, context.now);
    const pending = rows.filter(({ state }) => state.status === 'pending').length;
    // Realigning pushes to the branch with the rows. If records have their own branch, that branch is likely protected.
    const mayPush = !context.inputs.branches?.haveRecordsOwnBranch;
    const realign = {
      label: 'To reschedule the rows to times that the queue can meet',
      command: context.queueCommand('realign', name),
    };
    return {
      level: alerting ? 'alert' : warning ? 'warn' : 'ok',
      summary: `The oldest due row of ${name} is ${formatDuration(lag)} late.`,
      evidence: [`That row is ${oldest.id}.`, `${due.length} of ${count(pending, 'pending row')} are due.`],
      remedy: "Check that the drain runs, and that the queue's limits let it keep up.",
      choices: warning && mayPush && canRealign(rows, queue, progress, context.now) ? [realign] : [],
      workflow: await drainingWorkflow(context, name),
    };
  },

  async sabotage({ queue, alert }, context) {
    const { file, hours } = findQueue(context.config, queue);
    const late = alert + (hours ? DAY : 0) + HOUR;
    const how = `a row ${formatDuration(late)} late was added to ${file}`;
    return { context: await withNeglectedRowIn(context, queue, context.now - late), how };
  },
};

export const queueGrowth: Checker<SettingsOf<'queue-growth'>> = {
  async judge({ queue: name, window }, context) {
    const sizeIn = async (moment: CheckContext) => backlogOf((await queueState(moment, name)).rows, moment.now).length;
    const current = await sizeIn(context);
    const sizes: number[] = [];
    for (let step = GROWTH_SAMPLES; step > 0; step--) {
      const moment = await context.earlier(context.now - (window * step) / GROWTH_SAMPLES);
      if (!moment || !(await hasFiles(moment, name)))
        return { level: 'ok', summary: `Queue ${name} is younger than ${formatDuration(window)}.` };
      sizes.push(await sizeIn(moment));
    }
    sizes.push(current);
    const isGrowing = hasOnlyGrown(sizes);
    return {
      level: isGrowing ? 'alert' : 'ok',
      summary: `The backlog of ${name} ${isGrowing ? 'has only grown,' : 'went'} from ${sizes[0]} to ${current} in ${formatDuration(window)}.`,
      evidence: [`Due rows, oldest first: ${sizes.join(', ')}.`],
      remedy: "Raise the queue's limits, or add fewer rows.",
      choices: [{ label: 'To see what waits', command: context.queueCommand('status', name) }],
    };
  },

  async sabotage({ queue, window }, context) {
    const { file } = findQueue(context.config, queue);
    const past = await withNeglectedRowIn(context, queue, context.now - window);
    const grown = await withNeglectedRowIn(past, queue, context.now);
    return { context: grown.with({ past }), how: `${file} gained rows and sent none for ${formatDuration(window)}` };
  },
};

/** An empty queue must grow twice, because one row that has just fallen due is not a trend. */
export function hasOnlyGrown(sizes: number[]): boolean {
  const steps = sizes.slice(1).map((size, index) => size - (sizes[index] as number));
  return steps.every((step) => step >= 0) && steps.filter((step) => step > 0).length >= (sizes[0] ? 1 : 2);
}
