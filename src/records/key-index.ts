// An index of the keys in each file of events, so that looking up one key need not read years of events. The index is
// stored in the clone and keyed by blob id, so another writer's push cannot make it stale.

import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import { idKey } from '../tables/ids.js';
import { type EffectEvent, eventPaths, eventSchema, RESUMED, readEvents } from './events.js';
import type { RecordFiles, RecordLines } from './files.js';

const summary = z.object({
  keys: z.array(z.string()),
  /** The keys with a claim whose outcome is not in the same file. */
  open: z.array(z.string()),
  /** True if the file has a `resume` event, which affects every key. */
  hasResumed: z.boolean(),
});
const schema = z.compile(z.object({ v: z.literal(1), byBlob: z.record(z.string(), summary) }));

type Summary = z.output<typeof summary>;

/** The indexes that are already in memory, by the path of the index file. */
const lastRead = new Map<string, Record<string, Summary>>();

/** Returns every event that affects one key, along with the other events in the same files. */
export async function eventsAround(
  stored: RecordFiles,
  scope: string,
  key: string,
  unpushed: RecordLines,
): Promise<EffectEvent[]> {
  const files = await summarise(stored, scope);
  const hasKey = (keys: string[]) => (key.includes('@') ? keys.map(idKey).includes(idKey(key)) : keys.includes(key));
  const paths = files.filter(({ keys, hasResumed }) => hasResumed || hasKey(keys)).map(({ path }) => path);
  return readEvents(stored, scope, unpushed, paths);
}

/** Returns every event of each key that may have an open claim, along with the other events in the same files. */
export async function eventsAroundOpenClaims(stored: RecordFiles, scope: string): Promise<EffectEvent[]> {
  // The index ignores `until`, so it may know of an outcome that had not been written at that time.
  if (stored.until !== undefined) return readEvents(stored, scope);
  const files = await summarise(stored, scope);
  const open = new Set(files.flatMap((file) => file.open.map(idKey)));
  const paths = files.filter(({ keys }) => keys.some((key) => open.has(idKey(key)))).map(({ path }) => path);
  return readEvents(stored, scope, {}, paths);
}

async function summarise(stored: RecordFiles, scope: string): Promise<(Summary & { path: string })[]> {
  const file = join(stored.repo.ownDir, 'index', `${encodeURIComponent(scope)}.json`);
  const known = lastRead.get(file) ?? load(file);
  const paths = eventPaths(stored, scope);
  const blobOf = (path: string) => stored.files.get(path)?.oid as string;
  const unread = paths.filter((path) => !known[blobOf(path)]);
  const found = new Map<string, Summary>();
  await stored.forEachFile(unread, eventSchema, (path, events) => found.set(path, summaryOf(events)));

  const files = paths.map((path) => [path, found.get(path) ?? (known[blobOf(path)] as Summary)] as const);
  const byBlob = Object.fromEntries(files.map(([path, one]) => [blobOf(path), one]));
  lastRead.set(file, byBlob);
  // The newest file changes with every claim, and rereading that file is quicker than rewriting the index.
  if (unread.some((path) => path !== paths.at(-1))) save(file, byBlob);
  return files.map(([path, one]) => ({ ...one, path }));
}

function summaryOf(events: EffectEvent[]): Summary {
  const closed = new Set(events.map(({ event, claim }) => (event === 'doubted' ? undefined : claim)));
  return {
    keys: [...new Set(events.map(({ key }) => key))],
    open: events.filter(({ event, id }) => event === 'claimed' && !closed.has(id)).map(({ key }) => key),
    hasResumed: events.some(({ reason }) => reason === RESUMED),
  };
}

function load(file: string): Record<string, Summary> {
  try {
    return schema.parse(JSON.parse(readFileSync(file, 'utf8'))).byBlob;
  } catch {
    return {};
  }
}

function save(file: string, byBlob: Record<string, Summary>): void {
  const part = `${file}.${randomUUID()}.part`;
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(part, JSON.stringify({ v: 1, byBlob }));
    renameSync(part, file);
  } catch {
    // The index is only a cache. Without it the next command is slower, but still correct.
  }
}
