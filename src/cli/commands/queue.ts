import { buffer } from 'node:stream/consumers';
import type { Context } from '../../config/context.js';
import { openConfiguredTarget } from '../../effects/guard.js';
import { addRows } from '../../effects/queue/add.js';
import { drain as drainQueue } from '../../effects/queue/drain.js';
import { findQueue } from '../../effects/queue/queue.js';
import { realign as realignQueue } from '../../effects/queue/realign.js';
import { queueStatus, statusLine } from '../../effects/queue/status.js';
import { count, listed, log, Problem, UsageError } from '../../system/messages/index.js';
import { survivePoliteSignals } from '../../system/process/interruption.js';
import { readTable, readTableFile, type Table } from '../../tables/table.js';
import { fail } from '../fail.js';
import type { JsonOption } from '../options.js';
import { columns, printData } from '../print.js';
import { withProgressBar } from '../progress.js';

type AddOptions = JsonOption & { file?: string };

const MOST_ROWS_SHOWN = 50;

export async function drain(context: Context, name: string, options: JsonOption): Promise<void> {
  survivePoliteSignals();
  const drained = await withProgressBar(context, name, (onProgress) => drainQueue(context, { name, onProgress }));
  const { rows, ...status } = drained.status;
  printData(options, { ...drained, status }, () => drained.summary);
  if (drained.stopped === 'interrupted')
    throw new Problem('The drain was interrupted.', 'The next one goes on from here.');
  if (drained.stopped) {
    const last = rows.find(({ id }) => id === (drained.failed.at(-1) ?? drained.inDoubt.at(-1)));
    throw new Problem(
      `The drain of ${name} stopped after consecutive failures${last ? `, such as ${last.id} (${last.reason})` : ''}.`,
      'Unless its `order` says otherwise, the next one tries the rows behind them first.',
    );
  }
}

export async function status(context: Context, name: string, options: JsonOption): Promise<void> {
  const found = await queueStatus(await openConfiguredTarget(context), name);
  for (const flaw of found.flaws) log.warn(flaw);
  printData(options, found, () => {
    const order = ['in-doubt', 'exhausted', 'claimed', 'pending', 'waiting', 'rejected', 'duplicate'];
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
  const { id, enabled } = findQueue(target.config, name);
  const result = await addRows(target, name, options.file ? readTableFile(options.file, id) : await typedRows(row));
  const lines = [
    ...result.added.map(({ id, at, reason }) => `${id}: added, ${at ? `to go out at ${at}` : `but ${reason}`}`),
    ...result.known.map((known) => `${known}: already there`),
  ];
  printData(options, result, () => lines.join('\n') || 'Nothing was added.');
  if (!enabled) log.info(`${name} is off, so nothing goes out until it is on again.`);
  if (result.displaced.length > 0)
    log.warn(`The new rows go first, so these will be stale by their turn: ${listed(result.displaced)}.`);
  for (const reason of result.refused) fail(context, 1, { what: `Refused: ${reason}.`, remedy: '' });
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
