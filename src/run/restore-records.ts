import { readBlobs } from '../git/blobs.js';
import type { Site } from '../land/site.js';
import { transact } from '../land/transact.js';
import { log } from '../messages/log.js';
import { listed } from '../messages/phrases.js';
import { Problem, troubleOf } from '../messages/problem.js';
import { COVERAGE_FOLDER } from '../state/coverage.js';
import { joinRecords, type Records, STATE_FOLDER, Store } from '../state/store.js';

/**
 * A job that pushes by itself can take Holdfast's records off the branch, by clearing its folder or by force.
 * This puts back what `earlier`, a commit that the branch has been at, had and its tip lacks.
 */
export async function restoreRecords(site: Site, earlier: string): Promise<void> {
  const records = earlier === site.branch.tip ? {} : await missingSince(site, earlier);
  if (Object.keys(records).length === 0) return;
  const what = `Records went missing from ${listed(Object.keys(records), 3)} as the job pushed.`;
  try {
    await transact(site, async () => ({
      result: undefined,
      records: [records],
      message: 'Restore the records that a job removed',
    }));
  } catch (error) {
    const remedy = `Restore ${STATE_FOLDER} from ${earlier.slice(0, 12)} before the job runs again, or it may repeat itself.`;
    throw new Problem(`${what} ${troubleOf(error).what}`, remedy);
  }
  log.warn(`${what} Holdfast has restored them. Leave ${STATE_FOLDER} alone, since it records what has been sent.`);
}

async function missingSince({ repo, branch }: Site, earlier: string): Promise<Records> {
  const [then, now] = await Promise.all([Store.at(repo, earlier), Store.at(repo, branch.tip)]);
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
