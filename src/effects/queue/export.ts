import { EventLog } from '../event-log.js';
import type { ConfiguredTarget } from '../guard.js';
import { everyRow, timeOf } from './every-row.js';
import { type RowStatus, reasonOf } from './rows.js';

/** Every line has every field, for tools that take their columns from the first. */
export interface Exported {
  id: string;
  status: RowStatus;
  timestamp: string | null;
  output: string | null;
  reason: string | null;
}

export async function exportRows(target: ConfiguredTarget, scope: string): Promise<Exported[]> {
  const eventLog = await EventLog.open(target, scope);
  return (await everyRow(target, scope, await eventLog.source())).map((row) => ({
    id: row.id,
    status: row.state.status,
    timestamp: timeOf(row) ?? null,
    output: row.state.event?.output ?? null,
    reason: reasonOf(row) ?? null,
  }));
}
