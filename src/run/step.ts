// With `catch-up`, one step makes a run for each time that is owed. With `result` it makes a run for each
// result that waits, and one for what follows it. Any other step makes one run.
import { mkdirSync } from 'node:fs';
import { bullets, count, log, markdown } from '../system/messages/index.js';
import { interruption } from '../system/process/interruption.js';
import { removeFolder } from '../system/process/scratch.js';
import type { Delivered } from './phases.js';
import type { RunReport } from './report/report.js';
import { type EarlierRun, followingRequest, type Run, type RunRequest } from './request.js';

/** Each run makes at least one call to GitHub's API, which allows a workflow 1,000 an hour. */
const MOST_RUNS = 200;
/** A run is started only if it could take this much longer than the step's slowest run, and still end in time. */
const HEADROOM = 1.5;
/** A runner drops a job summary that is larger than 1 MiB. */
const MOST_FAILURES_SHOWN = 5;

/** `makeRun` returns no report if it leaves its run to the post step. All runs together have the job's `timeout`. */
export async function runEachTime<Report extends RunReport | undefined>(
  first: RunRequest,
  makeRun: (request: RunRequest) => Promise<Report>,
): Promise<Report | RunReport> {
  const reports: RunReport[] = [];
  const earlierRuns: EarlierRun[] = [];
  for (let timeout = first.inputs.timeout; ; ) {
    const startedAt = performance.now();
    const request = { ...first, inputs: { ...first.inputs, timeout }, earlierRuns: [...earlierRuns] };
    const follows = reports.at(-1)?.follows;
    const report = await makeRun(follows ? followingRequest(request, follows) : request);
    if (!report?.hasNext) return report && reports.length > 0 ? joined(first, [...reports, report]) : report;

    const { scheduledAt, exitCode, takenFrom: result } = report.result;
    const durationMs = Math.round(performance.now() - startedAt);
    reports.push(report);
    earlierRuns.push({ scheduledAt, result, exitCode: report.ok ? 0 : exitCode || 1, durationMs });
    // A `validate` that ran out of time would set aside a result that is good.
    if (!first.inputs.result) timeout = Math.max(1, timeout - durationMs);
    // The post step knows only this folder, so each run has it in turn.
    removeFolder(first.folder);
    mkdirSync(first.folder, { recursive: true, mode: 0o700 });
  }
}

export function mayMakeAnotherRun({ request: { earlierRuns } }: Run): boolean {
  return earlierRuns !== undefined && earlierRuns.length + 1 < MOST_RUNS && !interruption.aborted;
}

/** Whether the step should go on to the next time that is owed. A job with `land: false` hands over one result. */
export function hasTimeForNext(run: Run, { start, job }: Delivered): boolean {
  const { inputs, request, openedAt } = run;
  if (!start.turn?.left || job.failure?.until || !inputs.land || !mayMakeAnotherRun(run)) return false;
  const tookMs = performance.now() - openedAt;
  const durations = (request.earlierRuns ?? []).map(({ durationMs }) => durationMs);
  return inputs.timeout - tookMs >= HEADROOM * Math.max(tookMs, ...durations);
}

export function warnOfTimesLeft({ inputs }: Run, { start, job }: Delivered): void {
  const left = start.turn?.left;
  const remedy = inputs.land
    ? 'If every step does, raise `timeout`, which all times of a step share.'
    : 'A job that is not trusted does one time in a run, so dispatch it again, or have `holdfast catch-up` do that.';
  if (left && !job.failure?.until)
    log.warn(`This step leaves ${count(left, 'scheduled time')} for the next run. ${remedy}`);
}

/** The outputs say how the step's first failure went, and where its last result is. */
function joined({ inputs }: RunRequest, reports: RunReport[]): RunReport {
  const results = reports.map(({ result }) => result);
  const last = reports.at(-1) as RunReport;
  const failed = reports.filter(({ ok }) => !ok);
  const { exitCode, stage } = (failed[0] ?? last).result;
  const result = {
    ...last.result,
    outcome: results.findLast(({ outcome }) => outcome !== 'unchanged')?.outcome ?? 'unchanged',
    paths: [...new Set(results.flatMap(({ paths }) => paths))],
    artifactId: results.findLast(({ artifactId }) => artifactId)?.artifactId,
    proposal: results.findLast(({ proposal }) => proposal)?.proposal,
    jobErrors: results.flatMap(({ jobErrors }) => jobErrors),
    exitCode,
    stage,
  };
  const taken = count(results.filter(({ takenFrom }) => takenFrom).length, 'result');
  const did = inputs.result
    ? `took ${taken} in ${reports.length} parts`
    : `ran for ${count(reports.length, 'scheduled time')}`;
  const title = `${result.job} ${did}${failed.length > 0 ? `, and ${failed.length} failed` : ''}`;
  log.info(title);
  const summary = [
    `### ${markdown(title)}`,
    bullets(reports.map((report) => report.title)),
    ...[...new Set([...failed.slice(0, MOST_FAILURES_SHOWN), last])].map((report) => report.summary),
  ];
  return { result, ok: failed.length === 0, title, summary: summary.join('\n\n') };
}
