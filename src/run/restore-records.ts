import { readBlobs } from '../git/blobs.js';
import { changesIn } from '../git/job-history.js';
import type { Site } from '../land/site.js';
import { transact } from '../land/transact.js';
import { log } from '../messages/log.js';
import { listed } from '../messages/phrases.js';
import { Problem, troubleOf } from '../messages/problem.js';
import { COVERAGE_FOLDER } from '../state/coverage.js';
import { STATE_FOLDER } from '../state/store.js';

/** A job that clears its folder and pushes by itself takes Holdfast's records off the branch. This puts them back. */
export async function restoreRecords(site: Site, start: string, pushed: string): Promise<void> {
  const changes = await changesIn(site.repo, `${start}..${pushed}`, STATE_FOLDER);
  // Deleting its coverage is how a person retires a collector.
  const deleted = changes.filter(
    ({ path, after }) => !after && !path.startsWith(COVERAGE_FOLDER) && path.endsWith('.jsonl'),
  );
  if (deleted.length === 0) return;
  const blobs = await readBlobs(
    site.repo,
    deleted.map(({ before }) => before?.oid),
  );
  const records = deleted.map(({ path }, index) => ({ [path]: String(blobs[index]).split('\n').filter(Boolean) }));
  const what = `The job pushed a commit that deletes ${listed([...new Set(deleted.map(({ path }) => path))], 3)}.`;
  try {
    await transact(site, async () => ({
      result: undefined,
      records,
      message: 'Restore the records that a job deleted',
    }));
  } catch (error) {
    const remedy = `Restore ${STATE_FOLDER} from ${start.slice(0, 12)} before the job runs again, or it may repeat itself.`;
    throw new Problem(`${what} ${troubleOf(error).what}`, remedy);
  }
  log.warn(`${what} Holdfast has restored them. Leave ${STATE_FOLDER} alone, since it records what has been sent.`);
}
