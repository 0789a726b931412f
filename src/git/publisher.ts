import type { Rejection } from './rejection.js';

export interface RefUpdate {
  ref: string;
  /** Undefined deletes the ref. */
  commit?: string;
  /** Where the ref must still be. Without it, the ref must not exist. */
  lease?: string;
  /** The commit on the remote that the new ones stand on. */
  base?: string;
}

/** `unknown` is a push that may have landed although no reply said so. */
export type Moved = { status: 'landed' } | { status: 'refused' | 'unknown'; rejection: Rejection };

/** One way to get commits onto the remote. It makes one attempt; `updateRef` does the rest. */
export interface Publisher {
  /** Turns the commits after `base` into ones that the remote will take, and returns the last. Its SHA may differ. */
  prepare(commit: string, base: string | undefined, ref: string): Promise<string>;
  move(update: RefUpdate): Promise<Moved>;
  /** Signs what goes to this ref from now on. False if that changes nothing. */
  startSigning?(ref: string): boolean;
}

export const dryRunPublisher: Publisher = {
  prepare: async (commit) => commit,
  move: async () => ({ status: 'landed' }),
};
