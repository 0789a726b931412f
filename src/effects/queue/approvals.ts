// A job that may write a queue's rows could approve them too, and so post whatever it likes.

import type { Settings } from '../../config/schema.js';
import type { Repository } from '../../git/repository.js';
import type { Change, Entry } from '../../git/trees.js';
import { detailsOf } from '../../system/messages/index.js';
import { rowJson } from '../../tables/edit-table.js';
import { waitingFor } from '../../tables/readiness.js';
import { findQueue, holdsRows, type Queue } from './queue.js';
import { parseQueueFile } from './queue-file.js';

interface Approvals {
  /** By path, why a change must not land. */
  objections: Map<string, string>;
  /** The files in which a row that was there has been edited or removed. */
  reviewed: string[];
}

/** Finds the changes that would leave a row `ready` which was not there, word for word, before. */
export async function checkApprovals(repo: Repository, settings: Settings, changes: Change[]): Promise<Approvals> {
  const { objections, reviewed }: Approvals = { objections: new Map(), reviewed: [] };
  const queues = Object.keys(settings.queues).map((name) => findQueue(settings, name));
  for (const queue of queues.filter(({ ready }) => ready)) {
    for (const { path, before, after } of changes.filter((change) => holdsRows(queue, change.path))) {
      try {
        const was = await rowsIn(repo, queue, path, before).catch(() => new Map());
        const is = await rowsIn(repo, queue, path, after);
        if ([...is].some(([row, isReady]) => isReady && !was.has(row)))
          objections.set(path, `it approves a row of the queue ${queue.name}, or changes one that is approved`);
        else if ([...was.keys()].some((row) => !is.has(row))) reviewed.push(path);
      } catch (error) {
        objections.set(path, `its rows cannot be checked for approvals: ${detailsOf(error).what.replace(/\.$/, '')}`);
      }
    }
  }
  return { objections, reviewed };
}

/** Whether each row is ready, by its fields as JSON. */
async function rowsIn(repo: Repository, queue: Queue, path: string, entry?: Entry): Promise<Map<string, boolean>> {
  const rows = entry ? (await parseQueueFile(repo, new Map([[path, entry]]), queue)).table.rows : [];
  // A row that is malformed or repeated now could be sent once another change has mended that.
  return new Map(
    rows.flatMap(({ fields }) => (fields ? [[rowJson(fields), !waitingFor(queue.ready ?? {}, fields)]] : [])),
  );
}
