import { alert } from '../alerts/alert.js';
import { ping } from '../alerts/heartbeat.js';
import { readContext } from '../github/context.js';
import { RESCUES } from '../health/checks/rescues.js';
import { openSite } from '../land/site.js';
import { type Finding, isFiring, jobIncident } from '../messages/finding.js';
import { log, takeWarnings } from '../messages/log.js';
import { listed } from '../messages/phrases.js';
import { readNotes } from '../state/session.js';
import { type Request, type Run, siteOptions } from './journal.js';
import { type RunResult, troublesOf } from './result.js';
import { headline, summaryOf } from './summary.js';

export interface Verdict {
  result: RunResult;
  ok: boolean;
  /** Markdown. */
  summary: string;
}

/** The checks and their parsers are half of what a run loads, and no result should wait for them. */
export function loadReview(): Promise<typeof import('./review.js')> {
  return import('./review.js');
}

export async function reportStart(request: Request): Promise<void> {
  const url = request.inputs['heartbeat-url'];
  if (url && !request.inputs['dry-run']) await ping(url, request.folder, 'start');
}

/** The log, the checks that need only files, the summary and the alerts. `run` is absent if it could not begin. */
export async function reportRun(request: Request, result: RunResult, run?: Run): Promise<Verdict> {
  const { inputs, folder } = request;
  const context = readContext();
  const notes = readNotes(folder);
  const troubles = troublesOf(result);
  // A command inside the job can only print a warning. On a runner it becomes an annotation here.
  for (const warning of new Set(context.inActions ? notes.flatMap((note) => note.warning ?? []) : []))
    log.warn(warning);
  for (const { what, remedy } of troubles) log.error(`${what} ${remedy}`.trim());
  log.info(headline(result) + (result.paths.length > 0 ? ` (${listed(result.paths)})` : ''));

  // What a job asked `holdfast check` for is its work, and turns it red. What is checked in passing only annotates.
  const asked = notes.findLast((note) => note.findings)?.findings;
  const { reviewRun } = await loadReview();
  const { findings, signals, isConfigured } = await reviewRun(result, run, asked);
  const saidAbove = [jobIncident(result.job), ...(result.landingTroubles.length > 0 ? [RESCUES] : [])];
  const concerns = findings.filter(({ level, check }) => level !== 'ok' && !saidAbove.includes(check));
  const warnings = takeWarnings();
  for (const finding of concerns) log[asked && isFiring(finding) ? 'error' : 'warn'](sentence(finding));
  // The summary gives findings in a form of their own.
  takeWarnings();
  const ok = troubles.length === 0 && !asked?.some(isFiring);

  if (!inputs['dry-run']) {
    const heartbeat = inputs['heartbeat-url'];
    const alerting = {
      issue: inputs['alert-issue'],
      webhook: inputs['alert-webhook'],
      hasHeartbeat: Boolean(heartbeat),
      token: inputs.token,
    };
    // Without the remote, nothing would remember that this has been told.
    const site = run?.site ?? (await openSite(siteOptions(inputs)).catch(() => undefined));
    // A pull request's author sees the red step, and it is no incident of the repository's.
    const isPullRequest = site?.isPullRequest ?? context.pullRequest !== undefined;
    const isRecovery = Boolean(run?.journal.recovery?.paths.length || run?.journal.sealed?.endsFailures);
    const news = {
      findings,
      site,
      job: result.job,
      isRecovery,
      isComplete: asked && isConfigured,
      isBranchChosen: Boolean(inputs.branch),
    };
    // A watchdog that found something has done its job, and the outside monitor is there to notice one that has not.
    const status = troubles.length === 0 ? 0 : result.exitCode || 1;
    await Promise.all([
      isPullRequest || alert(alerting, news),
      heartbeat && ping(heartbeat, folder, status, headline(result)),
    ]);
  }
  return { result, ok, summary: summaryOf(result, ok, concerns, signals, [...warnings, ...takeWarnings()]) };
}

function sentence({ check, summary, evidence, remedy }: Finding): string {
  return [`${check}: ${summary}`, ...evidence, remedy].filter(Boolean).join('\n');
}
