// Finds rows that may have been sent under another id: people rename files and fix ids, and spreadsheets reformat ids.

import { createHash } from 'node:crypto';
import { distance } from 'fastest-levenshtein';
import { idsOf, tally } from '../../system/messages/index.js';
import { rowJson } from '../../tables/edit-table.js';
import { fieldText, isAlike } from '../../tables/fields.js';
import { isRecipient } from '../../tables/ids.js';
import type { Item } from '../../tables/items.js';
import type { History } from '../history.js';
import { areForOtherDays, areTwoDates, datesIn } from '../spelling.js';
import type { QueueProgress } from './progress.js';
import type { Queue } from './queue.js';
import type { RowChanges } from './row-changes.js';
import { type Histories, mayHaveGone } from './rows.js';

/** Content shorter than this, such as a language code beside an address, is too little to identify a row. */
const LEAST_CONTENT = 8;
const MOST_COMPARED = 2000;

export interface LookAlike {
  /** The recorded id. */
  like: string;
  /** The start of a sentence about the row, which the recorded id completes. */
  why: string;
  /** The queue that recorded the id, where that may be another queue. */
  queue?: string;
}

export function findLookAlikes(
  rows: Item[],
  { gone, removed, byJob }: RowChanges,
  queue: Queue,
  progress: QueueProgress,
  now: number,
): Map<Item, LookAlike> {
  const { history } = progress;
  const untried = rows.filter(({ id }) => !history.has(id));
  const old = removed.filter(({ id }) => gone.has(id));
  // A job that writes the same text under a new id means a new row, unless a sent row's file was also removed.
  const mayBeRenamed = ({ id }: Item) => !byJob.has(id) || (queue.pattern !== undefined && old.length > 0);
  const finders = [
    respellings(rows, queue, progress, now),
    ...(gone.size > 0
      ? [
          sameContent(untried.filter(mayBeRenamed), [...removed, ...rows], gone, queue, history),
          formerIdField(rows, gone, queue, history),
          corrected(queue.pattern ? old : [], queue),
        ]
      : []),
  ];
  const found = new Map<Item, LookAlike>();
  for (const row of untried) {
    const lookAlike = finders.reduce<LookAlike | undefined>((known, find) => known ?? find(row), undefined);
    if (lookAlike) found.set(row, lookAlike);
  }
  return found;
}

/** Finds the rows whose id is a recorded number or date, written in another way. */
export function respellings(rows: Item[], queue: Queue, histories: Histories, now: number): Finder {
  const findDate = sameDate(rows, queue, histories, now);
  return (row) => respelled(row.id, queue, histories) ?? findDate(row);
}

/** For a new id, finds another spelling that is recorded in this queue or may have been sent in its `dedupe-group`. */
export function respelled(id: string, queue: Queue, progress: Histories): LookAlike | undefined {
  const now = Date.now();
  for (const [name, recorded] of progress.history.has(id) ? [] : historiesOf(queue, progress)) {
    const like = recorded.otherSpellingOf(id, now);
    if (like !== undefined && (name === queue.name || mayHaveGone(recorded.stateOf(like, now))))
      return { like, why: 'its id is only a respelling of', queue: name };
  }
  return undefined;
}

/** A hash of a row's content without its id. Undefined if the content is shorter than `LEAST_CONTENT`. */
export function digestOf(row: Item, queue: Queue): string | undefined {
  const content = contentOf(row, queue);
  return content && createHash('sha256').update(content).digest('hex').slice(0, 16);
}

type Finder = (row: Item) => LookAlike | undefined;

function sameDate(rows: Item[], queue: Queue, progress: Histories, now: number): Finder {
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
  const present = new Set(idsOf(rows));
  return ({ id }) => {
    const readings = datesIn(id) ?? {};
    const candidates = (orders.length > 0 ? orders.map((order) => readings[order]) : Object.values(readings)).flatMap(
      (date) => recorded.get(date) ?? [],
    );
    return candidates.find(({ like }) => !areTwoDates(id, like, present.has(like)));
  };
}

/** Matches rows by content, unless several rows share that content, as greetings to new followers do. */
function sameContent(untried: Item[], known: Item[], gone: Set<string>, queue: Queue, history: History): Finder {
  const recorded = new Map(history.keys().map((key) => [key, history.lastClaimOf(key)?.digest]));
  for (const row of untried.length > 0 ? known : [])
    if (gone.has(row.id) || (recorded.has(row.id) && !recorded.get(row.id))) recorded.set(row.id, digestOf(row, queue));
  const byDigest = new Map([...recorded].flatMap(([key, digest]) => (digest && gone.has(key) ? [[digest, key]] : [])));
  const digests = new Map(byDigest.size > 0 ? untried.map((row) => [row, digestOf(row, queue)]) : []);
  // An id that was never claimed is a former name of a claimed row, so its content is not counted twice.
  const claimed = [...recorded].flatMap(([key, digest]) => (history.lastClaimOf(key) ? [digest] : []));
  const uses = new Map(tally([...claimed, ...digests.values()].filter((digest) => digest !== undefined)));
  return (row) => {
    const digest = digests.get(row) ?? '';
    const like = (uses.get(digest) ?? 0) <= 2 ? byDigest.get(digest) : undefined;
    if (like === undefined || isRecipient(row.id) || areForOtherDays(row.id, like)) return undefined;
    return { like, why: 'it says the same as' };
  };
}

/** Matches rows after the queue's `id` setting has changed. Each row still has its old id in the former field. */
function formerIdField(rows: Item[], gone: Set<string>, queue: Queue, history: History): Finder {
  const fieldsWithGoneIds = ({ fields }: Item) =>
    Object.keys(fields).filter((name) => gone.has(fieldText(fields, name) ?? ''));
  const isUnique = (name: string) => new Set(rows.map(({ fields }) => fieldText(fields, name))).size === rows.length;
  const former = new Set([...gone].flatMap((key) => history.lastClaimOf(key)?.field ?? []));
  former.delete(queue.id);
  // Imports and claims of earlier releases record no field, so it is guessed. A guess needs two matching rows, because
  // a single match may be a reply that names its parent.
  const guessed = tally(rows.flatMap(fieldsWithGoneIds)).flatMap(([name, times]) =>
    times > 1 && isUnique(name) ? name : [],
  );
  return ({ fields }) => {
    for (const name of [...former, ...guessed]) {
      const like = fieldText(fields, name) ?? '';
      if (gone.has(like) && (history.lastClaimOf(like)?.field ?? name) === name)
        return { like, why: `its \`${name}\` is the id of` };
    }
    return undefined;
  };
}

/** Matches a file whose name had a typo fixed, perhaps in its text too. Different digits mean a different post. */
function corrected(removed: Item[], queue: Queue): Finder {
  const isNear = (one = '', other = '') =>
    one.replace(/\D/g, '') === other.replace(/\D/g, '') &&
    distance(one.slice(0, MOST_COMPARED), other.slice(0, MOST_COMPARED)) <= Math.min(one.length, MOST_COMPARED) / 4;
  const sorted = (text: string) => [...text].sort().join('');
  const isOneTypo = (one: string, other: string) =>
    isNear(one, other) && distance(one, other) <= (sorted(one) === sorted(other) ? 2 : 1);
  return (row) => {
    const like = removed.find(
      (old) => isOneTypo(old.id, row.id) && isNear(contentOf(old, queue), contentOf(row, queue)),
    )?.id;
    return like === undefined ? undefined : { like, why: 'its name and its text are nearly those of' };
  };
}

/** Leaves out the `ready` fields, which change on approval. Keeps the time, since one text may be sent every day. */
function contentOf({ id, fields, notBefore }: Item, { ready = {}, layout }: Queue): string | undefined {
  const names = Object.keys(fields).filter(
    (name) => fieldText(fields, name) !== id && !Object.keys(ready).some((field) => isAlike(field, name)),
  );
  const textOf = (name: string) =>
    fieldText(fields, name) ?? rowJson({ '': fields[name] }).slice(4, -1).replaceAll(JSON.stringify(id), '');
  const said = names
    .filter((name) => !isAlike(name, layout.notBefore ?? ''))
    .sort()
    .map(textOf);
  return said.join('').length < LEAST_CONTENT ? undefined : said.concat(notBefore?.toString() ?? []).join('\n');
}

function historiesOf(queue: Queue, { history, group }: Histories): [name: string, History][] {
  return [[queue.name, history], ...group];
}
