import { transact } from '../commits/transact.js';
import { readBlobs } from '../git/blobs.js';
import { detailsOf, listed, log, Problem } from '../messages/index.js';
import { COVERAGE_FOLDER } from '../state/coverage.js';
import { joinRecords, type Records, STATE_FOLDER } from '../state/records.js';
import type { Target } from '../target/target.js';

/**
 * A job that pushes by itself can take Holdfast's records off the branch, by clearing its folder or by force.
 * This puts back what `earlier`, a commit that the branch has been at, had and its tip lacks.
 */
export async function restoreRecords(target: Target, earlier: string): Promise<undefined> {
  const { store } = target;
  const records = earlier === store.branch.tip ? {} : await missingSince(target, earlier);
  if (Object.keys(records).length === 0) return;
  const what = `Records went missing from ${listed(Object.keys(records), 3)} as the job pushed.`;
  try {
    const message = 'Restore the records that a job removed';
    await transact(target, store.branch, async () => ({ result: undefined, records: [records], message }));
  } catch (error) {
    const remedy = `Restore ${STATE_FOLDER} from ${earlier.slice(0, 12)} before the job runs again, or it may repeat itself.`;
    throw new Problem(`${what} ${detailsOf(error).what}`, remedy);
  }
  log.warn(`${what} Holdfast has restored them. Leave ${STATE_FOLDER} alone, since it records what has been sent.`);
}

async function missingSince({ repo, store }: Target, earlier: string): Promise<Records> {
  const [then, now] = await Promise.all([store.records(earlier), store.records()]);
  const found: Records[] = [];
  for (const path of then.pathsIn(STATE_FOLDER)) {
    const oids = [then, now].map(({ files }) => files.get(path)?.oid);
    // Deleting its coverage is how a person retires a collector.
    if (oids[0] === oids[1] || path.startsWith(COVERAGE_FOLDER)) continue;
    const [had = [], has] = (await readBlobs(repo, oids)).map((blob) => blob.toString().split(/\r?\n/));
    const present = new Set(has);
    const missing = had.filter((line) => line && !present.has(line));
    if (missing.length > 0) found.push({ [path]: missing });
  }
  return joinRecords(...found);
}
