import { join } from 'node:path';
import { exportFiles } from '../git/trees.js';
import { changesBefore } from '../health/checks/failures.js';
import { RESCUES, rescuesFinding } from '../health/checks/rescues.js';
import { errorFinding, examine } from '../health/examine.js';
import { branchesOf, Scene } from '../health/scene.js';
import { type JobSignals, readSignals } from '../health/signals.js';
import { readSurroundings } from '../health/surroundings.js';
import { type Finding, jobIncident } from '../messages/finding.js';
import { isPushFailure, RECENT_MONTHS, runEndings } from '../state/ledger.js';
import { idPrefix } from '../state/stamp.js';
import type { Run } from './journal.js';
import type { RunResult } from './result.js';

export interface Review {
  findings: Finding[];
  signals: JobSignals[];
  isConfigured: boolean;
}

/** How this run went, and what the files say of every job, so that any living job watches the rest. */
export async function reviewRun(result: RunResult, run: Run | undefined, asked?: Finding[]): Promise<Review> {
  const own = ownFinding(result);
  // A run that did not look for rescues cannot say that there are none.
  const knowsRescues = run?.journal.recovery !== undefined || result.outstanding.length > 0;
  // The last trouble says where the result went, as the finding does itself unless it was lost.
  const setbacks = result.outcome === 'lost' ? result.landingTroubles : result.landingTroubles.slice(0, -1);
  const firstHand = [own, ...(knowsRescues ? [rescuesFinding(result.outstanding, setbacks)] : [])];
  // After a crash the checks are not tried, since they may be what caused it.
  if (!run || run.journal.crash || run.site.isPullRequest)
    return { findings: firstHand, signals: [], isConfigured: false };

  try {
    const { repo, origin, branch } = run.site;
    const { configuration, ...surroundings } = await readSurroundings(repo, await committedSettings(run));
    const scene = new Scene({
      ...surroundings,
      repo,
      repository: origin.repository,
      commit: branch.tip,
      branches: branchesOf(run.site),
      now: Date.now(),
      months: RECENT_MONTHS,
    });
    const checked = asked ?? [configuration, ...(await examine(scene, 'files'))];
    const findings = [...firstHand, ...checked.filter(({ check }) => !(knowsRescues && check === RESCUES))];
    if (own.level === 'alert') own.evidence.push(...(await versionChanges(scene, result.job)));
    // A warning ends no incident. Incidents remember their run too, but an issue can be written over.
    else if (await hasFailedLeg(scene, run)) own.level = 'warn';
    return {
      findings,
      signals: (await readSignals(scene, findings, [result.job])).map((signals) => withOwnEnding(signals, result)),
      isConfigured: configuration.level === 'ok',
    };
  } catch (error) {
    return { findings: [...firstHand, errorFinding('checks', error)], signals: [], isConfigured: false };
  }
}

/** A job that clears its folder takes the configuration with it, and the checks must not go quiet for that. */
async function committedSettings({ site: { repo, branch }, journal, folder }: Run): Promise<string | undefined> {
  if (!journal.sealed?.outside.some((path) => path.startsWith('.github/'))) return undefined;
  const root = join(folder, 'committed');
  return exportFiles(repo, `${branch.tip}:.github`, join(root, '.github')).then(
    () => root,
    () => undefined,
  );
}

function ownFinding({ job, jobTroubles, stage, exitCode }: RunResult): Finding {
  const about = { check: jobIncident(job), job, incident: jobIncident(job) };
  if (jobTroubles.length === 0) return { ...about, level: 'ok', summary: `${job} ran well.`, evidence: [] };
  return {
    ...about,
    level: 'alert',
    summary:
      exitCode === 0 ? `${job} could not land all of its files.` : `${job} failed at ${stage} (exit ${exitCode}).`,
    evidence: jobTroubles.map(({ what }) => what),
    remedy: [...new Set(jobTroubles.map(({ remedy }) => remedy))].join(' '),
  };
}

/** The row of a run that could not push is not on the branch yet. */
function withOwnEnding(signals: JobSignals, { job, stage, landingTroubles }: RunResult): JobSignals {
  if (signals.job !== job || landingTroubles.length === 0) return signals;
  return { ...signals, ended: { level: 'alert', text: `failed at ${stage} in this run` } };
}

/** Whether the job has already failed in this run, as one leg of a matrix may while another succeeds. */
async function hasFailedLeg(scene: Scene, { site: { origin, context } }: Run): Promise<boolean> {
  const rows = context.runUrl ? await scene.ledger(origin.job).catch(() => []) : [];
  return rows.some((row) => !row.ok && !isPushFailure(row) && row.id?.startsWith(idPrefix(origin)));
}

async function versionChanges(scene: Scene, job: string): Promise<string[]> {
  const rows = await scene.ledger(job).then(runEndings, () => []);
  const first = rows[rows.findLastIndex(({ ok }) => ok) + 1];
  return first ? changesBefore(rows, first) : [];
}
