import { idPrefix } from '../config/run-identity.js';
import type { CheckContext } from '../health/check-context.js';
import { changesBefore } from '../health/checks/failures.js';
import { isPushFailure, type LedgerRow, runEndings, streakOf } from '../records/ledger.js';
import { type Finding, idsOf, jobIncident, lastPrinted, listed, log } from '../system/messages/index.js';
import { lateErrors } from './after-landing.js';
import type { RunResult } from './result.js';
import type { Run } from './step.js';

/** How this run's own job went. */
export function ownFinding(result: RunResult, run?: Run): Finding {
  const { job, jobErrors, trouble, landedAnyway } = result;
  const about = { check: jobIncident(job), job, incident: jobIncident(job), workflow: run?.context.workflowFile };
  if (jobErrors.length === 0) return { ...about, level: 'ok', summary: `${job} ran well.`, evidence: [] };

  const { failure, delivery, aside } = run?.checkpoint ?? {};
  const awaiting = idsOf(aside?.location ? aside.parts.filter(({ isOwed }) => isOwed) : []);
  const ending =
    awaiting.length > 0
      ? `Some of what is set aside may record what has happened already, which no later run writes down again. This ends once those files are applied or discarded, and a run of ${job} succeeds.`
      : `A run of ${job} that succeeds ends this.`;
  const landed = landedAnyway.length > 0 ? [`This landed all the same: ${listed(landedAnyway)}.`] : [];
  return {
    ...about,
    level: failure?.isAttended ? 'warn' : 'alert',
    summary: `${job} ${trouble}.`,
    evidence: [...jobErrors.map(({ what }) => what), ...landed],
    remedy: [...new Set([...jobErrors.map(({ remedy }) => remedy), ending].filter(Boolean))].join(' '),
    needsPerson: awaiting.length > 0 || delivery?.withheld.some(({ reason }) => reason !== 'error-page'),
    choices: jobErrors.flatMap(({ choices = [] }) => choices),
    awaiting,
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
  if (streak.length < alertAfter && mayWait(rows, result, run)) {
    log.warn(
      `Nobody is alerted yet: this is failure ${streak.length} of the ${alertAfter} in a row in \`alert-after\`.`,
    );
    return { ...own, level: 'warn' };
  }
  const { timezone, alerts } = checks.config;
  return {
    ...own,
    evidence: [...own.evidence, ...(streak[0] ? changesBefore(endings, streak[0], timezone) : [])],
    log: result.jobErrors.flatMap((error) => lastPrinted(error, alerts['log-lines'])),
  };
}

/** Only a failure that is in the ledger will be counted, and work that missed the branch is not a blip. An error page is. */
function mayWait(rows: LedgerRow[], { deliveryFailures }: RunResult, { checkpoint }: Run): boolean {
  const { id, delivery, aside } = checkpoint;
  return (
    rows.some((row) => row.id === id) &&
    deliveryFailures.length + lateErrors(checkpoint).length === 0 &&
    (delivery?.withheld ?? []).every(({ reason }) => reason === 'error-page') &&
    !aside?.error &&
    !aside?.parts.some(({ from, isFailure, isOwed }) => isOwed || (from && isFailure))
  );
}
