import * as z from 'zod';
import type { NoteVersion, RemoteNote } from '../git/note.js';
import { type Incident, incidentSchema, isFinished, isForgotten, rebased } from './incident.js';

const schema = z.object({ v: z.literal(1), incidents: z.array(incidentSchema) });

/** Only a change in these fields is worth a push. An incident's wording changes with every hour of lag. */
const STATE_FIELDS = [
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

/** An unreadable note counts as empty. Repeating an alert is better than staying silent. */
export function parseIncidents(text: string | undefined): Incident[] {
  try {
    return schema.parse(JSON.parse(text ?? '')).incidents;
  } catch {
    return [];
  }
}

/** False if there is no note, or if the note only keeps finished incidents in case they come back. */
export function needsAttention({ commit, text }: NoteVersion, now: number): boolean {
  const incidents = parseIncidents(text);
  if (incidents.length === 0) return commit !== undefined;
  return incidents.some((incident) => !isFinished(incident) || isForgotten(incident, now));
}

/** The schema fixes the order of the keys, so an unchanged incident never causes an edit of its issue. */
export function printIncidents(incidents: Incident[]): string {
  return JSON.stringify(schema.parse({ v: 1, incidents }));
}

/** Saves this run's changes on top of what other runs have saved meanwhile. False if the remote refuses the push. */
export async function remember(note: RemoteNote, read: NoteVersion, after: Incident[], now: number): Promise<boolean> {
  const before = parseIncidents(read.text);
  const stateOf = (incidents: Incident[], key: string) => {
    const incident = incidents.find((one) => one.key === key);
    return JSON.stringify(STATE_FIELDS.map((field) => incident?.[field]));
  };
  const changed = new Set(
    [...before, ...after].flatMap(({ key }) => (stateOf(before, key) === stateOf(after, key) ? [] : key)),
  );
  if (changed.size === 0) return true;
  return note.update(read, (text) => {
    const current = parseIncidents(text);
    // If another run has opened a newer incident under the same key, this run's older copy must not replace it.
    for (const { key, openedAt } of current.filter(({ endedAt }) => !endedAt))
      if ([...before, ...after].every((one) => one.key !== key || one.openedAt < openedAt)) changed.delete(key);
    const own = after.filter(({ key }) => changed.has(key)).map((one) => rebased(one, before, current, now));
    const merged = [...current.filter(({ key }) => !changed.has(key)), ...own];
    return merged.length > 0 ? printIncidents(merged) : undefined;
  });
}
