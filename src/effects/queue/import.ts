import { parse as parseLossless, stringify } from 'lossless-json';
import { IMPORTED, ONCE } from '../../records/events.js';
import { idsOf, listed, UsageError } from '../../system/messages/index.js';
import type { Condition } from '../../tables/conditions.js';
import { assertField, type FieldLayout, readItems } from '../../tables/items.js';
import { type Fields, fieldText, fieldValue, type Table, type TableRow } from '../../tables/table.js';
import { recorded } from '../claim.js';
import { EventLog, type EventSource } from '../event-log.js';
import type { ConfiguredTarget } from '../guard.js';
import { History } from '../history.js';
import { assertKey } from '../once.js';
import { findQueue } from './queue.js';

export interface ImportRequest {
  id?: string;
  /** The field with the time of sending, which counts towards that day's limits. Rows without a time are skipped. */
  time?: string;
  /** The field with what the platform answered. */
  output?: string;
  prefix?: string;
  where: Condition[];
  dryRun?: boolean;
  as: 'sent' | 'rejected';
}

export interface Imported {
  imported: number;
  alreadyKnown: number;
  filteredOut: number;
  /** Rows that were skipped, because an empty time means that a row has not been sent. */
  withoutTime: number;
  /** The keys, in a dry run only. */
  wouldImport?: string[];
}

export function importedIdField({ config }: ConfiguredTarget, scope: string, chosen?: string): string {
  const configured = scope === ONCE ? 'id' : findQueue(config, scope).id;
  return chosen ?? configured;
}

/** Imports the user's record of sent rows. One malformed row fails the import, since a skipped row would be resent. */
export async function importRows(
  target: ConfiguredTarget,
  scope: string,
  given: Table,
  request: ImportRequest,
): Promise<Imported> {
  const { time, output, prefix = '', as } = request;
  const layout = { id: importedIdField(target, scope, request.id), notBefore: time, timezone: target.config.timezone };
  const table = withBareIdsAsRows(given, layout.id);
  const { items, chosen, withoutTime } = choose(table, layout, request);
  if (prefix) for (const { id } of items) assertKey(prefix + id);

  const eventLog = await EventLog.open(target, scope);
  const judge = async (source: EventSource) => {
    const history = new History(await source(scope));
    const events = items.flatMap(({ id, fields, notBefore }) => {
      const key = prefix + id;
      const { status, open } = history.stateOf(key, Date.now());
      if (status === 'sent' || status === as) return [];
      const at = notBefore === undefined ? undefined : new Date(notBefore).toISOString();
      const detail = { at, output: output && outputOf(fields, output), reason: IMPORTED };
      // Only a claim in doubt is closed. The run that holds any other claim may be sending the row now.
      const claims = status === 'in-doubt' ? idsOf(open) : [undefined];
      return claims.map((claim) => eventLog.event(key, as, { ...detail, claim }));
    });
    const keys = [...new Set(events.map(({ key }) => key))];
    const imported = keys.length;
    const alreadyKnown = chosen - imported - withoutTime;
    const result = { imported, alreadyKnown, withoutTime, filteredOut: table.rows.length - chosen };
    return { result, keys, events, message: `Import ${imported} rows of ${scope} as ${as}` };
  };
  if (!request.dryRun) return eventLog.decide(judge);
  const { result, keys } = await judge(await eventLog.source());
  return { ...result, wouldImport: keys };
}

function choose(table: Table, layout: FieldLayout, { time, output, where }: ImportRequest) {
  for (const field of [...where.map((condition) => condition.field), ...(output ? [output] : [])])
    assertField(table, field);
  const rows = table.rows.filter(({ fields }) => !fields || where.every(({ holds }) => holds(fields)));
  if (rows.length === 0) throw new UsageError(`No row of ${table.name} is chosen.`, 'Check the file and `--where`.');
  // A log may list an id twice, for a failed attempt and for the send. The row with a time must win.
  const lacksTime = ({ fields }: TableRow) => Number(Boolean(time && fields && !fieldText(fields, time)));
  const timedFirst = rows.toSorted((one, other) => lacksTime(one) - lacksTime(other));
  const { items: all, malformed } = readItems({ ...table, rows: timedFirst }, layout);
  if (malformed.length > 0) {
    const reasons = malformed.map(({ reason }) => reason);
    throw new UsageError(`Nothing was imported. ${listed(reasons, 5)}.`, 'Correct those rows, or leave them out.');
  }
  const items = time ? all.filter(({ notBefore }) => notBefore !== undefined) : all;
  return { items, chosen: rows.length, withoutTime: all.length - items.length };
}

function outputOf(fields: Fields, field: string): string {
  const value = fieldValue(fields, field) ?? '';
  return recorded({ output: typeof value === 'string' ? value : (stringify(value) as string) });
}

/** Many bots keep nothing but a JSON array of the ids that they have posted. */
function withBareIdsAsRows(table: Table, idField: string): Table {
  if (table.format !== 'json') return table;
  const rows = table.rows.map((row) => {
    const text = table.text.slice(row.start, row.end);
    return /^["\d-]/.test(text) ? { ...row, fields: { [idField]: parseLossless(text) } } : row;
  });
  return { ...table, rows };
}
