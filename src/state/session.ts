import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Identity } from '../git/repository.js';
import type { Finding } from '../messages/finding.js';
import { Misuse } from '../messages/problem.js';
import { addSecret } from '../messages/secrets.js';
import type { Report } from './ledger.js';

/** Names the folder through which a run and the `holdfast` commands in its body talk. */
export const SESSION_VARIABLE = 'HOLDFAST_RUN';

export interface Session {
  job: string;
  root: string;
  /** Present if the workflow chose the branch. */
  branch?: string;
  token?: string;
  author?: Identity;
  pushRetries: number;
  secrets: readonly string[];
}

export interface Note {
  stage?: string;
  report?: Report;
  /** From `holdfast check`, for the run to alert on. */
  findings?: Finding[];
  /** A command is about to move a branch, or has moved it to `commit`. In a dry run it would have. */
  push?: { branch: string; commit?: string };
  warning?: string;
}

export function writeSession(folder: string, session: Session): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'session.json'), JSON.stringify(session), { mode: 0o600 });
}

/** The run that this process is part of, if any. Its secrets are masked from here on. */
export function joinSession(): Session | undefined {
  const folder = sessionFolder();
  return folder ? readSession(folder) : undefined;
}

export function readSession(folder: string): Session | undefined {
  const file = join(folder, 'session.json');
  if (!existsSync(file)) return undefined;
  const session: Session = JSON.parse(readFileSync(file, 'utf8'));
  for (const secret of session.secrets) addSecret(secret);
  return session;
}

/** False outside a run. */
export function tellRun(note: Note): boolean {
  const folder = sessionFolder();
  if (folder) appendFileSync(join(folder, 'notes.jsonl'), `\n${JSON.stringify(note)}\n`);
  return folder !== undefined;
}

export function readNotes(folder = sessionFolder()): Note[] {
  if (!folder) return [];
  const file = join(folder, 'notes.jsonl');
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
  return lines.flatMap((line) => {
    try {
      return line ? JSON.parse(line) : [];
    } catch {
      // A full disk cut it off, and that must not cost the result.
      return [];
    }
  });
}

/** Counts add up; a later text value replaces an earlier one. */
export function sumReports(reports: (Report | undefined)[]): Report {
  const total = new Map<string, number | string>();
  for (const [name, value] of reports.flatMap((report) => Object.entries(report ?? {}))) {
    const before = total.get(name);
    total.set(name, typeof value === 'number' && typeof before === 'number' ? before + value : value);
  }
  return Object.fromEntries(total);
}

function sessionFolder(): string | undefined {
  const folder = process.env[SESSION_VARIABLE];
  if (!folder || existsSync(folder)) return folder || undefined;
  throw new Misuse(`${SESSION_VARIABLE} names a run that has ended.`, 'Unset it.');
}
