import { type CheckSettings, type CheckType, checkSchema, type SettingsOf } from '../config/check-schema.js';
import { ledgerJobs } from '../records/ledger.js';
import { defaultJobName } from '../system/environment.js';
import type { CheckContext } from './check-context.js';
import type { Checker } from './checks/check.js';
import { failureLimits, failures } from './checks/failures.js';
import { output } from './checks/output.js';
import { readEndings } from './endings.js';
import { jobsOf } from './jobs.js';

/** Each is loaded when a check of its type exists: most jobs have no queue, and no file to parse. */
const CHECKERS: { [T in CheckType]: () => Promise<Checker<SettingsOf<T>>> } = {
  'queue-lag': async () => (await import('./checks/queue.js')).queueLag,
  'queue-stalled': async () => (await import('./checks/stalled.js')).queueStalled,
  'queue-growth': async () => (await import('./checks/queue.js')).queueGrowth,
  output: async () => output,
  unchanged: async () => (await import('./checks/unchanged.js')).unchanged,
  failures: async () => failures,
  schedule: async () => (await import('./checks/schedule.js')).schedule,
  coverage: async () => (await import('./checks/coverage.js')).coverage,
  platform: async () => (await import('./checks/commands.js')).platform,
  command: async () => (await import('./checks/commands.js')).command,
};

/** What each type needs beyond the files of one commit. */
export const NEEDS: Partial<Record<CheckType, 'history' | 'present' | 'command'>> = {
  'queue-growth': 'history',
  schedule: 'present',
  platform: 'present',
  command: 'command',
};

export const DEFAULT_CHECK = /^(schedule|queue-lag|queue-stalled|failures|output|rejected):/;

export function checkerFor({ type }: CheckSettings): Promise<Checker<CheckSettings>> {
  return CHECKERS[type]();
}

/** The configured checks, and a default one for each workflow, job and queue that has none of that type. */
export async function listChecks(context: CheckContext): Promise<[name: string, settings: CheckSettings][]> {
  const { config, workflows } = context.inputs;
  const configured = Object.entries(config.checks);
  const defaults: [string, CheckSettings][] = [];
  const offer = (type: CheckType, key: 'workflow' | 'job' | 'queue', subject: string, more = {}): void => {
    const name = `${type}:${subject}`;
    const isCovered = configured.some(
      ([, check]) => check.type === type && (check as Record<string, unknown>)[key] === subject,
    );
    const settings = checkSchema.safeParse({ type, [key]: subject, ...more }).data;
    if (settings && !isCovered && !config['skip-checks'].includes(name)) defaults.push([name, settings]);
  };

  for (const { file, on, flaw, text } of workflows) {
    if (on.schedule.length > 0 || (flaw && text.includes('cron'))) offer('schedule', 'workflow', file);
  }
  for (const [name, queue] of Object.entries(config.queues)) {
    if (queue['not-before']) offer('queue-lag', 'queue', name);
    offer('queue-stalled', 'queue', name);
  }
  const recorded = ledgerJobs(await context.records());
  for (const workflow of context.inputs.scheduler ? workflows : []) {
    const isWatched = defaults.some(([name]) => name === `schedule:${workflow.file}`);
    const named = jobsOf(workflow);
    for (const job of named.length === 0 && isWatched ? [defaultJobName(workflow.file)] : named)
      if (!recorded.includes(job) && (await readEndings(context, job)).failed.length > 0) offer('failures', 'job', job);
  }
  for (const job of recorded) {
    // A ledger that cannot be read is reported by its `failures` check.
    const rows = await context.ledger(job).catch(() => []);
    offer('failures', 'job', job, failureLimits(rows));
    if (rows.some(({ report = {} }) => Object.values(report).some((value) => typeof value === 'number')))
      offer('output', 'job', job);
  }
  return [...configured, ...defaults];
}
