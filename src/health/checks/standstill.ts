// The ways for a queue to stand still that nobody chose.

import { sendable } from '../../effects/queue/plan.js';
import { restsOf } from '../../effects/queue/progress.js';
import { unclearRows, unreadFiles } from '../../effects/queue/row-warnings.js';
import { stuckBehind, stuckHead } from '../../effects/queue/standstill.js';
import { rowChoices } from '../../effects/resolve.js';
import { count, idsOf, minuteIn } from '../../system/messages/index.js';
import { formatDuration } from '../../system/time/duration.js';
import type { CheckContext } from '../check-context.js';
import type { QueueState } from '../queue-state.js';
import type { CheckResult } from './check.js';
import { MOST_NAMED } from './check.js';

/** No other row goes out past a strict queue's failing head, so it is never exhausted, and `held` would not see it. */
export function stuckQueue(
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
    remedy: `No row behind it goes out. ${isHeld ? 'Settle it' : 'Correct the cause'}, or give it up.`,
    choices: rowChoices(queue.name, head.id, head.state.status, context.inputs.branchFlag),
    incident: isHeld ? `held:${scope}` : undefined,
  };
}

/** One rest is the platform doing its job. A long one, or one after another with no send between, is an account in trouble. */
export function longRest(state: QueueState, allowed: number, context: CheckContext): CheckResult | undefined {
  const { queue, rows, progress } = state;
  const { now } = context;
  const lastSend = Math.max(...[...progress.account.values()].map((history) => history.lastSendTime()));
  const rests = restsOf(progress)
    .filter(({ timestamp }) => Date.parse(timestamp) >= lastSend)
    .filter((event) => context.isOwn(event))
    .sort((one, other) => Date.parse(other.until) - Date.parse(one.until));
  const [last] = rests;
  const due = last ? idsOf(sendable(rows, queue, now)) : [];
  if (!last || due.length === 0) return undefined;
  if (Date.parse(last.until) < now - allowed && !due.includes(last.key)) return undefined;

  // Two rests far apart are one only if the same row met both, as under a weekly cron.
  let since = Date.parse(last.timestamp);
  for (const { key, timestamp, until } of rests)
    if (key === last.key || Date.parse(until) >= since - allowed) since = Math.min(since, Date.parse(timestamp));
  const length = Date.parse(last.until) - since;
  if (length <= allowed) return undefined;
  return {
    level: 'alert',
    summary: `${queue.name} has been told to rest for ${formatDuration(length)} with no send, until ${minuteIn(queue.layout.timezone, last.until)}.`,
    evidence: [`It has ${count(due.length, 'due row')}.`, `${last.key}: ${last.reason ?? last.event}`],
    remedy: "Look at the account's limits.",
    choices: [{ label: 'If the platform is ready sooner', command: context.queueCommand('resume', queue.name) }],
  };
}

/** Rows that somebody may believe to be on their way. */
export function overlookedRows({ queue, rows, file }: QueueState): CheckResult | undefined {
  const unread = unreadFiles(file);
  const reasons = [...unread, ...unclearRows(rows, file)];
  if (reasons.length === 0) return undefined;
  // A word other than true or false may well be meant, as `approved: later` is.
  const isSlip =
    unread.length > 0 || rows.some(({ state, waiting }) => state.status === 'waiting' && waiting?.unclear === 'field');
  return {
    level: isSlip ? 'alert' : 'warn',
    summary: `${count(reasons.length, 'row')} of ${queue.name} cannot go out as written.`,
    evidence: reasons.slice(0, MOST_NAMED),
    remedy: 'Correct each, or remove it.',
  };
}
