import { count, type Finding, isFiring, listed, withErrorsJoined, worstFirst } from '../system/messages/index.js';
import type { JobSignals } from './signals.js';

export interface Verdict {
  /** `alert` exactly when `holdfast check` fails. `unknown` is for when there is nothing yet to judge. */
  level: 'alert' | 'warn' | 'unknown' | 'ok';
  /** In a word or two. */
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

  // A job that is only started by hand may rightly never have been, so long as some other is at work.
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
