import type { Context } from '../../config/context.js';
import { openConfiguredTarget } from '../../effects/guard.js';
import { exportRows } from '../../effects/queue/export.js';
import { settleName } from '../../effects/queue/former-name.js';
import { type Adoption, importedIdField, importRows } from '../../effects/queue/import.js';
import type { RowStatus } from '../../effects/queue/rows.js';
import { type Resolution, resolve as resolveRows } from '../../effects/resolve.js';
import { resume as endRests } from '../../effects/resume.js';
import { count, listed, UsageError } from '../../system/messages/index.js';
import { DURATION_PATTERN, parseDuration } from '../../system/time/duration.js';
import { parseTime } from '../../system/time/time.js';
import { parseCondition } from '../../tables/conditions.js';
import { readTableFile } from '../../tables/table.js';
import type { JsonOption } from '../options.js';
import { printData, printJson } from '../print.js';

type ResolveOptions = JsonOption & { as: Resolution; all?: RowStatus | 'renamed'; since?: string; resend?: boolean };
type ImportOptions = JsonOption & Omit<Adoption, 'where'> & { where?: string[] };

export async function resolve(context: Context, name: string, ids: string[], options: ResolveOptions): Promise<void> {
  const { as, all, since, resend } = options;
  if (resend && (as !== 'pending' || all))
    throw new UsageError('--resend makes rows that were sent pending again.', 'Give their ids, and `--as pending`.');
  if (ids.length > 0 === Boolean(all))
    throw new UsageError(all ? 'Both ids and --all were given.' : 'No id was given.', 'Give ids, or --all STATUS.');
  if (since !== undefined && !all)
    throw new UsageError('--since narrows --all.', 'Give that too, in place of the ids.');
  const target = await openConfiguredTarget(context);
  const from = since === undefined ? undefined : parseSince(since, target.config.timezone);
  const keys = await resolveRows(target, name, all ? { status: all, since: from } : ids, as, resend);
  const resolved = keys.map((id) => ({ id, status: as }));
  const lines = keys.map((id) => `${id} is ${as}.`).join('\n');
  const none = `No row of ${name} is ${all?.replace('-', ' ')}${since ? ' since then' : ''}.`;
  printData(options, ids.length === 1 ? resolved[0] : resolved, () => lines || none);
}

function parseSince(text: string, zone: string): number {
  if (DURATION_PATTERN.test(text)) return Date.now() - parseDuration(text);
  const parsed = parseTime(text, zone);
  if ('flaw' in parsed) throw new UsageError(`--since: ${parsed.flaw}.`, 'A duration such as 2d counts back from now.');
  return parsed.time;
}

export async function resume(context: Context, name: string, options: JsonOption): Promise<void> {
  const resumed = await endRests(await openConfiguredTarget(context), name);
  printData(options, { resumed }, () => (resumed.length > 0 ? `${name} rests no longer.` : `${name} is not resting.`));
}

export async function rename(context: Context, former: string, name: string, options: JsonOption): Promise<void> {
  const copied = await settleName(await openConfiguredTarget(context), former, name, true);
  printData(options, { copied }, () => `${name} has the history of ${former}.`);
}

export async function separate(context: Context, former: string, name: string, options: JsonOption): Promise<void> {
  await settleName(await openConfiguredTarget(context), former, name, false);
  printData(options, { separate: [former, name] }, () => `${name} is separate from ${former}, and sends its own rows.`);
}

export async function adopt(context: Context, name: string, file: string, options: ImportOptions): Promise<void> {
  const where = (options.where ?? []).map(parseCondition);
  const target = await openConfiguredTarget(context);
  const table = readTableFile(file, importedIdField(target, name, options.id));
  const result = await importRows(target, name, table, { ...options, where });
  const { imported, alreadyKnown, filteredOut, withoutTime, wouldImport } = result;
  const untimed = withoutTime > 0 ? `, ${withoutTime} left for having no \`${options.time}\`` : '';
  const passed = `${alreadyKnown} already known, ${filteredOut} filtered out${untimed}`;
  const line = `${wouldImport ? 'Would import' : 'Imported'} ${count(imported, 'row')} as ${options.as}; ${passed}.`;
  printData(options, result, () => `${line}\n${listed(wouldImport ?? [], 20)}`.trim());
}

export async function exportAll(context: Context, name: string): Promise<void> {
  for (const row of await exportRows(await openConfiguredTarget(context), name)) printJson(row);
}
