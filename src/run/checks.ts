import { join } from 'node:path';
import type { Config } from '../config/config.js';
import { exportFiles } from '../git/trees.js';
import { CheckContext, placesOf } from '../health/check-context.js';
import { changesBefore } from '../health/checks/failures.js';
import { waitFinding } from '../health/checks/pull-request.js';
import { RESCUES, rescuesFinding } from '../health/checks/rescues.js';
import { stateBranchFindings } from '../health/checks/state-branch.js';
import { readConfiguration } from '../health/configuration.js';
import { errorFinding, runChecks } from '../health/run-checks.js';
import { type JobSignals, readSignals } from '../health/signals.js';
import { type Finding, jobIncident } from '../messages/index.js';
import { isPushFailure, type LedgerRow, RECENT_MONTHS, runEndings } from '../state/ledger.js';
import { idPrefix } from '../state/run-identity.js';
import { branchFlag, type Target } from '../target/target.js';
import { lateErrors } from './after-landing.js';
import { headOf } from './pull-request.js';
import { deliveryErrorsOf, type RunResult } from './result.js';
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
  // The finding says where the result went itself, unless it was lost.
  const failures = result.outcome === 'lost' ? deliveryErrorsOf(result) : result.deliveryFailures;
  const rescues = knowsRescues ? [rescuesFinding(result.outstanding, failures, run && branchFlag(run.target))] : [];
  const firstHand = [own, ...rescues];
  // After a crash the checks are not tried, since they may be what caused it.
  if (!run || run.checkpoint.crash || run.target.isPullRequest)
    return { findings: firstHand, signals: [], isConfigured: false };

  try {
    const { repo, identity } = run.target;
    const { configuration, ...configured } = await readConfiguration(repo, await committedSettings(run));
    const context = new CheckContext({
      ...configured,
      repo,
      repository: identity.repository,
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
    const findings = [await withLedger(own, context, run.target), ...rescues, ...others];
    const signals = (await readSignals(context, findings, result.job)).map((one) => withOwnEnding(one, result));
    return { findings, signals, isConfigured: configuration.level === 'ok' };
  } catch (error) {
    return { findings: [...firstHand, errorFinding('checks', error)], signals: [], isConfigured: false };
  }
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

function ownFinding({ job, jobErrors, stage, exitCode }: RunResult, run?: Run): Finding {
  const about = { check: jobIncident(job), job, incident: jobIncident(job) };
  if (jobErrors.length === 0) return { ...about, level: 'ok', summary: `${job} ran well.`, evidence: [] };
  const hasLanded = run && lateErrors(run.checkpoint).length === jobErrors.length;
  const lacks = run?.checkpoint.proposal?.error ? 'has work that cannot be merged' : 'could not push a tag';
  return {
    ...about,
    level: 'alert',
    summary:
      exitCode === 0
        ? `${job} ${hasLanded ? lacks : 'could not land all of its files'}.`
        : `${job} failed at ${stage} (exit ${exitCode}).`,
    evidence: jobErrors.map(({ what }) => what),
    remedy: [...new Set(jobErrors.map(({ remedy }) => remedy))].join(' '),
  };
}

/** The row of a run that could not push is not on the branch yet. */
function withOwnEnding(signals: JobSignals, { job, stage, whereabouts }: RunResult): JobSignals {
  if (signals.job !== job || !whereabouts) return signals;
  return { ...signals, ended: { level: 'alert', text: `failed at ${stage} in this run` } };
}

async function withLedger(own: Finding, checks: CheckContext, { context, identity }: Target): Promise<Finding> {
  const rows = await checks.ledger(identity.job).catch(() => []);
  if (own.level === 'alert') {
    const endings = runEndings(rows);
    const first = endings[endings.findLastIndex(({ ok }) => ok) + 1];
    return { ...own, evidence: [...own.evidence, ...(first ? changesBefore(endings, first) : [])] };
  }
  // One leg of a matrix may succeed after another has failed. A warning ends no incident.
  const isFailedLeg = (row: LedgerRow) => !row.ok && !isPushFailure(row) && row.id?.startsWith(idPrefix(identity));
  return context.runUrl && rows.some(isFailedLeg) ? { ...own, level: 'warn' } : own;
}
