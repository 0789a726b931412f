import { alert } from '../../alerts/alert.js';
import { readJobMessages } from '../../config/session.js';
import { alertsWithoutTarget, openTarget } from '../../destinations/open-target.js';
import { RESCUES } from '../../destinations/rescues/finding.js';
import { rescueChoices } from '../../destinations/rescues/outstanding.js';
import { resultId } from '../../destinations/results/waiting.js';
import { lookOf } from '../../health/look.js';
import type { Finding } from '../../system/messages/index.js';
import {
  choiceLines,
  describeError,
  isFiring,
  jobIncident,
  latestOf,
  listed,
  log,
  takeWarnings,
  withErrorsJoined,
} from '../../system/messages/index.js';
import { failedAt } from '../failures.js';
import type { Finished, Follows } from '../phases.js';
import type { Run, RunRequest } from '../request.js';
import { pingMonitor } from '../request.js';
import { checkAfterRun } from './checks.js';
import type { RunResult } from './result.js';
import { abortedResult, errorsOf, resultOf } from './result.js';
import { headline, summaryOf } from './summary.js';

export interface RunReport {
  result: RunResult;
  ok: boolean;
  title: string;
  /** The job summary, in Markdown. */
  summary: string;
  /** True if the step goes on to another run, which is the one that `follows` this if that is present. */
  hasNext?: boolean;
  follows?: Follows;
}

/** `lateTime` is the scheduled time of a run with no job. */
export function reportRun(run: Run, lateTime?: string): Promise<RunReport> {
  const result = resultOf(run, run.phase as Finished);
  return report(run.request, { ...result, scheduledAt: result.scheduledAt ?? lateTime }, run);
}

/** For an error in Holdfast's own work. Without `run`, the error came before there was a result to lose. */
export function reportAbort(request: RunRequest, error: unknown, run?: Run): Promise<RunReport> {
  const artifact = run?.phase.start.result?.artifact;
  // A result that Holdfast cannot get past would keep every later result waiting.
  const discard = artifact && { choices: rescueChoices({ id: resultId(artifact) }, run.target.destination.flag) };
  const failure = { ...failedAt(run ? 'push' : 'setup', error), ...discard };
  return report(
    request,
    abortedResult(request.context, failure, run && !run.inputs.result ? 'lost' : 'unchanged'),
    run,
  );
}

/**
 * The way of a failure to an issue. `runCommand` in ../job.ts has turned the exit code into a `RunFailure`, and
 * result.ts has put that in the result. From here it goes to the log, becomes a finding, gets its subject, and is
 * announced.
 */
async function report(request: RunRequest, result: RunResult, run?: Run): Promise<RunReport> {
  const { context, inputs, folder, earlierRuns = [] } = run?.request ?? request;
  const { hasNext, follows } = run?.phase.name === 'finished' ? run.phase : {};
  const messages = readJobMessages(folder);
  const errors = errorsOf(result);
  // A command inside the job can only print a warning. On a runner the warning becomes an annotation here.
  for (const warning of new Set(context.inActions ? messages.flatMap((message) => message.warning ?? []) : []))
    log.warn(warning);
  for (const error of errors) log.error(describeError(error));

  // If the job ran `holdfast check`, those findings are its work, and turn it red. The run's own checks only annotate.
  const askedLooks = latestOf(messages.flatMap(({ look }) => look ?? []));
  const withoutSubjects = messages.findLast(({ findings, look }) => findings && !look)?.findings ?? [];
  const hasAsked = messages.some(({ findings }) => findings);
  const asked = hasAsked ? [...askedLooks.flatMap(({ findings }) => findings), ...withoutSubjects] : undefined;
  const firing = asked?.filter(isFiring) ?? [];
  const ok = errors.length + firing.length === 0;
  const title = headline(result, firing);
  log.info(title + (result.paths.length > 0 ? ` (${listed(result.paths)})` : ''));
  for (const { path, change } of result.changes) log.info(`  ${path}: ${change}`);

  const { firstHand, others, signals, workflows } = await checkAfterRun(context, result, run, asked);
  const saidAbove = [jobIncident(result.job), ...(result.whereabouts ? [RESCUES] : [])];
  // After an admin command, the run's view of other branches is out of date. They are looked at afresh below.
  const settled = messages.findLast(({ admin }) => admin?.settled)?.admin?.settled;
  const findings = [...firstHand, ...others, ...withoutSubjects].filter(
    ({ check }) => !settled || saidAbove.includes(check),
  );
  // A run that could not be opened may still have a clone, whose remote can remember what has been announced.
  const target = run?.target ?? (await openTarget(context).catch(() => undefined));
  const givenUp = run?.phase.start.recovery?.givenUp;
  const looks = latestOf([
    ...askedLooks,
    await lookOf({ context, target, workflows, givenUp }, findings, { job: result.job }),
  ]);

  // That some job's last run failed is shown in the summary's table, and is not annotated on every other run.
  const isSaid = ({ check, level, signal }: Finding) =>
    saidAbove.includes(check) || (signal === 'ended' && level === 'warn');
  const concerns = withErrorsJoined(
    looks.flatMap((look) => look.findings).filter((one) => one.level !== 'ok' && !isSaid(one)),
  );
  const warnings = takeWarnings();
  for (const finding of concerns) log[asked && isFiring(finding) ? 'error' : 'warn'](sentence(finding));
  // The summary shows findings in a form of their own, so they are not listed among its warnings.
  takeWarnings();

  const channels = {
    issue: inputs['alert-issue'],
    webhook: inputs['alert-webhook'],
    heartbeat: inputs['heartbeat-url'],
  };
  const alerts = target?.destination.does.alerts ?? alertsWithoutTarget(context);
  // A watchdog that has found something has done its job. The outside monitor is there to notice one that has not.
  const exitCodes = [...earlierRuns.map(({ exitCode }) => exitCode), errors.length === 0 ? 0 : result.exitCode || 1];
  await Promise.all([
    alerts && alert(context, channels, { target, looks, mayHaveEnded: hasAsked || mayHaveEndedTrouble(run) }),
    hasNext || pingMonitor(run?.request ?? request, exitCodes.find(Boolean) ?? 0, title),
  ]);
  if (alerts && settled) await (await import('./after-admin-command.js')).updateAlerts(context, channels, settled);
  const summary = summaryOf(result, { ok, title }, concerns, signals, [...warnings, ...takeWarnings()]);
  return { result, ok, title, summary, hasNext, follows };
}

/**
 * A late failure, such as a tag's, may be recorded only in its issue, so the next run has to read the issues. The same
 * goes for an artifact that a re-run has hidden.
 */
function mayHaveEndedTrouble(run?: Run): boolean {
  if (!run) return false;
  const { phase, inputs, target } = run;
  const endsFailures = 'found' in phase && phase.found.endsFailures;
  const isRerun = target.context.inActions && target.context.attempt !== '1';
  const hasRecovered = phase.start.recovery?.paths.length || phase.start.result?.runCreatedAt;
  return Boolean(isRerun || hasRecovered || endsFailures || inputs.tag.length || target.destination.conclude);
}

function sentence({ check, summary, evidence, remedy, choices }: Finding): string {
  return [`${check}: ${summary}`, ...evidence, remedy, ...choiceLines(choices)].filter(Boolean).join('\n');
}
