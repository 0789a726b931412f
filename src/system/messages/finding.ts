import { count, listed } from './phrases.js';
import type { Choice } from './problem.js';

export type Level = 'ok' | 'warn' | 'alert' | 'error';

/** What one check concluded. */
export interface Finding {
  check: string;
  level: Level;
  /** One sentence. */
  summary: string;
  /** True if the summary quotes a command's output, which may not name its subject. */
  isQuote?: boolean;
  evidence: string[];
  /** What a person should do to end the problem. */
  remedy?: string;
  choices?: Choice[];
  /** True if only a person can end the problem, so that it cannot come and go by itself. */
  needsPerson?: boolean;
  /** True if the finding says that failures were frequent lately, and not that something is failing now. */
  isHabit?: boolean;
  /** True if the check could not read everything that would show trouble, so that it must not end an incident,
   * or replace the question that an incident asks. */
  isUnsure?: boolean;
  /** The last lines that a failed job printed. */
  log?: string[];
  /** The id of the workflow run that the finding is about. `workflow` is the file name of that workflow. */
  run?: string;
  workflow?: string;
  /** The job that the finding is about. `signal` says which aspect of the job was checked. */
  job?: string;
  signal?: 'scheduled' | 'ended' | 'produced';
  /** The summary in a few words, for the signal's cell in the status table. */
  brief?: string;
  /** A sentence that the status shows at every level, such as why a queue is not sending. */
  note?: string;
  /** Checks that report the same problem share an incident. By default each check has a separate incident. */
  incident?: string;
  /** The ids of the rescued results that must all land before the incident ends. */
  awaiting?: string[];
}

/** A check that could not run (`error`) alerts just like a check that found a problem. */
export function isFiring({ level }: Finding): boolean {
  return level === 'alert' || level === 'error';
}

const ORDER: Level[] = ['alert', 'error', 'warn', 'ok'];

export function worstFirst<T extends { level: Level }>(findings: T[]): T[] {
  return findings.toSorted((one, other) => ORDER.indexOf(one.level) - ORDER.indexOf(other.level));
}

/** Joins into one finding the checks that could not run for the same reason. */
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
