import { type CheckSettings, type CheckType, checkSchema, type SettingsOf } from '../config/check-schema.js';
import { ledgerJobs } from '../records/ledger.js';
import { defaultJobName } from '../system/environment.js';
import type { CheckContext } from './check-context.js';
import type { Checker } from './checks/check.js';
import { command, platform } from './checks/commands.js';
import { failureLimits, failures } from './checks/failures.js';
import { countsIn, output } from './checks/output.js';
import { unchanged } from './checks/unchanged.js';
import { readFailedRuns } from './failed-runs.js';
import { jobsOf } from './jobs.js';

/** Checks that import luxon, croner or the table readers are loaded on demand, because most jobs have none of them. */
const CHECKERS: { [T in CheckType]: () => Promise<Checker<SettingsOf<T>>> } = {
  'queue-lag': async () => (await import('./checks/queue.js')).queueLag,
  'queue-stalled': async () => (await import('./checks/stalled.js')).queueStalled,
  'queue-growth': async () => (await import('./checks/queue.js')).queueGrowth,
  output: async () => output,
  unchanged: async () => unchanged,
  failures: async () => failures,
  schedule: async () => (await import('./checks/schedule.js')).schedule,
  coverage: async () => (await import('./checks/coverage.js')).coverage,
  platform: async () => platform,
  command: async () => command,
};

/** What a type of check needs besides the files of one commit. `present` means a live answer from a service. */
export const NEEDS: Partial<Record<CheckType, 'history' | 'present' | 'command'>> = {
  'queue-growth': 'history',
  schedule: 'present',
  platform: 'present',
  command: 'command',
};

export const DEFAULT_CHECK = /^(schedule|queue-lag|queue-stalled|failures|output|rejected|missed|later):/;

export function checkerFor({ type }: CheckSettings): Promise<Checker<CheckSettings>> {
  return CHECKERS[type]();
}

/** The configured checks, plus a default check for each workflow, job and queue that has no check of that type. */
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
      if (!recorded.includes(job) && (await readFailedRuns(context, job)).failed.length > 0)
        offer('failures', 'job', job);
  }
  for (const job of recorded) {
    // A ledger that cannot be read is reported by its `failures` check.
    const rows = await context.ledger(job).catch(() => []);
    offer('failures', 'job', job, failureLimits(rows));
    if (rows.some((row) => countsIn(row).length > 0)) offer('output', 'job', job);
  }
  return [...configured, ...defaults];
}
