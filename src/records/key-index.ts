// Which keys each file of events has, so that a question about one key reads a day's events and not every year's.
// It is kept in the clone and goes by the files' blobs, so it cannot be out of date, whoever has written since.

import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import { idKey } from '../tables/ids.js';
import { type EffectEvent, eventPaths, forEachEventFile, RESUMED, readEvents } from './events.js';
import type { RecordFiles, RecordLines } from './files.js';

const summary = z.object({
  keys: z.array(z.string()),
  /** Those with a claim whose outcome is not in the same file. */
  open: z.array(z.string()),
  /** Whether a person ended the rests, which bears on every key. */
  hasResumed: z.boolean(),
});
const schema = z.compile(z.object({ v: z.literal(1), byBlob: z.record(z.string(), summary) }));

type Summary = z.output<typeof summary>;

/** By the file that each is kept in. */
const lastRead = new Map<string, Record<string, Summary>>();

/** Every event that bears on one key, among others. */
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

/** Every event of each key that may have an open claim, among others that have none. */
export async function eventsAroundOpenClaims(stored: RecordFiles, scope: string): Promise<EffectEvent[]> {
  // As of an earlier time, an outcome that the index knows of may not have been written.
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
  await forEachEventFile(stored, unread, (path, events) => found.set(path, summaryOf(events)));

  const files = paths.map((path) => [path, found.get(path) ?? (known[blobOf(path)] as Summary)] as const);
  const byBlob = Object.fromEntries(files.map(([path, one]) => [blobOf(path), one]));
  lastRead.set(file, byBlob);
  // The newest file changes with every claim, and is quicker read again than all of this is written.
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
    // Without it the next command is slower, and no less right.
  }
}
