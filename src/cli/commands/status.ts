import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../../context/context.js';
import { checkCurrentState, readCurrentState } from '../../health/current-state.js';
import { readSignals, type Signal } from '../../health/signals.js';
import { log, shortened } from '../../messages/index.js';
import type { JsonOption } from '../options.js';
import { columns, describeFindings, printData } from '../print.js';

/** Succeeds whatever it shows: the page matters most on a bad day. */
export async function status(context: Context, options: JsonOption & { html?: string }): Promise<void> {
  const current = await readCurrentState(context);
  const findings = await checkCurrentState(current);
  const jobs = await readSignals(current.checks, findings);

  const cell = ({ level, text }: Signal) =>
    shortened(level && level !== 'ok' ? `${level.toUpperCase()} ${text}` : text, 60);
  const rows = jobs.map(({ job, scheduled, ended, produced }) => [job, cell(scheduled), cell(ended), cell(produced)]);
  const table =
    jobs.length > 0 ? columns([['job', 'scheduled', 'how runs ended', 'produced'], ...rows]) : 'No job has been found.';
  const concerns = describeFindings(findings.filter(({ level }) => level !== 'ok'));
  const notes = findings.flatMap(({ note }) => note ?? []).join('\n');
  printData(options, { jobs, findings }, () =>
    [table, notes, concerns || 'No check is firing.'].filter(Boolean).join('\n\n'),
  );

  if (!options.html) return;
  const { statusPage } = await import('../../health/page/page.js');
  mkdirSync(options.html, { recursive: true });
  for (const [name, content] of Object.entries(await statusPage(current.checks, findings, jobs)))
    writeFileSync(join(options.html, name), content);
  log.info(`Wrote ${join(options.html, 'index.html')} and badge.svg.`);
}
