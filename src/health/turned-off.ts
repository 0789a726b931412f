import type { CheckSettings } from '../config/check-schema.js';
import { listed } from '../system/messages/index.js';
import type { CheckContext } from './check-context.js';
import type { CheckResult } from './checks/check.js';

/** What a drain reports to its run. */
const SENT = 'sent';

/** In place of a check that would fire only because a person has turned a queue off. */
export async function excused(settings: CheckSettings, context: CheckContext): Promise<CheckResult | undefined> {
  const isOff = (name: string) => context.config.queues[name]?.enabled === false;
  if (!Object.keys(context.config.queues).some(isOff)) return undefined;
  if (settings.type === 'output') {
    const { job, count } = settings;
    const queues = await queuesDrainedBy(job, context);
    const isAllOff = queues.length > 0 && queues.every(isOff);
    if (!isAllOff || (count ? count !== SENT : await countsMore(job, context))) return undefined;
    const brief = `${listed(queues)} ${queues.length === 1 ? 'is' : 'are'} off`;
    return { level: 'ok', summary: `${job} sends nothing, as ${brief}.`, brief, job, signal: 'produced' };
  }
  // What the platform holds is about sends that have been made.
  if (!('queue' in settings) || settings.type === 'platform' || !isOff(settings.queue)) return undefined;
  const off = queueIsOff(settings.queue);
  return settings.type === 'queue-stalled' ? { ...off, note: off.summary } : off;
}

export function queueIsOff(name: string): CheckResult {
  return { level: 'ok', summary: `${name} is off (enabled: false).` };
}

/** A proof shows what a check will do once its queue is on. */
export function withQueuesOn(context: CheckContext): CheckContext {
  const queues = Object.entries(context.config.queues).map(([name, queue]) => [name, { ...queue, enabled: true }]);
  return context.with({ config: { ...context.config, queues: Object.fromEntries(queues) } });
}

async function queuesDrainedBy(job: string, context: CheckContext): Promise<string[]> {
  const { drainingJobs } = await import('./queue-state.js');
  const drained: string[] = [];
  for (const name of Object.keys(context.config.queues)) {
    if ((await drainingJobs(context, name)).includes(job)) drained.push(name);
  }
  return drained;
}

async function countsMore(job: string, context: CheckContext): Promise<boolean> {
  const counts = (await context.ledger(job)).flatMap(({ report = {} }) => Object.entries(report));
  return counts.some(([name, value]) => name !== SENT && typeof value === 'number');
}
