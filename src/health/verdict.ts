import { count, type Finding, isFiring, listed, withErrorsJoined, worstFirst } from '../system/messages/index.js';
import type { JobSignals } from './signals.js';

export interface Verdict {
  /** The level is `alert` exactly when `holdfast check` fails, and `unknown` when there is nothing to judge yet. */
  level: 'alert' | 'warn' | 'unknown' | 'ok';
  /** A word or two, such as `healthy` or `2 alerts`. */
  status: string;
  reason: string;
  /** Worst first. */
  concerns: Finding[];
}

export function verdictOn(findings: Finding[], jobs: JobSignals[]): Verdict {
  const concerns = worstFirst(withErrorsJoined(findings.filter(({ level }) => level !== 'ok')));
  const led = (level: Verdict['level'], noun: string, found: Finding[]): Verdict => {
    const { check, summary, isQuote, level: worst } = found[0] as Finding;
    const reason = isQuote || worst === 'error' ? `${check}: ${summary}` : summary;
    return { level, status: count(found.length, noun), reason, concerns };
  };
  const alerts = concerns.filter(isFiring);
  if (alerts.length > 0) return led('alert', 'alert', alerts);

  // A job with no schedule may never have been started. That is fine as long as some other job has run.
  const isAwaited = ({ hasRun, scheduled }: JobSignals) => hasRun === false && scheduled.level !== undefined;
  const unproven = (jobs.some(({ hasRun }) => hasRun) ? jobs.filter(isAwaited) : jobs).map(({ job }) => job);
  const warnings = concerns.filter(({ job = '' }) => !unproven.includes(job));
  if (warnings.length > 0) return led('warn', 'warning', concerns);
  if (jobs.length === 0) {
    const reason =
      'No workflow uses Holdfast, and no job has left a record. `holdfast init` writes the first workflows.';
    return { level: 'unknown', status: 'no jobs', reason, concerns };
  }
  if (unproven.length > 0) {
    const remedy = 'Wait for its schedule, or start it from the Actions tab. `holdfast init` writes starter workflows.';
    const reason = `Nothing shows that ${listed(unproven, 5)} ${unproven.length === 1 ? 'has' : 'have'} run. ${remedy}`;
    return { level: 'unknown', status: 'no run yet', reason, concerns };
  }
  return { level: 'ok', status: 'healthy', reason: 'Every check passes.', concerns };
}
