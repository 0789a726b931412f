import type { CheckContext } from '../health/check-context.js';
import { changesBefore } from '../health/checks/failures.js';
import { type Finding, jobIncident, log, withoutCredentials } from '../messages/index.js';
import { isPushFailure, type LedgerRow, runEndings, streakOf } from '../state/ledger.js';
import { idPrefix } from '../state/run-identity.js';
import { lateErrors } from './after-landing.js';
import type { RunResult } from './result.js';
import type { Run } from './step.js';

/** How this run's own job went. */
export function ownFinding({ job, jobErrors, stage, exitCode }: RunResult, run?: Run): Finding {
  const about = { check: jobIncident(job), job, incident: jobIncident(job), workflow: run?.context.workflowFile };
  if (jobErrors.length === 0) return { ...about, level: 'ok', summary: `${job} ran well.`, evidence: [] };
  const hasLanded = run && lateErrors(run.checkpoint).length === jobErrors.length;
  const lacks = run?.checkpoint.proposal?.error ? 'has work that cannot be merged' : 'could not push a tag';
  const remedies = [...jobErrors.map(({ remedy }) => remedy), `A run of ${job} that succeeds ends this.`];
  return {
    ...about,
    level: run?.checkpoint.failure?.isAttended ? 'warn' : 'alert',
    summary:
      exitCode === 0
        ? `${job} ${hasLanded ? lacks : 'could not land all of its files'}.`
        : `${job} failed at ${stage} (exit ${exitCode}).`,
    evidence: jobErrors.map(({ what }) => what),
    remedy: [...new Set(remedies.filter(Boolean))].join(' '),
    needsPerson: run?.checkpoint.delivery?.withheld.some(({ reason }) => reason !== 'error-page'),
    choices: jobErrors.flatMap(({ choices = [] }) => choices),
  };
}

/** The same, in the light of the job's earlier runs and of the configuration. */
export async function withLedger(own: Finding, result: RunResult, checks: CheckContext, run: Run): Promise<Finding> {
  const { context, identity } = run.target;
  const rows = await checks.ledger(identity.job).catch(() => []);
  if (own.level !== 'alert') {
    // One leg of a matrix may succeed after another has failed. A warning ends no incident.
    const isFailedLeg = (row: LedgerRow) => !row.ok && !isPushFailure(row) && row.id?.startsWith(idPrefix(identity));
    return context.runUrl && rows.some(isFailedLeg) ? { ...own, level: 'warn' } : own;
  }
  const endings = runEndings(rows);
  const streak = streakOf(endings);
  const alertAfter = run.inputs['alert-after'];
  if (streak.length < alertAfter && mayWait(streak, result, run)) {
    log.warn(
      `Nobody is alerted yet: this is failure ${streak.length} of the ${alertAfter} in a row in \`alert-after\`.`,
    );
    return { ...own, level: 'warn' };
  }
  const { timezone, alerts } = checks.config;
  const printed = result.jobErrors.flatMap((error) => error.log ?? []);
  return {
    ...own,
    evidence: [...own.evidence, ...(streak[0] ? changesBefore(endings, streak[0], timezone) : [])],
    log: printed.slice(Math.max(0, printed.length - alerts['log-lines'])).map(withoutCredentials),
  };
}

/** Only a failure that is in the ledger will be counted, and work that missed the branch is not a blip. An error page is. */
function mayWait(streak: LedgerRow[], { deliveryFailures }: RunResult, { checkpoint }: Run): boolean {
  const { id, delivery, aside } = checkpoint;
  return (
    streak.some((row) => row.id === id) &&
    deliveryFailures.length + lateErrors(checkpoint).length === 0 &&
    (delivery?.withheld ?? []).every(({ reason }) => reason === 'error-page') &&
    !aside?.error &&
    !aside?.parts.some(({ from, isFailure }) => from && isFailure)
  );
}
