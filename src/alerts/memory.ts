import * as z from 'zod';
import type { RemoteNote } from '../git/notes.js';
import { isPassing } from '../git/rejection.js';
import { type Incident, incidentSchema, rebased } from './incident.js';

const schema = z.object({ v: z.literal(1), incidents: z.array(incidentSchema) });

/** A note that cannot be read is no reason to stay silent: at worst an alert is repeated. */
export function parseIncidents(text: string | undefined): Incident[] {
  try {
    return schema.parse(JSON.parse(text ?? '')).incidents;
  } catch {
    return [];
  }
}

/** The schema fixes the order of the keys, so that an unchanged incident is an unchanged issue. */
export function printIncidents(incidents: Incident[]): string {
  return JSON.stringify(schema.parse({ v: 1, incidents }));
}

/** Saves what this run changed, over whatever other runs have saved meanwhile. False if the remote would not take it. */
export async function remember(note: RemoteNote, before: Incident[], after: Incident[], now: number): Promise<boolean> {
  // Wording changes with every hour of lag, and is not worth a push.
  const essence = (incidents: Incident[], key: string) => {
    const { openedAt, endedAt, issue, notifiedAt, owed, awaiting, raisedBy } =
      incidents.find((incident) => incident.key === key) ?? {};
    return JSON.stringify([openedAt, endedAt, issue, notifiedAt, owed, awaiting, raisedBy]);
  };
  const changed = new Set(
    [...before, ...after].flatMap(({ key }) => (essence(before, key) === essence(after, key) ? [] : key)),
  );
  for (let current = before, tries = 0; changed.size > 0; tries++) {
    // What this run knows of one incident must not replace the next, which another run has opened meanwhile.
    for (const { key, openedAt } of current.filter(({ endedAt }) => !endedAt))
      if ([...before, ...after].every((one) => one.key !== key || one.openedAt < openedAt)) changed.delete(key);
    const own = after.filter(({ key }) => changed.has(key)).map((one) => rebased(one, before, current, now));
    const merged = [...current.filter(({ key }) => !changed.has(key)), ...own];
    const rejection = await note.write(merged.length > 0 ? printIncidents(merged) : undefined);
    if (!rejection || !isPassing(rejection) || tries >= (rejection.kind === 'race' ? 3 : 1)) return !rejection;
    current = await note.fetch().then(parseIncidents, () => current);
  }
  return true;
}
