import type { SettingsOf } from '../../config/check-schema.js';
import { strictLine } from '../../effects/queue/plan.js';
import { findQueue } from '../../effects/queue/queue.js';
import type { QueueRow } from '../../effects/queue/rows.js';
import { standstillOf } from '../../effects/queue/standstill.js';
import { eventRecords, newEvent, readEvents } from '../../records/events.js';
import { count, idsOf, listed, worstFirst } from '../../system/messages/index.js';
import { DAY, formatDuration, HOUR } from '../../system/time/duration.js';
import type { CheckContext } from '../check-context.js';
import { workflowOf } from '../jobs.js';
import { drainingJobs, drainingWorkflow, hasFiles, itemsAt, type QueueState, queueState } from '../queue-state.js';
import type { Checker, CheckResult } from './check.js';
import { proofIdentity } from './check.js';
import { withNeglectedRowIn } from './neglected-row.js';
import { usualSilence } from './output.js';
import { longRest, overlookedRows, stuckQueue } from './standstill.js';

type Settings = SettingsOf<'queue-stalled'>;

/** A daily limit that has been spent asks for a rest of up to a day. */
const USUAL_STANDSTILL = DAY;

export const queueStalled: Checker<Settings> = {
  async judge(settings, context) {
    const { queue: name, alert = USUAL_STANDSTILL } = settings;
    const ok = { level: 'ok', summary: `${name} is sending, or has nothing to send.` } as const;
    if (!(await hasFiles(context, name))) return ok;
    const state = await queueState(context, name);
    const results = [
      stuckQueue(state, alert, context),
      longRest(state, alert, context),
      await untimedRows(state, settings, context),
      overlookedRows(state),
    ];
    const note = describeStandstill(state, context);
    const [worst] = worstFirst(results.filter((result) => result !== undefined));
    return { ...(worst ?? { ...ok, summary: note ?? ok.summary }), note };
  },

  async sabotage(settings, context) {
    const { file, order } = findQueue(context.config, settings.queue);
    const past = await withNeglectedRowIn(context, settings.queue);
    if (order === 'strict') return withFailingHead(await queueState(past, settings.queue), past);
    const wait = (await allowedWait(settings, context)) + HOUR;
    const how = `${file} gained a row and sent none for ${formatDuration(wait)}`;
    return { context: past.with({ past, now: context.now + wait }), how };
  },
};

/** A row without a time is never late, so `queue-lag` cannot see it wait. */
async function untimedRows(
  { rows, progress }: QueueState,
  settings: Settings,
  context: CheckContext,
): Promise<CheckResult | undefined> {
  const { queue: name } = settings;
  const due = rows.filter(({ state, notBefore }) => state.status === 'pending' && notBefore === undefined);
  if (due.length === 0) return undefined;
  const allowed = await allowedWait(settings, context);
  const since = context.now - allowed;
  const lastSend = progress.history.lastSendTime();
  if (lastSend > since) return undefined;
  const failing = due.find(({ state }) => state.attempts > 0);
  const hasLongFailed = (await readEvents(await context.records(), name)).some(
    ({ event, timestamp }) => event === 'failed' && Date.parse(timestamp) > lastSend && Date.parse(timestamp) < since,
  );
  if (!(failing && hasLongFailed) && !(await wereReadyAt(since, due, name, context))) return undefined;
  return {
    level: 'alert',
    summary: `${name} has ${count(due.length, 'due row')}, and has sent none for over ${formatDuration(allowed)}.`,
    evidence: [
      `Waiting: ${listed(idsOf(due))}.`,
      ...(failing ? [`${failing.id}: ${failing.state.event?.reason}`] : []),
    ],
    remedy: 'See that the drain runs, and correct whatever keeps it from sending.',
    choices: [{ label: 'To see why each row waits', command: context.queueCommand('status', name) }],
    workflow: await drainingWorkflow(context, name),
  };
}

function describeStandstill({ queue, rows, progress }: QueueState, { now }: CheckContext): string | undefined {
  const waiting = rows.filter(({ state }) => state.status === 'waiting').length;
  const standstill = standstillOf(rows, queue, progress, now);
  const facts = [
    standstill && `is ${standstill.reason}`,
    waiting && `has ${count(waiting, 'row')} waiting to be ready`,
  ];
  const said = facts.filter(Boolean).join(', and ');
  return said ? `${queue.name} ${said}.` : undefined;
}

async function withFailingHead({ queue, rows }: QueueState, context: CheckContext) {
  const [{ id }] = strictLine(rows, queue, context.now) as [QueueRow];
  const identity = proofIdentity(context);
  const failures = Array.from({ length: queue['max-attempts'] }, () => newEvent(identity, id, 'failed'));
  const how = `its first row failed ${count(failures.length, 'time')}`;
  return { context: await context.withRecords(eventRecords(queue.name, failures)), how };
}

async function allowedWait({ queue, alert }: Settings, context: CheckContext): Promise<number> {
  if (alert !== undefined) return alert;
  const workflows = (await drainingJobs(context, queue)).map((job) => workflowOf(context.inputs.workflows, job));
  const scheduled = workflows.find((workflow) => workflow?.on.schedule.length);
  return usualSilence(scheduled, context.now);
}

/** False also where a shallow clone cannot tell. A watchdog fetches the history. */
async function wereReadyAt(time: number, rows: QueueRow[], name: string, context: CheckContext): Promise<boolean> {
  const ids = new Set(idsOf((await itemsAt(context, name, time)).filter(({ waiting }) => !waiting)));
  return rows.some(({ id }) => ids.has(id));
}
