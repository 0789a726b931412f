import { parse as parseLossless } from 'lossless-json';
import { idsOf, listed, UsageError } from '../../messages/index.js';
import { IMPORTED, ONCE } from '../../state/events.js';
import { assertField, readItems } from '../../tables/items.js';
import { fieldText, type Table } from '../../tables/table.js';
import { EventLog } from '../event-log.js';
import type { ConfiguredTarget } from '../guard.js';
import { History } from '../history.js';
import { findQueue } from './queue.js';

export interface Adoption {
  /** By default, the queue's own id field. */
  id?: string;
  /** When each row went out, so that it counts towards that day's limits. A row without it has not. */
  time?: string;
  where: [field: string, value: string][];
  as: 'sent' | 'rejected';
}

export interface Imported {
  imported: number;
  alreadyKnown: number;
  filteredOut: number;
  /** Left as they are, since an empty time is how a file says that a row has not gone out. */
  withoutTime: number;
}

export function importedIdField({ config }: ConfiguredTarget, scope: string, chosen?: string): string {
  const own = scope === ONCE ? 'id' : findQueue(config, scope).id;
  return chosen ?? own;
}

/** Adopts a team's own record of what has gone out. All or nothing: a row that was passed over would be sent again. */
export async function importRows(
  target: ConfiguredTarget,
  scope: string,
  given: Table,
  { id, time, where, as }: Adoption,
): Promise<Imported> {
  const layout = { id: importedIdField(target, scope, id), notBefore: time, timezone: target.config.timezone };
  const table = withBareIdsAsRows(given, layout.id);
  for (const [field] of where) assertField(table, field);
  const isChosen = ({ fields }: Table['rows'][number]) =>
    !fields || where.every(([field, value]) => (fieldText(fields, field) ?? '') === value);
  const chosen = { ...table, rows: table.rows.filter(isChosen) };
  if (chosen.rows.length === 0)
    throw new UsageError(`No row of ${table.name} is chosen.`, 'Check the file and `--where`.');
  const { items: all, malformed } = readItems(chosen, layout);
  const items = time ? all.filter(({ notBefore }) => notBefore !== undefined) : all;
  const withoutTime = all.length - items.length;
  if (malformed.length > 0) {
    const reasons = malformed.map(({ reason }) => reason);
    throw new UsageError(`Nothing was imported. ${listed(reasons, 5)}.`, 'Correct those rows, or leave them out.');
  }

  const eventLog = new EventLog(target, scope);
  await eventLog.refresh();
  return eventLog.decide(async (source) => {
    const history = new History(await source(scope));
    const events = items.flatMap(({ id: key, notBefore }) => {
      const { status, open } = history.stateOf(key, Date.now());
      const at = notBefore === undefined ? undefined : new Date(notBefore).toISOString();
      if (status === 'sent' || status === as) return [];
      // A live claim is left open: its run may be sending the row now.
      const claims = status === 'in-doubt' ? idsOf(open) : [undefined];
      return claims.map((claim) => eventLog.event(key, as, { at, claim, reason: IMPORTED }));
    });
    const imported = new Set(events.map(({ key }) => key)).size;
    const alreadyKnown = chosen.rows.length - imported - withoutTime;
    const result = { imported, alreadyKnown, withoutTime, filteredOut: table.rows.length - chosen.rows.length };
    return { result, events, message: `Import ${imported} rows of ${scope} as ${as}` };
  });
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
