import { count, listed } from './phrases.js';
import type { Choice } from './problem.js';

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
  /** The step that ends it. */
  remedy?: string;
  choices?: Choice[];
  /** Whether only a person can end it, so that it cannot come and go by itself. */
  needsPerson?: boolean;
  /** Whether it tells of how often there was trouble lately, and not that there is any now. */
  isHabit?: boolean;
  /** The end of what a failed job printed. */
  log?: string[];
  /** The id of the run that it is about, and the file name of the workflow. */
  run?: string;
  workflow?: string;
  /** The job that it is about, and which of that job's signals. */
  job?: string;
  signal?: 'scheduled' | 'ended' | 'produced';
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

/** Checks that could not look for one and the same reason, as one finding. */
export function withErrorsJoined(findings: Finding[]): Finding[] {
  const causeOf = ({ level, summary, remedy, isQuote }: Finding) =>
    level === 'error' && !isQuote && `${summary} ${remedy}`;
  return findings.flatMap((finding) => {
    const alike = causeOf(finding) ? findings.filter((other) => causeOf(other) === causeOf(finding)) : [finding];
    if (alike.length === 1) return finding;
    const { level, summary, remedy, evidence } = finding;
    const names = `Not checked: ${listed(
      alike.map(({ check }) => check),
      20,
    )}.`;
    return alike[0] === finding
      ? { check: count(alike.length, 'check'), level, summary, remedy, evidence: [...evidence, names] }
      : [];
  });
}

export function jobIncident(job: string): string {
  return `job:${job}`;
}

export function isJobIncident(key: string): boolean {
  return key.startsWith(jobIncident(''));
}
