import { setTimeout as sleep } from 'node:timers/promises';
import { detailsOf } from '../system/messages/index.js';
import type { Moved, Publisher, RefUpdate } from './publisher.js';
import type { Rejection } from './rejection.js';
import { RemoteError } from './remote.js';

/** A push as it was sent, with the value that `build` returned for it. */
export type Push<T> = RefUpdate & { value: T };

export interface Attempts<T = unknown> {
  /** One for each attempt that failed, oldest first. */
  readonly rejections: readonly Rejection[];
  /** The pushes that got no reply, and so may have landed. */
  readonly unanswered: readonly Push<T>[];
}

/**
 * Decides what follows a rejection. A number is the wait in milliseconds before another attempt. `look` builds once
 * more without pushing, to learn whether an unanswered push landed.
 */
export type Policy = (rejection: Rejection, attempts: Attempts, attemptMs: number) => number | 'look' | 'stop';

export interface UpdateRequest<T> {
  publisher: Publisher;
  /** Called for each attempt. It returns no `update` if nothing is left to push, as when an unanswered push landed. */
  build: (attempts: Attempts<T>) => Promise<{ value: T; update?: RefUpdate }>;
  policy: Policy;
  /** Receives every push that may have landed if the process is killed now. */
  beforePush?: (unanswered: readonly Push<T>[]) => void;
}

/** `commit` is the commit that the last attempt pushed, if it pushed one. `error` is set if the failure was local. */
export type Updated<T> = Attempts<T> &
  (
    | { status: 'landed'; value: T; commit?: string }
    | { status: 'refused' | 'unknown'; rejection: Rejection; error?: unknown }
  );

/** Every write to the remote goes through this loop. */
export async function updateRef<T>({ publisher, build, policy, beforePush }: UpdateRequest<T>): Promise<Updated<T>> {
  let rejections: Rejection[] = [];
  let unanswered: Push<T>[] = [];
  const failed = (error?: unknown): Updated<T> => {
    const status = unanswered.length > 0 ? 'unknown' : 'refused';
    return { status, rejection: rejections.at(-1) as Rejection, error, rejections, unanswered };
  };
  const send = async (update: RefUpdate, value: T): Promise<{ push: Push<T>; moved: Moved }> => {
    const commit = update.commit && (await publisher.prepare(update.commit, update.base, update.ref));
    const push = { ...update, commit, value };
    beforePush?.([...unanswered, push]);
    const moved = await publisher.move(push);
    // If the remote asks for signatures, the signed push belongs to the same attempt and uses no retry.
    const isAskedToSign = moved.status === 'refused' && moved.rejection.kind === 'signature';
    return isAskedToSign && publisher.startSigning?.(update.ref) ? send(update, value) : { push, moved };
  };

  for (let next: ReturnType<Policy> = 0; next !== 'stop'; ) {
    if (next !== 'look' && next > 0) await sleep(next);
    const startedAt = Date.now();
    try {
      const { value, update } = await build({ rejections, unanswered });
      if (!update) return { status: 'landed', value, rejections, unanswered };
      if (next === 'look') break;

      const { push, moved } = await send(update, value);
      if (moved.status === 'landed') return { status: 'landed', value, commit: push.commit, rejections, unanswered };
      if (moved.status === 'unknown') unanswered = [...unanswered, push];
      rejections = [...rejections, moved.rejection];
    } catch (error) {
      rejections = [...rejections, asRejection(error)];
      if (!(error instanceof RemoteError)) return failed(error);
    }
    next = policy(rejections.at(-1) as Rejection, { rejections, unanswered }, Date.now() - startedAt);
  }
  return failed();
}

export function asRejection(error: unknown): Rejection {
  return error instanceof RemoteError ? error.rejection : { ...detailsOf(error), kind: 'local', files: [] };
}
