import { transact } from '../commits/transact.js';
import { COVERAGE_FOLDER } from '../records/coverage.js';
import { RecordFiles, type Records, recordsWhere, STATE_FOLDER } from '../records/records.js';
import { detailsOf, listed, log, Problem } from '../system/messages/index.js';
import type { Target } from '../target/target.js';

/**
 * A job that pushes by itself can take Holdfast's records off the branch, by clearing its folder or by force.
 * This puts back what `earlier`, a commit that the branch has been at, had and its tip lacks.
 */
export async function restoreRecords(target: Target, earlier: string): Promise<undefined> {
  const { source } = target;
  const records = earlier === source.tip ? {} : await missingSince(target, earlier);
  if (Object.keys(records).length === 0) return;
  const what = `Records went missing from ${listed(Object.keys(records), 3)} as the job pushed.`;
  try {
    const message = 'Restore the records that a job removed';
    await transact(target, source, async () => ({ result: undefined, records: [records], message }));
  } catch (error) {
    const remedy = `Restore ${STATE_FOLDER} from ${earlier.slice(0, 12)} before the job runs again, or it may repeat itself.`;
    throw new Problem(`${what} ${detailsOf(error).what}`, remedy);
  }
  log.warn(`${what} Holdfast has restored them. Leave ${STATE_FOLDER} alone, since it records what has been sent.`);
}

async function missingSince({ repo, store }: Target, earlier: string): Promise<Records> {
  const [then, now] = await Promise.all([RecordFiles.at(repo, earlier), store.records()]);
  // Deleting its coverage is how a person retires a collector.
  return recordsWhere(await then.missingFrom(now), (path) => !path.startsWith(COVERAGE_FOLDER));
}
