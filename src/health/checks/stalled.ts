import type { SettingsOf } from '../../config/check-schema.js';
import { sendable, strictLine } from '../../effects/queue/plan.js';
import { backoffsOf } from '../../effects/queue/progress.js';
import { findQueue } from '../../effects/queue/queue.js';
import { unclearRows, unreadFiles } from '../../effects/queue/row-warnings.js';
import type { QueueRow } from '../../effects/queue/rows.js';
import { standstillOf, stuckBehind, stuckHead } from '../../effects/queue/standstill.js';
import { rowChoices } from '../../effects/resolve.js';
import { eventRecords, newEvent, readEvents } from '../../records/events.js';
import { count, idsOf, listed, minuteIn, worstFirst } from '../../system/messages/index.js';
import { DAY, formatDuration, HOUR } from '../../system/time/duration.js';
import type { CheckContext } from '../check-context.js';
import { workflowOf } from '../jobs.js';
import { drainingJobs, drainingWorkflow, hasFiles, itemsAt, type QueueState, queueState } from '../queue-state.js';
import { type Checker, type CheckResult, MOST_NAMED, proofIdentity } from './check.js';
import { withNeglectedRowIn } from './neglected-row.js';
import { defaultSilence } from './output.js';

type Settings = SettingsOf<'queue-stalled'>;

/** A platform whose daily limit is used up may ask for a pause of up to a day. */
const DEFAULT_STALL = DAY;

export const queueStalled: Checker<Settings> = {
  async judge(settings, context) {
    const { queue: name, alert = DEFAULT_STALL } = settings;
    const ok = { level: 'ok', summary: `${name} is sending, or has nothing to send.` } as const;
    if (!(await hasFiles(context, name))) return ok;
    const state = await queueState(context, name);
    const results = [
      stuckQueue(state, alert, context),
      longPause(state, alert, context),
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

/** A row with no `not-before` time is never late, so `queue-lag` cannot notice that it is waiting. */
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
    remedy: 'Check that the drain runs, and correct whatever keeps it from sending.',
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
  return defaultSilence(scheduled, context.now);
}

/** Also false if a shallow clone has too little history to tell. A watchdog fetches the history that it needs. */
async function wereReadyAt(time: number, rows: QueueRow[], name: string, context: CheckContext): Promise<boolean> {
  const ids = new Set(idsOf((await itemsAt(context, name, time)).filter(({ waiting }) => !waiting)));
  return rows.some(({ id }) => ids.has(id));
}

/** A strict queue sends nothing past a failing first row, so that row is never exhausted and `held` misses it. */
function stuckQueue(
  { queue, rows, progress }: QueueState,
  allowed: number,
  context: CheckContext,
): CheckResult | undefined {
  const head = stuckHead(rows, queue, context.now);
  if (!head) return undefined;
  const { event, attempts, elsewhere } = head.state;
  const { status } = elsewhere ?? head.state;
  if (status === 'claimed' || (event && !context.isOwn(event))) return undefined;
  const scope = elsewhere?.queue ?? queue.name;
  const failingFor = context.now - Date.parse(progress.history.firstFailureOf(head.id)?.timestamp ?? '');
  const isHeld = status !== 'pending';
  return {
    level: isHeld || attempts >= queue['max-attempts'] || failingFor > allowed ? 'alert' : 'warn',
    summary: `${queue.name} is ${stuckBehind(head).reason}.`,
    evidence: event?.reason ? [`${head.id}: ${event.reason}`] : [],
    remedy: `No row behind the first goes out. ${isHeld ? 'Resolve that row' : 'Correct the cause'}, or give the row up.`,
    choices: rowChoices(queue.name, head.id, head.state.status, context.inputs.branchFlag),
    incident: isHeld ? `held:${scope}` : undefined,
  };
}

/** One pause is normal. A long pause, or several with no send between them, suggests a problem with the account. */
function longPause(state: QueueState, allowed: number, context: CheckContext): CheckResult | undefined {
  const { queue, rows, progress } = state;
  const { now } = context;
  const lastSend = Math.max(...[...progress.account.values()].map((history) => history.lastSendTime()));
  const backoffs = backoffsOf(progress)
    .filter(({ timestamp }) => Date.parse(timestamp) >= lastSend)
    .filter((event) => context.isOwn(event))
    .sort((one, other) => Date.parse(other.until) - Date.parse(one.until));
  const [last] = backoffs;
  const due = last ? idsOf(sendable(rows, queue, now)) : [];
  if (!last || due.length === 0) return undefined;
  if (Date.parse(last.until) < now - allowed && !due.includes(last.key)) return undefined;

  // Two pauses that are far apart count as one only if they stopped the same row, as under a weekly cron.
  let since = Date.parse(last.timestamp);
  for (const { key, timestamp, until } of backoffs)
    if (key === last.key || Date.parse(until) >= since - allowed) since = Math.min(since, Date.parse(timestamp));
  const length = Date.parse(last.until) - since;
  if (length <= allowed) return undefined;
  return {
    level: 'alert',
    summary: `${queue.name} has been told to wait for ${formatDuration(length)} with no send, until ${minuteIn(queue.layout.timezone, last.until)}.`,
    evidence: [`It has ${count(due.length, 'due row')}.`, `${last.key}: ${last.reason ?? last.event}`],
    remedy: "Look at the account's rate limits on the platform.",
    choices: [{ label: 'If the platform is ready sooner', command: context.queueCommand('resume', queue.name) }],
  };
}

/** Finds rows that cannot be sent as they are written, although their author may think that they are queued. */
function overlookedRows({ queue, rows, file }: QueueState): CheckResult | undefined {
  const unread = unreadFiles(file);
  const reasons = [...unread, ...unclearRows(rows, file)];
  if (reasons.length === 0) return undefined;
  // A value other than true or false may be deliberate, as in `approved: later`, so it only warns.
  const isMistake =
    unread.length > 0 || rows.some(({ state, waiting }) => state.status === 'waiting' && waiting?.unclear === 'field');
  return {
    level: isMistake ? 'alert' : 'warn',
    summary: `${count(reasons.length, 'row')} of ${queue.name} cannot go out as written.`,
    evidence: reasons.slice(0, MOST_NAMED),
    remedy: 'Correct or remove each of these rows.',
  };
}
