export type Level = 'ok' | 'warn' | 'alert' | 'error';

/** What one check concluded. */
export interface Finding {
  check: string;
  level: Level;
  /** One sentence. */
  summary: string;
  /** Whether that is a command's own words, which may not say what they are about. */
  isQuote?: boolean;
  evidence: string[];
  remedy?: string;
  /** The job that it is about, and which of that job's signals. */
  job?: string;
  signal?: 'scheduled' | 'produced';
  /** The summary in a few words, for that signal's cell in a table. */
  brief?: string;
  /** A sentence that a status shows whatever the level, such as why a queue stands still. */
  note?: string;
  /** Checks that tell of the same problem share an incident. By default each has its own. */
  incident?: string;
  /** Rescues that must each get a receipt before its incident is over. */
  awaiting?: string[];
}

/** A check that could not look is as loud as one that saw something. */
export function isFiring({ level }: Finding): boolean {
  return level === 'alert' || level === 'error';
}

const ORDER: Level[] = ['alert', 'error', 'warn', 'ok'];

export function worstFirst<T extends { level: Level }>(findings: T[]): T[] {
  return findings.toSorted((one, other) => ORDER.indexOf(one.level) - ORDER.indexOf(other.level));
}

export function jobIncident(job: string): string {
  return `job:${job}`;
}
