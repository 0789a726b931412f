import { isUnanswered, type Rejection } from './rejection.js';
import type { Remote } from './remote.js';

export interface RefUpdate {
  ref: string;
  /** Undefined deletes the ref. */
  commit?: string;
  /** The commit that the ref must still point at. Without a lease, the ref must not exist. */
  lease?: string;
  /** The commit, already on the remote, that the new commits are built on. */
  base?: string;
}

/** `unknown` means that no reply came, so the push may have landed. */
export type Moved = { status: 'landed' } | { status: 'refused' | 'unknown'; rejection: Rejection };

/** A way to get commits onto the remote. A publisher makes one attempt, and `updateRef` retries. */
export interface Publisher {
  /** Rewrites the commits after `base` if the remote needs that, for example to sign them. Returns the last commit. */
  prepare(commit: string, base: string | undefined, ref: string): Promise<string>;
  move(update: RefUpdate): Promise<Moved>;
  /** Signs later pushes to this ref. Returns false if they are signed already or cannot be signed. */
  startSigning?(ref: string): boolean;
}

export const dryRunPublisher: Publisher = {
  prepare: async (commit) => commit,
  move: async () => ({ status: 'landed' }),
};

export function refusingPublisher(error: Error): Publisher {
  return { prepare: () => Promise.reject(error), move: () => Promise.reject(error) };
}

/** Pushes commits unchanged, without having GitHub sign them. */
export function gitPublisher(remote: Remote): Publisher {
  return {
    prepare: async (commit) => commit,
    async move({ ref, commit, lease }) {
      const rejection = await remote.push(ref, commit, lease);
      if (!rejection) return { status: 'landed' };
      if (rejection.kind === 'shallow') await remote.fetch([ref], ['--unshallow']);
      return { status: isUnanswered(rejection) ? 'unknown' : 'refused', rejection };
    },
  };
}
