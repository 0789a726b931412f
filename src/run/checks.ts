import { join } from 'node:path';
import type { Config } from '../config/config.js';
import { exportFiles } from '../git/trees.js';
import { CheckContext, placesOf } from '../health/check-context.js';
import { waitFinding } from '../health/checks/pull-request.js';
import { RESCUES, rescuesFinding } from '../health/checks/rescues.js';
import { stateBranchFindings } from '../health/checks/state-branch.js';
import { readConfiguration } from '../health/configuration.js';
import { errorFinding, runChecks } from '../health/run-checks.js';
import { type JobSignals, readSignals } from '../health/signals.js';
import { RECENT_MONTHS } from '../records/ledger.js';
import type { Finding } from '../system/messages/index.js';
import { readReceipts } from '../target/target.js';
import { ownFinding, withLedger } from './own-finding.js';
import { headOf } from './pull-request.js';
import { deliveryErrorsOf, type RunResult, recoverFlag } from './result.js';
import type { Run } from './step.js';

export interface Checked {
  findings: Finding[];
  signals: JobSignals[];
  isConfigured: boolean;
}

/** How this run went, and what the files say of every job, so that any living job watches the rest. */
export async function checkAfterRun(result: RunResult, run: Run | undefined, asked?: Finding[]): Promise<Checked> {
  const own = ownFinding(result, run);
  // A run that did not look for rescues cannot say that there are none.
  const knowsRescues = run?.checkpoint.recovery !== undefined || result.outstanding.length > 0;
  const rescues = knowsRescues ? [await ownRescues(result, run)] : [];
  const firstHand = [own, ...rescues];
  // After a crash the checks are not tried, since they may be what caused it.
  if (!run || run.checkpoint.crash || run.target.isPullRequest)
    return { findings: firstHand, signals: [], isConfigured: false };

  try {
    const { repo, own: ownRepository } = run.target;
    const { configuration, ...configured } = await readConfiguration(repo, await committedSettings(run));
    const context = new CheckContext({
      ...configured,
      repo,
      own: ownRepository,
      ...(await placesOf(run.target, configured.workflows)),
      now: Date.now(),
      months: RECENT_MONTHS,
      branch: needsHistory(configured.config) ? run.target.source : undefined,
    });
    const checked = asked ?? [
      configuration,
      ...(await runChecks(context, 'files')),
      ...(await stateBranchFindings(run.target)),
      ...ownPullRequest(run, context),
    ];
    const others = checked.filter(({ check }) => !(knowsRescues && check === RESCUES));
    const findings = [await withLedger(own, result, context, run), ...rescues, ...others];
    const signals = (await readSignals(context, findings, result.job)).map((one) => withOwnEnding(one, result));
    return { findings, signals, isConfigured: configuration.level === 'ok' };
  } catch (error) {
    return { findings: [...firstHand, errorFinding('checks', error)], signals: [], isConfigured: false };
  }
}

async function ownRescues(result: RunResult, run?: Run): Promise<Finding> {
  const { outcome, outstanding, deliveryFailures } = result;
  // The job may have settled some of them.
  const receipts = run && outstanding.length > 0 ? await readReceipts(run.target).catch(() => undefined) : undefined;
  // The finding says where the result went itself, unless it was lost.
  const failures = outcome === 'lost' ? deliveryErrorsOf(result) : deliveryFailures;
  const waiting = outstanding.filter(({ id }) => !receipts?.isSettled(id));
  return rescuesFinding(waiting, failures, run && recoverFlag(run.target, deliveryFailures));
}

/** Only history says when a row was approved or a file last changed, so such checks may fetch it. */
function needsHistory({ queues, checks }: Config): boolean {
  return (
    Object.values(queues).some(({ ready }) => ready) || Object.values(checks).some(({ type }) => type === 'unchanged')
  );
}

function ownPullRequest(run: Run, { config, now }: CheckContext): Finding[] {
  const { proposal } = run.checkpoint;
  if (!proposal || (proposal.error && !proposal.pullRequest)) return [];
  const mergesItself = Boolean(headOf(run)?.settings['auto-merge']);
  return [waitFinding({ job: run.target.identity.job, mergesItself }, proposal.pullRequest, config, now)];
}

/** A job that clears its folder takes the configuration with it, and the checks must not go quiet for that. */
async function committedSettings({ target: { repo, source }, checkpoint, folder }: Run): Promise<string | undefined> {
  if (!checkpoint.captured?.outside.some((path) => path.startsWith('.github/'))) return undefined;
  const root = join(folder, 'committed');
  return exportFiles(repo, `${source.tip}:.github`, join(root, '.github')).then(
    () => root,
    () => undefined,
  );
}

/** The row of a run that could not push is not on the branch yet. */
function withOwnEnding(signals: JobSignals, { job, stage, whereabouts }: RunResult): JobSignals {
  if (signals.job !== job || !whereabouts) return signals;
  return { ...signals, level: 'alert', ended: { level: 'alert', text: `failed at ${stage} in this run` } };
}
