// A run and the `holdfast` commands in its job talk through a folder. The library may be of an older release than the
// action, so the names of these files and of their fields stay.

import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Connection } from '../git/connection.js';
import type { GitUser } from '../git/repository.js';
import type { Environment } from '../system/environment.js';
import type { Look } from '../system/messages/index.js';
import { addSecret, type ProblemDetails, secretValues } from '../system/messages/index.js';
import type { ConfigFile } from './config.js';
import type { Signing } from './inputs.js';

/** Where and how to write. */
export interface WriteOptions {
  readonly root: string;
  readonly job: string;
  /** Present if the user chose the branch. */
  readonly branch?: string;
  readonly dataBranch?: string;
  /** Whether the result goes to a pull request. */
  readonly proposes?: boolean;
  /** With either of those: the files that go there, and the commit that has them as the job was given them. */
  readonly paths?: string[];
  readonly start?: string;
  readonly sign?: Signing;
  readonly token?: string;
  readonly writeToken?: string;
  readonly author?: GitUser;
  readonly pushRetries: number;
  /** The input `env`, whose values are no secrets whatever their names. */
  readonly env?: Record<string, string>;
  /** When the run will stop its job, in Unix milliseconds. */
  readonly deadline?: number;
  /** The configuration as it was before the job, unless the job may change it. */
  readonly configFile?: ConfigFile;
  readonly connection?: Connection;
}

export type BranchOptions = Pick<WriteOptions, 'branch' | 'dataBranch'>;

/** What a job says about itself with `holdfast report`: counts and text values. */
export type Report = Record<string, number | string>;

/** What a command tells its run. */
export interface JobMessage {
  stage?: string;
  report?: Report;
  /** From `holdfast check`, for the run to alert on. */
  look?: Look;
  /** A command is about to move a branch, or has moved it to `commit`. In a dry run it would have. */
  push?: { branch: string; commit?: string };
  /** Files that a command has changed on the remote, or would have in a dry run. */
  changed?: string[];
  /** Files that were written while a side effect was made, which no later run will make again. */
  writtenOnce?: string[];
  warning?: string;
  /** Why a command failed, for the run to say if the job then does. */
  error?: ProblemDetails;
  commitMessage?: string;
  /** From `holdfast admin`: whether its line was wrong, or else where it may have settled something. */
  admin?: { hasFailed: boolean; settled?: BranchOptions };
}

export function writeSession(folder: string, options: WriteOptions): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'session.json'), JSON.stringify({ ...options, secrets: secretValues() }), { mode: 0o600 });
}

/** The run's secrets are masked from here on. */
export function readSession(folder: string): WriteOptions | undefined {
  const file = join(folder, 'session.json');
  if (!existsSync(file)) return undefined;
  const { secrets, ...options }: WriteOptions & { secrets: string[] } = JSON.parse(readFileSync(file, 'utf8'));
  for (const secret of secrets) addSecret(secret);
  return options;
}

/** False outside a run. */
export function tellRun({ runFolder }: Environment, message: JobMessage): boolean {
  if (runFolder) appendFileSync(join(runFolder, 'notes.jsonl'), `\n${JSON.stringify(message)}\n`);
  return runFolder !== undefined;
}

export function readJobMessages(folder: string | undefined): JobMessage[] {
  const file = folder && join(folder, 'notes.jsonl');
  const lines = file && existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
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
