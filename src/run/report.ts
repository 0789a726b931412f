import { alert } from '../alerts/alert.js';
import { ping } from '../alerts/heartbeat.js';
import { readJobMessages } from '../config/session.js';
import { RESCUES } from '../health/checks/rescues.js';
import {
  choiceLines,
  describeError,
  type Finding,
  isFiring,
  jobIncident,
  listed,
  log,
  takeWarnings,
  withErrorsJoined,
} from '../system/messages/index.js';
import { openTarget } from '../target/target.js';
import { checkAfterRun } from './checks.js';
import { errorsOf, type RunResult } from './result.js';
import type { Run, RunRequest } from './step.js';
import { headline, summaryOf } from './summary.js';

export interface RunReport {
  result: RunResult;
  ok: boolean;
  /** Markdown. */
  summary: string;
}

/** The log, the checks that need only files, the summary and the alerts. A run that could not start is only a request. */
export async function reportRun(request: Run | RunRequest, result: RunResult): Promise<RunReport> {
  const { context, inputs, folder } = request;
  const run = 'target' in request ? request : undefined;
  const messages = readJobMessages(folder);
  const errors = errorsOf(result);
  // A command inside the job can only print a warning. On a runner it becomes an annotation here.
  for (const warning of new Set(context.inActions ? messages.flatMap((message) => message.warning ?? []) : []))
    log.warn(warning);
  for (const error of errors) log.error(describeError(error));
  // What a job asked `holdfast check` for is its work, and turns it red. What is checked in passing only annotates.
  const asked = messages.findLast((message) => message.findings)?.findings;
  const firing = asked?.filter(isFiring) ?? [];
  const ok = errors.length + firing.length === 0;
  const title = headline(result, firing);
  log.info(title + (result.paths.length > 0 ? ` (${listed(result.paths)})` : ''));
  for (const { path, change } of result.changes) log.info(`  ${path}: ${change}`);

  const settled = messages.findLast(({ admin }) => admin?.settled)?.admin?.settled;
  const { findings: checked, signals, isConfigured } = await checkAfterRun(result, run, asked);
  const saidAbove = [jobIncident(result.job), ...(result.whereabouts ? [RESCUES] : [])];
  // The run's view of other branches is from before the line, and they are looked at afresh below.
  const findings = settled ? checked.filter(({ check }) => saidAbove.includes(check)) : checked;
  // That some job's last run failed is in the summary's table, and is no annotation for every other run.
  const isSaid = ({ check, level, signal }: Finding) =>
    saidAbove.includes(check) || (signal === 'ended' && level === 'warn');
  const concerns = withErrorsJoined(findings.filter((finding) => finding.level !== 'ok' && !isSaid(finding)));
  const warnings = takeWarnings();
  for (const finding of concerns) log[asked && isFiring(finding) ? 'error' : 'warn'](sentence(finding));
  // The summary gives findings in a form of their own.
  takeWarnings();

  if (!inputs['dry-run']) {
    const heartbeat = inputs['heartbeat-url'];
    const channels = { issue: inputs['alert-issue'], webhook: inputs['alert-webhook'], heartbeat };
    // Without the remote, nothing would remember that this has been told.
    const target = run?.target ?? (await openTarget(context).catch(() => undefined));
    // A pull request's author sees the red step, and it is no incident of the repository's.
    const isPullRequest = target?.isPullRequest ?? context.pullRequest !== undefined;
    const { recovery, captured } = run?.checkpoint ?? {};
    // A pull request or a tag fails after the ledger has been written, so that only its issue may remember.
    const mayHaveFailedLate = inputs['pull-request'] || inputs.tag.length > 0;
    const news = {
      findings,
      target,
      job: result.job,
      isRecovery: Boolean(recovery?.paths.length || captured?.endsFailures || mayHaveFailedLate),
      isComplete: asked && isConfigured,
      isBranchChosen: Boolean(inputs.branch),
    };
    // A watchdog that found something has done its job, and the outside monitor is there to notice one that has not.
    const status = errors.length === 0 ? 0 : result.exitCode || 1;
    const alerted = isPullRequest || alert(context, channels, news);
    await Promise.all([alerted, heartbeat && ping(heartbeat, folder, status, title)]);
    if (settled) await (await import('./settled.js')).alertOnSettled(context, channels, settled);
  }
  return { result, ok, summary: summaryOf(result, { ok, title }, concerns, signals, [...warnings, ...takeWarnings()]) };
}

function sentence({ check, summary, evidence, remedy, choices }: Finding): string {
  return [`${check}: ${summary}`, ...evidence, remedy, ...choiceLines(choices)].filter(Boolean).join('\n');
}
