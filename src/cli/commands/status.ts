import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../../config/context.js';
import { linksFor } from '../../github/checkout.js';
import { checkCurrentState, readCurrentState } from '../../health/current-state.js';
import type { Status } from '../../health/page/page.js';
import { describeVersion, readSignals, type Signal } from '../../health/signals.js';
import { verdictOn } from '../../health/verdict.js';
import { log, messageOf, shortened, UsageError, worstFirst } from '../../system/messages/index.js';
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
  const jobs = await readSignals(checks, findings);
  const found = { verdict: verdictOn(findings, jobs), findings, jobs };
  const { concerns: _concerns, ...verdict } = found.verdict;
  printData(options, { verdict, jobs, findings }, () => describe(found, checks.config.timezone));

  if (!folder) return;
  const { statusPage } = await import('../../health/page/page.js');
  writeInto(folder, await statusPage(checks, found, linksFor({ context, repo: checks.inputs.repo })));
  log.info(`Wrote ${join(folder, 'index.html')} and badge.svg.`);
}

function describe({ verdict, findings, jobs }: Status, timezone: string): string {
  const cell = ({ level, text }: Signal) =>
    shortened(level && level !== 'ok' ? `${level.toUpperCase()} ${text}` : text, 70);
  const rows = worstFirst(jobs).map(({ job, scheduled, ended, produced }) => [
    job,
    ...[scheduled, ended, produced].map(cell),
  ]);
  const versions = jobs.flatMap(({ job, versions: all }) =>
    all.map((one) => `${job} reports ${describeVersion(one, timezone)}.`),
  );
  return [
    `${verdict.status}: ${verdict.reason}`,
    rows.length > 0 && columns([['job', 'scheduled', 'how runs ended', 'produced'], ...rows]),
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
