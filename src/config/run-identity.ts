import { randomBytes } from 'node:crypto';
import * as z from 'zod';

/** Who writes a record. */
export interface RunIdentity {
  job: string;
  run: string;
  attempt: string;
  /** Named in every record, so that a fork or a copy does not take its parent's for its own. */
  repository: string;
  /** It outlasts a rename. A terminal does not know it. */
  repositoryId?: number;
}

export const repositoryId = z.number().optional();

export function originOf({ repository, repositoryId: id }: RunIdentity): { repository: string; repositoryId?: number } {
  return { repository, repositoryId: id };
}

export const timestamp = z.string().refine((text) => !Number.isNaN(Date.parse(text)));

/** The nonce keeps two jobs of one matrix, or two writers in one second, from making the same record. */
export function newId(identity: RunIdentity): string {
  return idPrefix(identity) + randomBytes(5).toString('hex');
}

export function idPrefix({ run, attempt }: RunIdentity): string {
  return `${run}-${attempt}-`;
}

export function monthOf(time: string): string {
  return time.slice(0, 7);
}
