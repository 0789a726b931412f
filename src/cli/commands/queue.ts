import { buffer } from 'node:stream/consumers';
import type { Context } from '../../context/context.js';
import { openConfiguredTarget } from '../../effects/guard.js';
import { drain as drainQueue } from '../../effects/queue/drain.js';
import { addRows, realign as realignQueue } from '../../effects/queue/edit.js';
import { importedIdField, importRows } from '../../effects/queue/import.js';
import { findQueue } from '../../effects/queue/queue.js';
import { queueStatus, statusLine } from '../../effects/queue/status.js';
import { type Resolution, resolve as resolveRow } from '../../effects/resolve.js';
import { count, listed, log, Problem, UsageError } from '../../messages/index.js';
import { survivePoliteSignals } from '../../process/interruption.js';
import { readTable, readTableFile, type Table } from '../../tables/table.js';
import type { JsonOption } from '../options.js';
import { columns, printData } from '../print.js';
import { withProgressBar } from '../progress.js';

type AddOptions = JsonOption & { file?: string };
type ResolveOptions = JsonOption & { as: Resolution };

const MOST_ROWS_SHOWN = 50;

export async function drain(context: Context, name: string, options: JsonOption): Promise<void> {
  survivePoliteSignals();
  const drained = await withProgressBar(context, name, (onProgress) => drainQueue(context, { name, onProgress }));
  const { rows: _rows, ...status } = drained.status;
  printData(options, { ...drained, status }, () => drained.summary);
  if (drained.stopped === 'interrupted')
    throw new Problem('The drain was interrupted.', 'The next one goes on from here.');
  if (drained.stopped) {
    throw new Problem(
      `The drain of ${name} stopped after consecutive failures.`,
      'The next one tries the rows behind them first.',
    );
  }
}

export async function status(context: Context, name: string, options: JsonOption): Promise<void> {
  const found = await queueStatus(await openConfiguredTarget(context), name);
  for (const flaw of found.flaws) log.warn(flaw);
  printData(options, found, () => {
    const order = ['in-doubt', 'exhausted', 'claimed', 'pending', 'rejected'];
    const open = order.flatMap((wanted) => found.rows.filter((row) => row.status === wanted));
    const shown = open
      .slice(0, MOST_ROWS_SHOWN)
      .map((row) => [row.id, row.status, row.attempts, row.notBefore ?? '', row.reason ?? '']);
    return [
      statusLine(found),
      Object.entries(found.counts)
        .map(([state, rows]) => `${rows} ${state}`)
        .join(', '),
      ...(shown.length > 0 ? ['', columns([['id', 'status', 'attempts', 'not before', 'reason'], ...shown])] : []),
      ...(open.length > shown.length ? [`and ${open.length - shown.length} more; --json lists them all`] : []),
    ].join('\n');
  });
}

export async function add(context: Context, name: string, row: string | undefined, options: AddOptions): Promise<void> {
  const target = await openConfiguredTarget(context);
  const { id } = findQueue(target.config, name);
  const result = await addRows(target, name, options.file ? readTableFile(options.file, id) : await typedRows(row));
  const lines = [
    ...result.added.map((added) => `${added.id}: added, to go out at ${added.at}`),
    ...result.known.map((known) => `${known}: already there`),
  ];
  printData(options, result, () => lines.join('\n') || 'Nothing was added.');
  if (result.displaced.length > 0)
    log.warn(`The new rows go first, so these will be stale by their turn: ${listed(result.displaced)}.`);
  for (const reason of result.refused) log.error(`Refused: ${reason}.`);
  if (result.refused.length > 0) process.exitCode = 1;
}

async function typedRows(row: string | undefined): Promise<Table> {
  if (row !== undefined) return readTable(Buffer.from(`[${row}]`), 'the row.json');
  if (process.stdin.isTTY)
    throw new UsageError('No row was given.', 'Pass a JSON object, --file, or JSON lines on standard input.');
  return readTable(await buffer(process.stdin), 'standard input');
}

export async function realign(context: Context, name: string, options: JsonOption): Promise<void> {
  const moved = await realignQueue(await openConfiguredTarget(context), name);
  printData(options, moved, () =>
    [`Moved ${count(moved.length, 'row')}.`, ...moved.map(({ id, at }) => `${id}: ${at}`)].join('\n'),
  );
}

export async function resolve(context: Context, name: string, id: string, options: ResolveOptions): Promise<void> {
  await resolveRow(await openConfiguredTarget(context), name, id, options.as);
  printData(options, { id, status: options.as }, () => `${id} is ${options.as}.`);
}

interface ImportOptions extends JsonOption {
  id?: string;
  time?: string;
  where?: string[];
  as: 'sent' | 'rejected';
}

export async function adopt(context: Context, name: string, file: string, options: ImportOptions): Promise<void> {
  const where = (options.where ?? []).map((condition): [string, string] => {
    const [field = '', value] = condition.split(/=(.*)/s);
    if (value === undefined) throw new UsageError(`--where is "${condition}".`, 'Expected FIELD=VALUE.');
    return [field.trim(), value.trim()];
  });
  const target = await openConfiguredTarget(context);
  const table = readTableFile(file, importedIdField(target, name, options.id));
  const result = await importRows(target, name, table, { ...options, where });
  const untimed = result.withoutTime > 0 ? `, ${result.withoutTime} left for having no \`${options.time}\`` : '';
  const passed = `${result.alreadyKnown} already known, ${result.filteredOut} filtered out${untimed}`;
  printData(options, result, () => `Imported ${count(result.imported, 'row')} as ${options.as}; ${passed}.`);
}
