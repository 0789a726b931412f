import * as z from 'zod';
import { newId, originOf, type RunIdentity, repositoryId, timestamp } from '../config/run-identity.js';
import type { Origin } from '../github/own-repository.js';
import { mask } from '../system/messages/index.js';
import { parseRows, RECORDS_FOLDER, type RecordFiles, type RecordLines } from './files.js';

const FOLDER = `${RECORDS_FOLDER}effects/`;

/** The scope of `holdfast once`. Every other scope is a queue. */
export const ONCE = 'once';

/** The `reason` of each kind of event that a person's command writes. */
export const BY_HAND = 'resolved by hand';
export const IMPORTED = 'imported';
export const RESUMED = 'resumed by hand';
export const RENAMED = 'renamed by hand';
export const SEPARATED = 'kept separate by hand';

export const eventSchema = z.lazy(() =>
  z.object({
    v: z.literal(1),
    id: z.string(),
    key: z.string(),
    event: z.enum([
      'claimed',
      'sent',
      'rejected',
      /** Nothing was sent, and the attempt counts towards `max-attempts`. */
      'failed',
      /** Nothing was sent, and the attempt does not count: the command never started, or the platform was busy. */
      'withdrawn',
      /** The command ended without showing whether it sent anything. The claim stays open. */
      'doubted',
      /** A person made the key pending again. */
      'reset',
    ]),
    timestamp,
    /** On an outcome: the id of the `claimed` event that it closes. */
    claim: z.string().optional(),
    deadline: timestamp.optional(),
    reason: z.string().optional(),
    /** On `doubted`: true if the command itself reported success. */
    saidYes: z.boolean().optional(),
    output: z.string().optional(),
    /** On a `sent` that has no claim: when the send happened, if known. */
    at: timestamp.optional(),
    /** The platform asked for no more requests until this time. */
    until: timestamp.optional(),
    /** On `sent` and `rejected`: an id that all such events of one drain share. */
    batch: z.string().optional(),
    /** On `claimed`: a hash of the row without its id, which identifies the row if its id changes. */
    digest: z.string().optional(),
    /** On `claimed`: the field that the queue took its ids from. */
    field: z.string().optional(),
    /** On `rejected`: an earlier key that may be this same row. The row waits until a person decides. */
    like: z.string().optional(),
    /** On `reset`: true if a person has said that the previous send never arrived. */
    resend: z.boolean().optional(),
    /** The queue that this scope was renamed to, or was declared separate from. */
    queue: z.string().optional(),
    /** For a key of `once` that has its run's date in it: the time that the run was for. */
    scheduledAt: timestamp.optional(),
    job: z.string(),
    run: z.string(),
    repository: z.string(),
    repositoryId,
  }),
);

export type EffectEvent = z.output<typeof eventSchema>;
export type EventKind = EffectEvent['event'];
export type EventDetail = Omit<EffectEvent, 'v' | 'id' | 'key' | 'event' | 'timestamp' | 'job' | 'run' | keyof Origin>;

export function newEvent(identity: RunIdentity, key: string, event: EventKind, detail: EventDetail = {}): EffectEvent {
  const { job, run } = identity;
  const stamp = { v: 1, id: newId(identity), key, event, timestamp: new Date().toISOString() } as const;
  const reason = detail.reason && mask(detail.reason);
  const output = detail.output ? mask(detail.output) : undefined;
  return { ...stamp, ...detail, reason, output, job, run, ...originOf(identity) };
}

/** Each day has its own file, so that no file grows without bound and a claim rewrites little. */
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

/** Returns the events in the order in which they were pushed, followed by the events in `unpushed`. */
export async function readEvents(
  stored: RecordFiles,
  scope: string,
  unpushed: RecordLines = {},
  paths = eventPaths(stored, scope),
): Promise<EffectEvent[]> {
  const folder = `${FOLDER}${scope}/`;
  const events = await stored.rows(paths, eventSchema);
  const lines = Object.entries(unpushed).flatMap(([path, waiting]) => (path.startsWith(folder) ? waiting : []));
  return events.concat(parseRows('The outbox in .git/holdfast', lines.join('\n'), eventSchema));
}
