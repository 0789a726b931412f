import { randomBytes } from 'node:crypto';
import * as z from 'zod';

export interface RunIdentity {
  job: string;
  run: string;
  attempt: string;
  /** Stored in every record, so that a fork or a copy ignores the records that it inherited. */
  repository: string;
  /** Unlike the name, the id survives a rename. It is unknown outside Actions. */
  repositoryId?: number;
}

export const repositoryId = z.number().optional();

export function originOf({ repository, repositoryId: id }: RunIdentity): { repository: string; repositoryId?: number } {
  return { repository, repositoryId: id };
}

export const timestamp = z.string().refine((text) => !Number.isNaN(Date.parse(text)));

/** The random part keeps ids unique between the jobs of a matrix, which share a run id and an attempt. */
export function newId(identity: RunIdentity): string {
  return idPrefix(identity) + randomBytes(5).toString('hex');
}

export function idPrefix({ run, attempt }: RunIdentity): string {
  return `${run}-${attempt}-`;
}

export function monthOf(time: string): string {
  return time.slice(0, 7);
}
