import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeAllFiltered } from '../../git/filters.js';
import { FILE, type Files, withEdits } from '../../git/trees.js';
import { encodeLike } from '../../tables/text.js';
import { EventLog } from '../event-log.js';
import type { ConfiguredTarget } from '../guard.js';
import { listQueueFiles, needsReview, placeOfQueue, workspaceChanges } from './current-rows.js';
import { type QueueProgress, readProgress } from './progress.js';
import type { Queue } from './queue.js';
import { parseQueueFile, type QueueFile } from './queue-file.js';

/** New texts, by path. */
export type Texts = Map<string, string>;

/** Edits the queue's files on the branch's tip. `edit` is called again if another writer pushes first. */
export async function editQueue<T>(
  target: ConfiguredTarget,
  queue: Queue,
  message: string,
  edit: (file: QueueFile, progress: QueueProgress, now: number) => { result: T; texts: Texts },
): Promise<T> {
  const { repo, context } = target;
  const eventLog = await EventLog.open(target, queue.name);
  const edited = async (entries: Files) => {
    const file = await parseQueueFile(repo, entries, queue);
    const now = Date.now();
    const { result, texts } = edit(file, await readProgress(await eventLog.source(), queue, now), now);
    const encoded = (path: string, text: string) => encodeLike(file.contents.get(path) ?? Buffer.alloc(0), text);
    return { result, files: new Map([...texts].map(([path, text]) => [path, encoded(path, text)])) };
  };

  if (await needsReview(target, queue)) {
    const base = context.options.start ?? target.base;
    const changes = new Map((await workspaceChanges(repo, base, queue)).map(({ path, after }) => [path, after]));
    const { result, files } = await edited(withEdits(await listQueueFiles(repo, base, queue), changes));
    for (const [path, bytes] of files) {
      mkdirSync(dirname(join(repo.root, path)), { recursive: true });
      writeFileSync(join(repo.root, path), bytes);
    }
    return result;
  }
  const { branch } = await placeOfQueue(target, queue);
  return target.records.decideOn(branch, async () => {
    const entries = await listQueueFiles(repo, branch.tip, queue);
    const { result, files } = await edited(entries);
    const oids = await writeAllFiltered(repo, files);
    const edits = [...oids].map(([path, oid]) => [path, { mode: entries.get(path)?.mode ?? FILE, oid }] as const);
    return { result, message, edits: new Map(edits) };
  });
}
