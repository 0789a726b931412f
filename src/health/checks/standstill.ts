// The ways for a queue to stand still that nobody chose.
import { restsOf } from '../../effects/queue/progress.js';
import { stuckBehind, stuckHead } from '../../effects/queue/standstill.js';
import { resolveCommand } from '../../effects/resolve.js';
import { isSameRepository } from '../../github/repository-name.js';
import { count, utcMinute } from '../../messages/index.js';
import { formatDuration } from '../../time/duration.js';
import type { CheckContext } from '../check-context.js';
import type { QueueState } from '../queue-state.js';
import type { CheckResult } from './check.js';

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
  if (status === 'claimed' || (event && !isSameRepository(event.repository, context.inputs.repository)))
    return undefined;
  const scope = elsewhere?.queue ?? queue.name;
  const failingFor = context.now - Date.parse(progress.history.firstFailureOf(head.id)?.timestamp ?? '');
  const isHeld = status !== 'pending';
  return {
    level: isHeld || attempts >= queue['max-attempts'] || failingFor > allowed ? 'alert' : 'warn',
    summary: `${queue.name} is ${stuckBehind(head).reason}.`,
    evidence: event?.reason ? [`${head.id}: ${event.reason}`] : [],
    remedy: `No row behind it goes out. ${isHeld ? 'Settle it' : 'Correct the cause'}, or give it up with \`${resolveCommand(scope, head.id, 'rejected')}\`.`,
    incident: isHeld ? `held:${scope}` : undefined,
  };
}

/** One rest is the platform doing its job. A long one, or one after another with no send between, is an account in trouble. */
export function longRest(
  { queue, rows, progress }: QueueState,
  allowed: number,
  context: CheckContext,
): CheckResult | undefined {
  const pending = rows.filter(({ state }) => state.status === 'pending');
  const sendTimes = [...progress.account.values()].flatMap((history) => history.sendTimes());
  const lastSend = sendTimes.reduce((latest, time) => Math.max(latest, time), 0);
  const rests = restsOf(progress)
    .filter(({ timestamp }) => Date.parse(timestamp) >= lastSend)
    .filter(({ repository }) => isSameRepository(repository, context.inputs.repository))
    .sort((one, other) => Date.parse(one.until) - Date.parse(other.until));
  const last = rests.at(-1);
  if (!last || pending.length === 0) return undefined;
  const since = rests.reduce((first, { timestamp }) => Math.min(first, Date.parse(timestamp)), context.now);
  const length = Date.parse(last.until) - since;
  if (length <= allowed) return undefined;
  const as = progress.account.get(last.queue)?.stateOf(last.key, context.now).status === 'sent' ? 'sent' : 'pending';
  return {
    level: 'alert',
    summary: `${queue.name} has been told to rest for ${formatDuration(length)} with no send, until ${utcMinute(last.until)}.`,
    evidence: [`It has ${count(pending.length, 'pending row')}.`, `${last.key}: ${last.reason ?? 'sent'}`],
    remedy: `Look at the account's limits. If the platform is ready sooner, end the rest with \`${resolveCommand(last.queue, last.key, as)}\`.`,
  };
}
