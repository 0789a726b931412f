// Where a job's records of its scheduled times may be. Every run asks, so this file loads neither croner nor YAML.
import type { Target } from '../destinations/destination.js';
import { loadRescues } from '../destinations/recovery/load-rescues.js';
import { isOurs } from '../destinations/recovery/permitted.js';
import { changeSetsIn } from '../destinations/rescues/rescue.js';
import { tipsWrittenBy } from '../destinations/switching/uses.js';
import { RecordFiles } from '../records/files.js';
import { inOrder, readTimeRows, type TimeRow, timeRowsIn } from '../records/times.js';

export interface FoundRows {
  /** Oldest first. */
  rows: TimeRow[];
  /** Those rows that are only on a branch which the job has left, or under a name that it has left. */
  elsewhere: TimeRow[];
}

/** `since` asks for older rows than are needed to tell what is owed. */
export async function findRows(target: Target, job: string, since?: number): Promise<FoundRows> {
  const { repo, records, own, destination } = target;
  const here = await readTimeRows(await records.read(), own, job, since);
  const tips = await tipsWrittenBy(job, await records.uses.lastSeen(), records, destination.branch.name);
  if (tips.length === 0) return { rows: here, elsewhere: [] };

  const everywhere = await RecordFiles.atAll(repo, [target.source.tip, ...(await records.tipsElsewhere()), ...tips]);
  const rows = await readTimeRows(everywhere, own, job, since);
  const known = new Set(here.map(({ id }) => id));
  return { rows, elsewhere: rows.filter(({ id }) => !known.has(id)) };
}

/** A result that was rescued has done its time, although its record has not reached a branch. */
export async function withRescuedRows(
  target: Target,
  job: string,
  rows: TimeRow[],
  options?: { afresh: boolean },
): Promise<TimeRow[]> {
  const { rescues } = await loadRescues(target, await target.findRescues(options));
  const changeSets = changeSetsIn(rescues.filter((rescue) => isOurs(target, rescue)));
  return inOrder([...rows, ...changeSets.flatMap(({ records }) => timeRowsIn(records, job))]);
}
