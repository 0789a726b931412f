import { join } from 'node:path';
import type { Config } from '../../config/config.js';
import type { Context } from '../../config/context.js';
import { isDispatchedTrial } from '../../config/context.js';
import type { Workflow } from '../../config/workflow.js';
import { rescuesFinding } from '../../destinations/rescues/finding.js';
import { RemoteError } from '../../git/remote.js';
import { exportFiles } from '../../git/trees.js';
import { CheckContext, placesOf } from '../../health/check-context.js';
import { readConfiguration } from '../../health/configuration.js';
import { errorFinding, runChecks, skipped } from '../../health/run-checks.js';
import type { JobSignals } from '../../health/signals.js';
import { readSignals } from '../../health/signals.js';
import { RECENT_MONTHS } from '../../records/ledger.js';
import type { Finding } from '../../system/messages/index.js';
import { isFiring } from '../../system/messages/index.js';
import type { Finished } from '../phases.js';
import type { Run } from '../request.js';
import { jobFinding, withLedger } from './job-finding.js';
import type { RunResult } from './result.js';
import { deliveryErrorsOf, recoverFlag } from './result.js';

export interface Checked {
  /** What the run knows at first hand: how its job went, and which results have not landed. */
  firstHand: Finding[];
  /** What the repository's files say of every job, so that any job which still runs watches the others. */
  others: Finding[];
  signals: JobSignals[];
  workflows?: Workflow[];
}

/** Ends the incident of an earlier run whose checks could not be made at all. */
const RAN: Finding = { check: 'checks', level: 'ok', summary: 'The checks were made.', evidence: [] };

/** `asked` are the findings of `holdfast check`, if the job ran that command. They replace the run's own checks. */
export async function checkAfterRun(
  context: Context,
  result: RunResult,
  run?: Run,
  asked?: Finding[],
): Promise<Checked> {
  const finished = run?.phase.name === 'finished' ? run.phase : undefined;
  const job = jobFinding(result, context, finished);
  // A run that did not look for rescues cannot say that there are none.
  const knowsRescues = run?.phase.start.recovery !== undefined || result.outstanding.length > 0;
  // The step's next run may land what still waits, and will report what it could not.
  const isPremature = finished?.hasNext && context.options.isIsolated && !result.whereabouts;
  const rescues = knowsRescues && !isPremature ? [await rescuesAfter(result, run)] : [];
  const unchecked = { firstHand: [job, ...rescues], others: [], signals: [] };
  // After a crash the checks are not tried, since they may be what caused it.
  if (!run || run.checkpoint.crash || !run.target.destination.does.checks) return unchecked;

  try {
    const { repo, own, source, records } = run.target;
    const { configuration, ...configured } = await readConfiguration(repo, await committedSettings(run, finished));
    const { config, workflows } = configured;
    const checks = new CheckContext({
      ...configured,
      repo,
      own,
      ...(await placesOf(run.target, workflows)),
      now: Date.now(),
      months: RECENT_MONTHS,
      branch: needsHistory(config) ? source : undefined,
    });
    const concluded = (finished?.conclusion?.findings ?? []).map((one) => skipped(one.check, config) ?? one);
    const checked = asked
      ? []
      : [configuration, ...(await runChecks(checks, 'files')), ...(await records.check()), ...concluded, RAN];
    // A trial's branch has only copies of the records. Nobody will run it again to end an alert about those.
    const isTrial = isDispatchedTrial(context, source.name);
    const others = checked.map((one): Finding => (isTrial && isFiring(one) ? { ...one, level: 'warn' } : one));
    const firstHand = [await withLedger(job, result, checks, run), ...rescues];
    const signals = await readSignals(checks, [...firstHand, ...(asked ?? others)], result.job);
    return { firstHand, others, workflows, signals: signals.map((one) => withThisRun(one, result)) };
  } catch (error) {
    const finding = errorFinding(RAN.check, error);
    // While git is out of reach no incident can be noted, and so no later run would end it.
    return { ...unchecked, others: [error instanceof RemoteError ? { ...finding, level: 'warn' } : finding] };
  }
}

async function rescuesAfter(result: RunResult, run?: Run): Promise<Finding> {
  const { outcome, outstanding, deliveryFailures } = result;
  // A command in the job may have applied or discarded some of these results.
  const receipts = outstanding.length > 0 ? await run?.target.records.receipts().catch(() => undefined) : undefined;
  // The finding lists where each result is, so that has to be said only of a result that was lost.
  const failures = outcome === 'lost' ? deliveryErrorsOf(result) : deliveryFailures;
  const waiting = outstanding.filter(({ id }) => !receipts?.isSettled(id));
  return rescuesFinding(waiting, failures, run && recoverFlag(run.target, deliveryFailures));
}

/** Only history says when a row was approved or a file last changed, so checks of those may fetch history. */
function needsHistory({ queues, checks }: Config): boolean {
  return (
    Object.values(queues).some(({ ready }) => ready) || Object.values(checks).some(({ type }) => type === 'unchanged')
  );
}

/** A job that clears its folder takes the configuration with it, and the checks must not go quiet because of that. */
async function committedSettings(
  { target: { repo, source }, folder }: Run,
  finished?: Finished,
): Promise<string | undefined> {
  if (!finished?.found.outside.some((path) => path.startsWith('.github/'))) return undefined;
  const root = join(folder, 'committed');
  return exportFiles(repo, `${source.tip}:.github`, join(root, '.github')).then(
    () => root,
    () => undefined,
  );
}

/** The ledger row of a run that could not push is not on the branch yet. */
function withThisRun(signals: JobSignals, { job, stage, whereabouts }: RunResult): JobSignals {
  if (signals.job !== job || !whereabouts) return signals;
  return { ...signals, level: 'alert', ended: { level: 'alert', text: `failed at ${stage} in this run` } };
}
