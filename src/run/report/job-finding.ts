import type { Context } from '../../config/context.js';
import { idPrefix } from '../../config/run-identity.js';
import type { CheckContext } from '../../health/check-context.js';
import { changesBefore } from '../../health/checks/failures.js';
import type { LedgerRow } from '../../records/ledger.js';
import { isPushFailure, runEndings, streakOf } from '../../records/ledger.js';
import type { Finding } from '../../system/messages/index.js';
import { CHOICE, idsOf, jobIncident, lastPrinted, listed, log } from '../../system/messages/index.js';
import type { Finished } from '../phases.js';
import { lateErrors, willBeRetried } from '../phases.js';
import type { Run } from '../request.js';
import type { RunResult } from './result.js';

/** How this run's own job went. `finished` is absent if the run was aborted. */
export function jobFinding(result: RunResult, { workflowFile }: Context, finished?: Finished): Finding {
  const { job, jobErrors, trouble, landedAnyway } = result;
  const asks = jobErrors.some(({ kind }) => kind === CHOICE);
  const isUnsure = !asks && !finished?.isAllSettled;
  const about = { check: jobIncident(job), job, incident: jobIncident(job), workflow: workflowFile, isUnsure };
  // As a warning, a green run ends no incident.
  const level = finished?.found.keepsAlert || (finished?.hasNext && finished.start.result) ? 'warn' : 'ok';
  if (jobErrors.length === 0) return { ...about, level, summary: `${job} ran well.`, evidence: [] };
  const { delivery, aside } = finished ?? {};
  const awaiting = idsOf(aside?.location ? aside.parts.filter(({ isOwed }) => isOwed) : []);
  const ending =
    awaiting.length > 0
      ? `The files that are set aside may record something that was already sent, and no later run will write them again. This alert ends once those files are applied or discarded, and a run of ${job} succeeds.`
      : `This alert ends when a run of ${job} succeeds${result.turn?.record ? ', and no time that failed is still owed' : ''}.`;
  const retry = finished && willBeRetried(finished) && 'Later runs try this time again, three times in all.';
  const { at, previousAt } = finished?.start.time ?? {};
  const time = previousAt ? [`The run was for ${at}.`] : [];
  const landed = landedAnyway.length > 0 ? [`This landed all the same: ${listed(landedAnyway)}.`] : [];
  return {
    ...about,
    level: finished?.job.failure?.isAttended ? 'warn' : 'alert',
    summary: `${job} ${trouble}.`,
    evidence: [...jobErrors.map(({ what }) => what), ...landed, ...time],
    remedy: [...new Set([...jobErrors.map(({ remedy }) => remedy), retry, ending].filter(Boolean))].join(' '),
    needsPerson: awaiting.length > 0 || asks || delivery?.withheld.some(({ reason }) => reason !== 'error-page'),
    choices: jobErrors.flatMap(({ choices = [] }) => choices),
    awaiting,
  };
}

/** Weighs the job's finding against the job's earlier runs and the configuration. */
export async function withLedger(
  finding: Finding,
  result: RunResult,
  checks: CheckContext,
  run: Run,
): Promise<Finding> {
  const { context, identity } = run.target;
  const rows = await checks.ledger(identity.job).catch(() => []);
  if (finding.level !== 'alert') {
    // One leg of a matrix may succeed after another has failed. As a warning, that success ends no incident.
    const isFailedLeg = (row: LedgerRow) => !row.ok && !isPushFailure(row) && row.id?.startsWith(idPrefix(identity));
    return context.runUrl && rows.some(isFailedLeg) ? { ...finding, level: 'warn' } : finding;
  }

  const endings = runEndings(rows);
  const streak = streakOf(endings);
  const alertAfter = run.inputs['alert-after'];
  // The time is recorded as done before `then` runs for it, so no later run will make up for this failure.
  const losesItsTime = run.request.follows && run.inputs['catch-up'];
  const isEarly = streak.length < alertAfter && !losesItsTime;
  if (isEarly && run.phase.name === 'finished' && mayWait(rows, run.checkpoint.id, run.phase)) {
    log.warn(
      `Nobody is alerted yet: this is failure ${streak.length} of the ${alertAfter} in a row in \`alert-after\`.`,
    );
    return { ...finding, level: 'warn' };
  }
  const { timezone, alerts } = checks.config;
  return {
    ...finding,
    evidence: [...finding.evidence, ...(streak[0] ? changesBefore(endings, streak[0], timezone) : [])],
    log: result.jobErrors.flatMap((error) => lastPrinted(error, alerts['log-lines'])),
  };
}

/**
 * The alert can wait only if the ledger has this failure, so that the next run counts it, and if no work has missed the
 * branch. A withheld error page is no work.
 */
function mayWait(rows: LedgerRow[], id: string, finished: Finished): boolean {
  const { delivery, aside } = finished;
  return (
    rows.some((row) => row.id === id) &&
    finished.job.failure?.kind !== CHOICE &&
    delivery.failures.length + lateErrors(finished).length === 0 &&
    delivery.withheld.every(({ reason }) => reason === 'error-page') &&
    !aside?.error &&
    !aside?.parts.some(({ from, isFailure, isOwed }) => isOwed || (from && isFailure))
  );
}
