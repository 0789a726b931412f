import * as z from 'zod';
import { newId, originOf, type RunIdentity, repositoryId, timestamp } from '../config/run-identity.js';
import type { Origin } from '../github/own-repository.js';
import { mask } from '../system/messages/index.js';
import { parseRows, RECORDS_FOLDER, type RecordFiles, type RecordLines } from './files.js';

const FOLDER = `${RECORDS_FOLDER}effects/`;

/** The scope of `holdfast once`. Every other scope is a queue. */
export const ONCE = 'once';

/** The reasons of events that are a person's word. */
export const BY_HAND = 'resolved by hand';
export const IMPORTED = 'imported';
export const RESUMED = 'resumed by hand';
export const RENAMED = 'renamed by hand';
export const SEPARATED = 'kept separate by hand';

const schema = z.object({
  v: z.literal(1),
  id: z.string(),
  key: z.string(),
  event: z.enum([
    'claimed',
    'sent',
    'rejected',
    /** Nothing happened, and the attempt counts. */
    'failed',
    /** Nothing happened, and no attempt counts: the command never started, or the platform was busy. */
    'withdrawn',
    /** The command ended and nobody knows; the claim stays open. */
    'doubted',
    /** A person made it pending again. */
    'reset',
  ]),
  timestamp,
  /** The claim that this is the outcome of. */
  claim: z.string().optional(),
  deadline: timestamp.optional(),
  reason: z.string().optional(),
  /** On a doubt: the command itself reported success. */
  saidYes: z.boolean().optional(),
  output: z.string().optional(),
  /** On a send without a claim: when it happened, if that is known. */
  at: timestamp.optional(),
  /** The platform asked to be left alone until then. */
  until: timestamp.optional(),
  /** On a send or a rejection: shared by those of one drain. */
  batch: z.string().optional(),
  /** On a claim: a hash of what the row says apart from its id, by which it is known under another. */
  digest: z.string().optional(),
  /** On a claim: the field that the queue took its ids from. */
  field: z.string().optional(),
  /** On a rejection: the recorded key that this row may be under a new id. It waits for a person to say. */
  like: z.string().optional(),
  /** On a reset: a person has said that the send before it never arrived. */
  resend: z.boolean().optional(),
  /** The queue that this scope was renamed to, or is separate from. */
  queue: z.string().optional(),
  job: z.string(),
  run: z.string(),
  repository: z.string(),
  repositoryId,
});

export type EffectEvent = z.output<typeof schema>;
export type EventKind = EffectEvent['event'];
export type EventDetail = Omit<EffectEvent, 'v' | 'id' | 'key' | 'event' | 'timestamp' | 'job' | 'run' | keyof Origin>;

export function newEvent(identity: RunIdentity, key: string, event: EventKind, detail: EventDetail = {}): EffectEvent {
  const { job, run } = identity;
  const reason = detail.reason && mask(detail.reason);
  const output = detail.output ? mask(detail.output) : undefined;
  const timestamp = new Date().toISOString();
  return {
    v: 1,
    id: newId(identity),
    key,
    event,
    timestamp,
    ...detail,
    reason,
    output,
    job,
    run,
    ...originOf(identity),
  };
}

/** One file a day, so that none grows without bound and a claim rewrites little. */
export function eventRecords(scope: string, events: EffectEvent[]): RecordLines {
  const records: Record<string, string[]> = {};
  for (const event of events) {
    const path = `${FOLDER}${scope}/${event.timestamp.slice(0, 10)}.jsonl`;
    records[path] ??= [];
    records[path].push(JSON.stringify(event));
  }
  return records;
}

export function eventScopes(stored: RecordFiles): string[] {
  return stored.foldersIn(FOLDER);
}

/** The scopes that have events and are no longer among the `configured` queues. */
export function goneQueues(scopes: string[], configured: string[]): string[] {
  return scopes.filter((scope) => scope !== ONCE && !configured.includes(scope));
}

export function eventPaths(stored: RecordFiles, scope: string): string[] {
  return stored.pathsIn(`${FOLDER}${scope}/`);
}

/** In the order in which they were pushed, followed by those in `unpushed`. */
export async function readEvents(
  stored: RecordFiles,
  scope: string,
  unpushed: RecordLines = {},
  paths = eventPaths(stored, scope),
): Promise<EffectEvent[]> {
  const folder = `${FOLDER}${scope}/`;
  const events = await stored.rows(paths, schema);
  const lines = Object.entries(unpushed).flatMap(([path, waiting]) => (path.startsWith(folder) ? waiting : []));
  return events.concat(parseRows('The outbox in .git/holdfast', lines.join('\n'), schema));
}

/** Holds one file's events at a time. */
export function forEachEventFile(
  stored: RecordFiles,
  paths: string[],
  visit: (path: string, events: EffectEvent[]) => void,
): Promise<void> {
  return stored.forEachFile(paths, schema, visit);
}
