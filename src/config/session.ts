// A run and the `holdfast` commands in its job communicate through files in a folder. The library may be an older
// release than the action, so the names of these files and of their fields must not change.

import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Connection } from '../git/connection.js';
import type { GitUser } from '../git/repository.js';
import type { Environment } from '../system/environment.js';
import type { Finding } from '../system/messages/index.js';
import { addSecret, type Look, type ProblemDetails, secretValues } from '../system/messages/index.js';
import type { ConfigFile } from './config.js';
import type { Signing } from './inputs.js';

export interface WriteOptions {
  readonly root: string;
  readonly job: string;
  /** Set only if the user chose the branch. */
  readonly branch?: string;
  readonly dataBranch?: string;
  /** Whether the result goes to a pull request. */
  readonly proposes?: boolean;
  /** For a data branch or pull request: the files that go there, and the commit that the job got them from. */
  readonly paths?: string[];
  readonly start?: string;
  /** True with `land: false`, where nothing may be written to the remote. */
  readonly isReadOnly?: boolean;
  /** True in both of the steps that an untrusted job is made of. */
  readonly isIsolated?: boolean;
  readonly sign?: Signing;
  readonly token?: string;
  readonly writeToken?: string;
  readonly author?: GitUser;
  readonly pushRetries: number;
  /** The input `env`. Its values are not treated as secrets, whatever their names. */
  readonly env?: Record<string, string>;
  /** When the run will stop its job, in Unix milliseconds. */
  readonly deadline?: number;
  /** The configuration as it was before the job, unless the job may change it. */
  readonly configFile?: ConfigFile;
  readonly connection?: Connection;
  readonly time?: ScheduledTime;
}

/** The time that a run is for. */
export interface ScheduledTime {
  /** In ISO 8601 UTC. */
  at: string;
  /** Absent if the configuration, which has the time zone, cannot be read. */
  date?: string;
  /** The scheduled time before `at`. Absent if the job has no cron. */
  previousAt?: string;
}

export type BranchOptions = Pick<WriteOptions, 'branch' | 'dataBranch'>;

/** What a job says about itself with `holdfast report`: counts and text values. */
export type Report = Record<string, number | string>;

export interface JobMessage {
  stage?: string;
  report?: Report;
  /** The findings of `holdfast check`, for the run to alert on. */
  findings?: Finding[];
  /** The same findings with their subjects. Without this, they are about the run's own branch. */
  look?: Look;
  /** A command is about to move a branch, or has moved it to `commit`. A dry run reports this too. */
  push?: { branch: string; commit?: string };
  /** Files that a command has changed on the remote, or would have in a dry run. */
  changed?: string[];
  /** Files that were written during a side effect. A later run skips the effect, and will not write them again. */
  writtenOnce?: string[];
  warning?: string;
  /** Why a command failed. The run reports this if the job fails too. */
  error?: ProblemDetails;
  commitMessage?: string;
  /** The time that the job has given to `holdfast later`. */
  until?: string;
  /** Whether the command given to `holdfast admin` failed, and what it may have settled. */
  admin?: { hasFailed: boolean; settled?: Settled };
}

/** The branches on which a command may have resolved an alert. */
export interface Settled extends BranchOptions {
  /** The id or name that the command has applied or discarded. */
  answered?: string;
}

export function writeSession(folder: string, options: WriteOptions): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'session.json'), JSON.stringify({ ...options, secrets: secretValues() }), { mode: 0o600 });
}

/** Also registers the run's secrets, so that this process masks them. */
export function readSession(folder: string): WriteOptions | undefined {
  const file = join(folder, 'session.json');
  if (!existsSync(file)) return undefined;
  const { secrets, ...options }: WriteOptions & { secrets: string[] } = JSON.parse(readFileSync(file, 'utf8'));
  for (const secret of secrets) addSecret(secret);
  return options;
}

/** Returns false outside a run. */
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
      // A full disk can truncate a line. Skip the line, so that the job's result is still delivered.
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
