import { idsOf, knownSecrets, respelling, UsageError } from '../../system/messages/index.js';
import { formatTime } from '../../system/time/time.js';
import { rowJson } from '../../tables/edit-table.js';
import { idKey } from '../../tables/ids.js';
import { type Item, readItems } from '../../tables/items.js';
import { fieldText, type Table } from '../../tables/table.js';
import type { ConfiguredTarget } from '../guard.js';
import { editQueue } from './edit.js';
import { inFileOrder, placeRows, textsWithRows } from './new-rows.js';
import { isStale } from './plan.js';
import { projectSendTimes } from './projection.js';
import { findQueue } from './queue.js';
import { reasonOf, withStates } from './rows.js';

export interface Added {
  /** Each with the time at which it is projected to go out, or with why it has none. */
  added: { id: string; at?: string; reason?: string }[];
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

  return editQueue(target, queue, `Add rows to ${name}`, (file, progress, now) => {
    const ids = new Set(idsOf(file.items).map(idKey));
    const isNew = ({ id }: Item) => !ids.has(idKey(id)) && progress.history.stateOf(id, now).status === 'pending';
    const leaks = ({ fields }: Item) =>
      knownSecrets().some((secret) => rowJson(fields).includes(secret) && !file.table.text.includes(secret));
    const unseen = items.filter(isNew);
    const leaking = new Set(unseen.filter(leaks));
    const safe = unseen.filter((item) => !leaking.has(item));
    const placed = placeRows(safe, file, queue);
    const result: Added = {
      added: [],
      known: idsOf(items.filter((item) => !isNew(item))),
      refused: [
        ...[...malformed, ...repeated].map(({ reason }) => reason),
        ...[...leaking].map(({ id }) => `${id} holds a secret`),
        ...placed.filter((item) => typeof item === 'string'),
      ],
      displaced: [],
    };

    const queued = withStates(file.items, progress, now);
    const candidates = withStates(
      placed.filter((item) => typeof item !== 'string'),
      progress,
      now,
    );
    const projected = projectSendTimes(inFileOrder(queued, candidates, queue), queue, progress, now);
    const accepted = candidates.filter((row) => {
      const { id } = row;
      const time = projected.get(row);
      const at = formatTime(time ?? now, queue.layout.timezone);
      const isTooLate = isStale(row, queue, time ?? now);
      if (isTooLate) result.refused.push(`${id} would be stale by its turn, at ${at}`);
      else result.added.push(time === undefined ? { id, reason: reasonOf(row) } : { id, at });
      return !isTooLate;
    });
    for (const [row, time] of projectSendTimes(queued, queue, progress, now)) {
      if (!isStale(row, queue, time) && isStale(row, queue, projected.get(row) as number))
        result.displaced.push(row.id);
    }
    if (accepted.some(({ waiting }) => !waiting) && queue['not-before'] && !hasTimes && file.items.length === 0) {
      throw new UsageError(
        `No row would have a field \`${queue['not-before']}\`.`,
        'Give the row one, or remove `not-before` from the queue.',
      );
    }
    return { result, texts: textsWithRows(accepted, file, queue) };
  });
}
