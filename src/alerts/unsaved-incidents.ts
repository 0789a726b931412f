// Incidents that were announced while the remote could not be told stay in the clone, whose next run can end them.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Incident } from './incident.js';
import { parseIncidents, printIncidents } from './incident-note.js';

/** `noted` with the incidents in `file`, except those of which the note has later news. */
export function withUnsaved(noted: Incident[], file: string | undefined): Incident[] {
  const lastNews = ({ openedAt, endedAt = 0, notifiedAt = 0 }: Incident) => Math.max(openedAt, endedAt, notifiedAt);
  const unsaved = (file && existsSync(file) ? parseIncidents(readFileSync(file, 'utf8')) : []).filter((own) =>
    noted.every((other) => other.key !== own.key || lastNews(other) < lastNews(own)),
  );
  return [...noted.filter(({ key }) => !unsaved.some((own) => own.key === key)), ...unsaved];
}

export function keepUnsaved(incidents: Incident[], file: string): void {
  rmSync(file, { force: true });
  if (incidents.length === 0) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, printIncidents(incidents));
}
