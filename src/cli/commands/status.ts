import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { examinePresent, openPresent } from '../../health/present.js';
import { readSignals, type Signal } from '../../health/signals.js';
import { log } from '../../messages/log.js';
import { shortened } from '../../messages/phrases.js';
import type { JsonOption } from '../options.js';
import { columns, describeFindings, printData } from '../print.js';

/** Succeeds whatever it shows: the page matters most on a bad day. */
export async function status(options: JsonOption & { html?: string; branch?: string }): Promise<void> {
  const present = await openPresent(options.branch);
  const findings = await examinePresent(present);
  const jobs = await readSignals(present.scene, findings);

  const cell = ({ level, text }: Signal) =>
    shortened(level && level !== 'ok' ? `${level.toUpperCase()} ${text}` : text, 60);
  const rows = jobs.map(({ job, scheduled, ended, produced }) => [job, cell(scheduled), cell(ended), cell(produced)]);
  const table =
    jobs.length > 0 ? columns([['job', 'scheduled', 'how runs ended', 'produced'], ...rows]) : 'No job has been found.';
  const concerns = describeFindings(findings.filter(({ level }) => level !== 'ok'));
  printData(options, { jobs, findings }, () => `${table}\n\n${concerns || 'No check is firing.'}`);

  if (!options.html) return;
  const { statusPage } = await import('../../health/page/page.js');
  mkdirSync(options.html, { recursive: true });
  for (const [name, content] of Object.entries(await statusPage(present.scene, findings, jobs)))
    writeFileSync(join(options.html, name), content);
  log.info(`Wrote ${join(options.html, 'index.html')} and badge.svg.`);
}
