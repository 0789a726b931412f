import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { transact } from '../../commits/transact.js';
import { writeFiltered } from '../../git/filters.js';
import { FILE } from '../../git/trees.js';
import { readWorkingFile } from '../../git/workspace.js';
import { idsOf, knownSecrets, listed, Problem, respelling, UsageError } from '../../messages/index.js';
import { rowJson, withRows, withValues } from '../../tables/edit-table.js';
import { readItems } from '../../tables/items.js';
import { fieldText, type Table } from '../../tables/table.js';
import { encodeLike } from '../../tables/text.js';
import { formatLike, formatTime } from '../../time/time.js';
import { EventLog } from '../event-log.js';
import type { ConfiguredTarget } from '../guard.js';
import { isStale, type QueueProgress, readProgress, withStates } from './plan.js';
import { projectSendTimes } from './projection.js';
import { findQueue, type Queue } from './queue.js';
import { branchOfQueue, isProposed, parseQueueFile, type QueueFile, queueFileAt } from './queue-file.js';

export interface Scheduled {
  id: string;
  /** When it is projected to go out. */
  at: string;
}

export interface Added {
  added: Scheduled[];
  /** Already in the queue, or already dealt with. */
  known: string[];
  refused: string[];
  /** Queued rows that the new ones go ahead of, and that will then be stale by their turn. */
  displaced: string[];
}

/** Adds rows that will still be fresh when their turn comes, which may be days after their `not-before`. */
export function addRows(target: ConfiguredTarget, name: string, offered: Table): Promise<Added> {
  const queue = findQueue(target.config, name);
  // A row that is added need not say when: only a whole file without the field is a mistake.
  const { notBefore = '' } = queue.layout;
  const hasTimes = offered.rows.some(
    ({ fields }) => fields && (fieldText(fields, notBefore) || respelling(notBefore, Object.keys(fields))),
  );
  const layout = { ...queue.layout, notBefore: hasTimes ? queue.layout.notBefore : undefined };
  const { items, malformed, repeated } = readItems(offered, layout);

  return rewrite(target, queue, `Add rows to ${name}`, (file, { history, usage }, now) => {
    const queued = new Set(idsOf(file.items));
    const isNew = (id: string) => !queued.has(id) && history.stateOf(id, now).status === 'pending';
    const result: Added = {
      added: [],
      known: items.flatMap(({ id }) => (isNew(id) ? [] : id)),
      refused: [...malformed, ...repeated].map(({ reason }) => reason),
      displaced: [],
    };
    const leaks = (json: string) =>
      knownSecrets().some((secret) => json.includes(secret) && !file.table.text.includes(secret));
    const safe = items.filter(
      ({ id, fields }) => isNew(id) && !(leaks(rowJson(fields)) && result.refused.push(`${id} holds a secret`)),
    );

    const rows = withStates([...file.items, ...safe], history, now);
    const projected = projectSendTimes(rows, queue, usage, now);
    const accepted = rows.slice(file.items.length).filter((row) => {
      const time = projected.get(row) as number;
      const at = formatTime(time, queue.layout.timezone);
      if (isStale(row, queue, time)) result.refused.push(`${row.id} would be stale by its turn, at ${at}`);
      else result.added.push({ id: row.id, at });
      return !isStale(row, queue, time);
    });
    for (const [row, time] of projectSendTimes(rows.slice(0, file.items.length), queue, usage, now)) {
      if (!isStale(row, queue, time) && isStale(row, queue, projected.get(row) as number))
        result.displaced.push(row.id);
    }
    if (accepted.length > 0 && queue['not-before'] && !hasTimes && file.items.length === 0) {
      throw new UsageError(
        `No row would have a field \`${queue['not-before']}\`.`,
        'Give the row one, or remove `not-before` from the queue.',
      );
    }
    const added = accepted.map(({ fields }) => fields);
    return { result, text: added.length > 0 ? withRows(file.table, added) : undefined };
  });
}

/** Moves each pending row's time to the slot in which it will really go out. All or nothing. */
export function realign(target: ConfiguredTarget, name: string): Promise<Scheduled[]> {
  const queue = findQueue(target.config, name);
  const { notBefore: field, timezone } = queue.layout;
  if (!field || queue.slots.length === 0)
    throw new UsageError(`Queue ${name} has no \`slots\` or no \`not-before\`.`, 'Realigning needs both.');

  return rewrite(target, queue, `Realign ${name} to its slots`, (file, { history, usage }, now) => {
    const projected = [...projectSendTimes(withStates(file.items, history, now), queue, usage, now)];
    const stale = projected.filter(([row, time]) => isStale(row, queue, time)).map(([{ id }]) => id);
    if (stale.length > 0) {
      throw new Problem(
        `Nothing was written: ${listed(stale)} would be stale by then.`,
        "Refresh or remove those rows, or raise the queue's limits.",
      );
    }
    const moved = projected
      .filter(([{ notBefore }, time]) => notBefore !== undefined && notBefore !== time)
      .map(([{ id, row, fields }, time]) => ({
        id,
        row,
        at: formatLike(fieldText(fields, field) ?? '', time, timezone),
      }));
    const text =
      moved.length > 0 ? withValues(file.table, field, new Map(moved.map(({ row, at }) => [row, at]))) : undefined;
    return { result: moved.map(({ id, at }) => ({ id, at })), text };
  });
}

/** Changes the queue's file on the branch's tip, deciding afresh if another writer gets there first. */
async function rewrite<T>(
  target: ConfiguredTarget,
  queue: Queue,
  message: string,
  edit: (file: QueueFile, progress: QueueProgress, now: number) => { result: T; text?: string },
): Promise<T> {
  const { repo } = target;
  const eventLog = new EventLog(target, queue.name);
  await eventLog.refresh();
  const edited = async (file: QueueFile) => {
    const now = Date.now();
    return edit(file, await readProgress(await eventLog.source(), queue, now), now);
  };

  if (await isProposed(target, queue)) {
    const file = await parseQueueFile(repo, await readWorkingFile(repo, queue.file), queue);
    const { result, text } = await edited(file);
    mkdirSync(dirname(join(repo.root, queue.file)), { recursive: true });
    if (text !== undefined) writeFileSync(join(repo.root, queue.file), encodeLike(file.bytes, text));
    return result;
  }
  return transact(target, await branchOfQueue(target, queue), async (_stored, branch) => {
    const file = await queueFileAt(repo, branch.tip, queue);
    const { result, text } = await edited(file);
    if (text === undefined) return { result };
    const oid = await writeFiltered(repo, queue.file, encodeLike(file.bytes, text));
    const entry = { mode: file.entry?.mode ?? FILE, oid };
    return { result, message, edits: new Map([[queue.file, entry]]) };
  });
}
