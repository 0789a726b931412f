// People rename files and correct ids, and spreadsheets respell them. A row with a new id may be one that has gone out.

import { createHash } from 'node:crypto';
import { distance } from 'fastest-levenshtein';
import { tally } from '../../messages/index.js';
import { rowJson } from '../../tables/edit-table.js';
import { fieldText, isAlike } from '../../tables/fields.js';
import { idKey } from '../../tables/ids.js';
import type { Item } from '../../tables/items.js';
import type { History } from '../history.js';
import { datesIn } from '../spelling.js';
import type { QueueProgress } from './progress.js';
import type { Queue } from './queue.js';
import { mayHaveGone } from './rows.js';

/** A row with less to say than this, such as a language's code beside an address, is not told by its content. */
const LEAST_CONTENT = 8;
const MOST_COMPARED = 2000;

export interface LookAlike {
  /** The recorded id. */
  like: string;
  /** Reads as a sentence about the row, and is followed by the recorded id. */
  why: string;
  /** Present if the recorded id is another queue's. */
  queue?: string;
}

/** The recorded ids that a queue's rows no longer have, and that may have gone out. */
export function goneIds(rows: Item[], history: History, now: number): string[] {
  const present = new Set(rows.map(({ id }) => idKey(id)));
  return history.keys().filter((key) => !present.has(idKey(key)) && mayHaveGone(history.stateOf(key, now)));
}

/** The rows that have no events, and may be recorded under another id. `removed` are rows that git remembers. */
export function findLookAlikes(
  rows: Item[],
  removed: Item[],
  queue: Queue,
  progress: QueueProgress,
  now: number,
): Map<Item, LookAlike> {
  const { history } = progress;
  const untried = rows.filter(({ id }) => !history.has(id));
  const gone = untried.length > 0 ? new Set(goneIds(rows, history, now)) : new Set<string>();
  const old = removed.filter(({ id }) => gone.has(id));
  const finders = [
    ({ id }: Item) => respelled(id, queue, progress),
    sameDate(rows, queue, progress, now),
    ...(gone.size > 0
      ? [sameContent(rows, old, gone, queue, history), formerIdField(rows, gone, queue, history), corrected(old, queue)]
      : []),
  ];
  const found = new Map<Item, LookAlike>();
  for (const row of untried) {
    const lookAlike = finders.reduce<LookAlike | undefined>((known, find) => known ?? find(row), undefined);
    if (lookAlike) found.set(row, lookAlike);
  }
  return found;
}

/** Undefined unless the id is new, and another spelling of it is recorded here or may have gone out in its group. */
export function respelled(id: string, queue: Queue, progress: QueueProgress): LookAlike | undefined {
  const now = Date.now();
  for (const [name, recorded] of progress.history.has(id) ? [] : historiesOf(queue, progress)) {
    const like = recorded.otherSpellingOf(id, now);
    if (like !== undefined && (name === queue.name || mayHaveGone(recorded.stateOf(like, now))))
      return { like, why: 'its id is only a respelling of', queue: name };
  }
  return undefined;
}

/** A hash of what a row says apart from its id. Undefined for one that says next to nothing. */
export function digestOf(row: Pick<Item, 'id' | 'fields'>, queue: Queue): string | undefined {
  const content = contentOf(row, queue);
  return content && createHash('sha256').update(content).digest('hex').slice(0, 16);
}

type Finder = (row: Item) => LookAlike | undefined;

function sameDate(rows: Item[], queue: Queue, progress: QueueProgress, now: number): Finder {
  const dates = rows.flatMap(({ id }) => datesIn(id) ?? []);
  if (dates.length === 0) return () => undefined;
  // One id such as 7/14/2026 shows how the whole file writes its dates.
  const orders = (['monthFirst', 'dayFirst'] as const).filter((order) => dates.every((date) => date[order]));
  const recorded = new Map<string | undefined, LookAlike[]>();
  for (const [name, history] of historiesOf(queue, progress))
    for (const like of history.keys())
      for (const date of mayHaveGone(history.stateOf(like, now)) ? new Set(Object.values(datesIn(like) ?? {})) : [])
        if (date)
          recorded.set(date, [...(recorded.get(date) ?? []), { like, why: 'its id is the same date as', queue: name }]);
  const numbersOf = (id: string) => id.match(/\d+/g)?.map(Number).join();
  const isTwofold = (id: string) => new Set(Object.values(datesIn(id) ?? {}).filter(Boolean)).size === 2;
  return ({ id }) => {
    const readings = datesIn(id) ?? {};
    const candidates = (orders.length > 0 ? orders.map((order) => readings[order]) : Object.values(readings)).flatMap(
      (date) => recorded.get(date) ?? [],
    );
    // 7/8/2026 and 8/7/2026 are two days, whichever way they are read.
    return candidates.find(({ like }) => !isTwofold(like) || !isTwofold(id) || numbersOf(like) === numbersOf(id));
  };
}

/** Content that several rows share, as a greeting for each new follower is, tells none of them from the others. */
function sameContent(rows: Item[], removed: Item[], gone: Set<string>, queue: Queue, history: History): Finder {
  const digests = new Map<Item, string | undefined>();
  const recorded = new Map(history.keys().map((key) => [key, history.digestOf(key)]));
  for (const row of removed) recorded.set(row.id, digestOf(row, queue));
  const byDigest = new Map([...recorded].flatMap(([key, digest]) => (digest && gone.has(key) ? [[digest, key]] : [])));
  for (const row of byDigest.size > 0 ? rows : []) if (!history.has(row.id)) digests.set(row, digestOf(row, queue));
  const uses = new Map(tally([...recorded.values(), ...digests.values()].filter((digest) => digest !== undefined)));
  return (row) => {
    const digest = digests.get(row) ?? '';
    const like = uses.get(digest) === 2 ? byDigest.get(digest) : undefined;
    return like === undefined ? undefined : { like, why: 'it says the same as' };
  };
}

/** When the queue's `id` names another field than it did, every row still has its old id. */
function formerIdField(rows: Item[], gone: Set<string>, queue: Queue, history: History): Finder {
  const fieldsWithGoneIds = ({ fields }: Item) =>
    Object.keys(fields).filter((name) => gone.has(fieldText(fields, name) ?? ''));
  const isUnique = (name: string) => new Set(rows.map(({ fields }) => fieldText(fields, name))).size === rows.length;
  const candidates = tally(rows.flatMap(fieldsWithGoneIds)).filter(([name]) => isUnique(name));
  return ({ fields }) => {
    for (const [name, times] of candidates) {
      const like = fieldText(fields, name) ?? '';
      const digest = history.digestOf(like);
      // One such row may only be a reply that names its parent.
      if (gone.has(like) && (digest ? digest === digestOf({ id: like, fields }, queue) : times > 1))
        return { like, why: `its \`${name}\` is the id of` };
    }
    return undefined;
  };
}

/** A slip in a file's name is often corrected in its text at the same time. Another number makes it another post. */
function corrected(removed: Item[], queue: Queue): Finder {
  const isNear = (one = '', other = '') =>
    one.replace(/\D/g, '') === other.replace(/\D/g, '') &&
    distance(one.slice(0, MOST_COMPARED), other.slice(0, MOST_COMPARED)) <= Math.min(one.length, MOST_COMPARED) / 4;
  return (row) => {
    const like = removed.find(
      (old) => isNear(old.id, row.id) && isNear(contentOf(old, queue), contentOf(row, queue)),
    )?.id;
    return like === undefined ? undefined : { like, why: 'its name and its text are nearly those of' };
  };
}

/** Approving a row does not change what it says. Its time is left in, since a greeting may be sent again each day. */
function contentOf({ id, fields }: Pick<Item, 'id' | 'fields'>, { ready = {}, layout }: Queue): string | undefined {
  const names = Object.keys(fields).filter(
    (name) => fieldText(fields, name) !== id && !Object.keys(ready).some((field) => isAlike(field, name)),
  );
  const textOf = (name: string) =>
    fieldText(fields, name) ?? rowJson({ '': fields[name] }).slice(4, -1).replaceAll(JSON.stringify(id), '');
  const said = names
    .filter((name) => !isAlike(name, layout.notBefore ?? ''))
    .map(textOf)
    .join('');
  return said.length < LEAST_CONTENT ? undefined : names.sort().map(textOf).join('\n');
}

function historiesOf(queue: Queue, { history, group }: QueueProgress): [name: string, History][] {
  return [[queue.name, history], ...group];
}
