import type { CheckSettings } from '../config/check-schema.js';
import { listed } from '../system/messages/index.js';
import type { CheckContext } from './check-context.js';
import type { CheckResult } from './checks/check.js';
import { countsIn } from './checks/output.js';

/** The name of the count that a drain reports to its run. */
const SENT = 'sent';

/** Returns a passing result for a check that would alert only because a person has disabled a queue. */
export async function resultIfDisabled(
  settings: CheckSettings,
  context: CheckContext,
): Promise<CheckResult | undefined> {
  const isOff = (name: string) => context.config.queues[name]?.enabled === false;
  if (!Object.keys(context.config.queues).some(isOff)) return undefined;
  if (settings.type === 'output') {
    const { job, count } = settings;
    const queues = await queuesDrainedBy(job, context);
    const isAllOff = queues.length > 0 && queues.every(isOff);
    if (!isAllOff || (count ? count !== SENT : await reportsOtherCounts(job, context))) return undefined;
    const brief = `${listed(queues)} ${queues.length === 1 ? 'is' : 'are'} off`;
    return { level: 'ok', summary: `${job} sends nothing, as ${brief}.`, brief, job, signal: 'produced' };
  }
  // A `platform` check is about past sends, so it still applies to a disabled queue.
  if (!('queue' in settings) || settings.type === 'platform' || !isOff(settings.queue)) return undefined;
  const off = queueIsOff(settings.queue);
  return settings.type === 'queue-stalled' ? { ...off, note: off.summary } : off;
}

export function queueIsOff(name: string): CheckResult {
  return { level: 'ok', summary: `${name} is off (enabled: false).` };
}

async function queuesDrainedBy(job: string, context: CheckContext): Promise<string[]> {
  const { drainingJobs } = await import('./queue-state.js');
  const drained: string[] = [];
  for (const name of Object.keys(context.config.queues)) {
    if ((await drainingJobs(context, name)).includes(job)) drained.push(name);
  }
  return drained;
}

async function reportsOtherCounts(job: string, context: CheckContext): Promise<boolean> {
  return (await context.ledger(job)).flatMap((row) => countsIn(row)).some(([name]) => name !== SENT);
}
