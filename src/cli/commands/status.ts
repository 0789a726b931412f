import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../../config/context.js';
import { linksFor } from '../../github/checkout.js';
import type { CheckContext } from '../../health/check-context.js';
import { checkCurrentState, readCurrentState } from '../../health/current-state.js';
import type { Status } from '../../health/page/page.js';
import { DAYS_SHOWN } from '../../health/scheduler.js';
import { describeVersion, readSignals, type Signal } from '../../health/signals.js';
import { describeTimetable, readTimetable } from '../../health/timetable.js';
import { verdictOn } from '../../health/verdict.js';
import { log, messageOf, shortened, UsageError, worstFirst } from '../../system/messages/index.js';
import { isoTime } from '../../system/time/iso.js';
import type { JsonOption } from '../options.js';
import { columns, describeFindings, printData } from '../print.js';

/** Exits 0 whatever the verdict, so that the status page is still published when jobs are failing. */
export async function status(context: Context, options: JsonOption & { html?: string }): Promise<void> {
  const { html: folder } = options;
  if (folder?.trim() === '') throw new UsageError('--html is empty.', 'Name the folder to write, such as `site`.');
  if (folder) writeInto(folder, {});
  const current = await readCurrentState(context);
  const { checks } = current;
  const findings = await checkCurrentState(current);
  const jobs: Status['jobs'] = [];
  for (const signals of await readSignals(checks, findings))
    jobs.push({ ...signals, timetable: await readTimetable(checks, signals.job) });
  const found = { verdict: verdictOn(findings, jobs), findings, jobs };
  const { concerns: _concerns, ...verdict } = found.verdict;
  printData(options, { verdict, jobs: jobs.map(asJson), findings }, () => describe(found, checks));

  if (!folder) return;
  const { statusPage } = await import('../../health/page/page.js');
  writeInto(folder, await statusPage(checks, found, linksFor({ context, repo: checks.inputs.repo })));
  log.info(`Wrote ${join(folder, 'index.html')} and badge.svg.`);
}

/** These field names are public. */
function asJson({ timetable, ...signals }: Status['jobs'][number]): object {
  const { schedule, next, lastSuccess, marks } = timetable;
  const history = marks.map(({ time, kind, run }) => ({ at: isoTime(time), kind, run }));
  return {
    ...signals,
    schedule,
    nextAt: next && isoTime(next),
    lastSuccessAt: lastSuccess && isoTime(lastSuccess),
    history,
  };
}

function describe({ verdict, findings, jobs }: Status, checks: CheckContext): string {
  const { timezone } = checks.config;
  const cell = ({ level, text }: Signal) =>
    shortened(level && level !== 'ok' ? `${level.toUpperCase()} ${text}` : text, 70);
  const rows = worstFirst(jobs).map(({ job, scheduled, ended, produced }) => [
    job,
    ...[scheduled, ended, produced].map(cell),
  ]);
  const timetables = worstFirst(jobs).flatMap(({ job, timetable }) => {
    const { schedule, next, lastSuccess, history } = describeTimetable(timetable, checks);
    return timetable.schedule ? [[job, schedule, next, lastSuccess, history]] : [];
  });
  const versions = jobs.flatMap(({ job, versions: all }) =>
    all.map((one) => `${job} reports ${describeVersion(one, timezone)}.`),
  );
  return [
    `${verdict.status}: ${verdict.reason}`,
    rows.length > 0 && columns([['job', 'scheduled', 'how runs ended', 'produced'], ...rows]),
    timetables.length > 0 &&
      columns([['job', 'schedule', 'next', 'last success', `last ${DAYS_SHOWN} days`], ...timetables]),
    [...versions, ...findings.flatMap(({ note }) => note ?? [])].join('\n'),
    describeFindings(verdict.concerns),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function writeInto(folder: string, files: Record<string, string>): void {
  try {
    mkdirSync(folder, { recursive: true });
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  } catch (error) {
    const isFile = ['EEXIST', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');
    const why = isFile ? 'is a file, or lies under one' : `cannot be written (${messageOf(error)})`;
    throw new UsageError(`--html is ${JSON.stringify(folder)}, which ${why}.`, 'Name a folder.');
  }
}
