// A job that may write a queue's rows could approve them too, and so post whatever it likes.
import type { Settings } from '../../config/schema.js';
import type { Repository } from '../../git/repository.js';
import { type Change, type Entry, SYMLINK } from '../../git/trees.js';
import { detailsOf } from '../../system/messages/index.js';
import { rowJson } from '../../tables/edit-table.js';
import { waitingFor } from '../../tables/readiness.js';
import { findQueue, holdsRows, placeOfRows, type Queue } from './queue.js';
import { parseQueueFile } from './queue-file.js';

interface Approvals {
  /** By path, why a change must not land. */
  objections: Map<string, string>;
  /** The files in which a row that was there has been edited or removed, or whose columns have changed. */
  reviewed: string[];
}

/** Finds the changes that would leave a row `ready` which was not there, word for word, before. */
export async function checkApprovals(repo: Repository, settings: Settings, changes: Change[]): Promise<Approvals> {
  const { objections, reviewed }: Approvals = { objections: new Map(), reviewed: [] };
  for (const queue of Object.keys(settings.queues).map((name) => findQueue(settings, name))) {
    for (const { path, before, after } of changes) {
      if (after?.mode === SYMLINK && isOnWayToRows(queue, path))
        objections.set(path, `it is a link, through which the queue ${queue.name} would read other rows`);
      if (!queue.ready || !holdsRows(queue, path) || objections.has(path)) continue;
      try {
        const was = await rowsIn(repo, queue, path, before).catch(() => rowsIn(repo, queue, path));
        const is = await rowsIn(repo, queue, path, after);
        const isEdited = [...was.rows.keys()].some((row) => !is.rows.has(row));
        if ([...is.rows].some(([row, isReady]) => isReady && !was.rows.has(row)))
          objections.set(path, `it approves a row of the queue ${queue.name}, or changes one that is approved`);
        else if (isEdited || was.columns !== is.columns) reviewed.push(path);
      } catch (error) {
        objections.set(path, `its rows cannot be checked for approvals: ${detailsOf(error).what.replace(/\.$/, '')}`);
      }
    }
  }
  return { objections, reviewed };
}

/** A drain reads the workspace, so it follows a link that stands for the queue's file or for a folder of rows. */
function isOnWayToRows(queue: Queue, path: string): boolean {
  const [place, link] = [placeOfRows(queue), path].map((one) => `${one.replace(/\/$/, '')}/`) as [string, string];
  return place.startsWith(link) || link.startsWith(place);
}

/** `rows` says whether each row is ready, by its fields as JSON. */
async function rowsIn(repo: Repository, queue: Queue, path: string, entry?: Entry) {
  const { rows = [], columns = [] } = entry ? (await parseQueueFile(repo, new Map([[path, entry]]), queue)).table : {};
  // A row that is malformed or repeated now could be sent once another change has mended that.
  const judged = rows.flatMap(({ fields }) =>
    fields ? [[rowJson(fields), !waitingFor(queue.ready ?? {}, fields)]] : [],
  );
  return { rows: new Map(judged as [string, boolean][]), columns: JSON.stringify(columns) };
}
