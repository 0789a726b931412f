import * as z from 'zod';
import type { NoteVersion, RemoteNote } from '../git/note.js';
import { type Incident, incidentSchema, isFinished, isForgotten, rebased } from './incident.js';

const schema = z.object({ v: z.literal(1), incidents: z.array(incidentSchema) });

/** Wording changes with every hour of lag, and is not worth a push. */
const ESSENCE = [
  'openedAt',
  'endedAt',
  'returnedAt',
  'calmSince',
  'issue',
  'notifiedAt',
  'owed',
  'awaiting',
  'raisedBy',
  'needsPerson',
] as const;

/** A note that cannot be read is no reason to stay silent: at worst an alert is repeated. */
export function parseIncidents(text: string | undefined): Incident[] {
  try {
    return schema.parse(JSON.parse(text ?? '')).incidents;
  } catch {
    return [];
  }
}

/** False for no note, and for one that only waits to see whether something returns. */
export function needsAttention({ commit, text }: NoteVersion, now: number): boolean {
  const incidents = parseIncidents(text);
  if (incidents.length === 0) return commit !== undefined;
  return incidents.some((incident) => !isFinished(incident) || isForgotten(incident, now));
}

/** The schema fixes the order of the keys, so that an unchanged incident is an unchanged issue. */
export function printIncidents(incidents: Incident[]): string {
  return JSON.stringify(schema.parse({ v: 1, incidents }));
}

/** Saves what this run changed, over whatever other runs have saved meanwhile. False if the remote would not take it. */
export async function remember(note: RemoteNote, read: NoteVersion, after: Incident[], now: number): Promise<boolean> {
  const before = parseIncidents(read.text);
  const essence = (incidents: Incident[], key: string) => {
    const incident = incidents.find((one) => one.key === key);
    return JSON.stringify(ESSENCE.map((field) => incident?.[field]));
  };
  const changed = new Set(
    [...before, ...after].flatMap(({ key }) => (essence(before, key) === essence(after, key) ? [] : key)),
  );
  if (changed.size === 0) return true;
  return note.update(read, (text) => {
    const current = parseIncidents(text);
    // What this run knows of one incident must not replace the next, which another run has opened meanwhile.
    for (const { key, openedAt } of current.filter(({ endedAt }) => !endedAt))
      if ([...before, ...after].every((one) => one.key !== key || one.openedAt < openedAt)) changed.delete(key);
    const own = after.filter(({ key }) => changed.has(key)).map((one) => rebased(one, before, current, now));
    const merged = [...current.filter(({ key }) => !changed.has(key)), ...own];
    return merged.length > 0 ? printIncidents(merged) : undefined;
  });
}
