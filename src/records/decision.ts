import { tellRun } from '../config/session.js';
import type { Branch } from '../git/branch.js';
import type { Description } from '../git/commits.js';
import { commitEdits } from '../git/commits.js';
import type { Rejection } from '../git/rejection.js';
import type { Repository } from '../git/repository.js';
import { decisionPolicy } from '../git/retry-policies.js';
import { filesAround } from '../git/tree-objects.js';
import type { Edits } from '../git/trees.js';
import { sameEntry, withEdits } from '../git/trees.js';
import { updateRef } from '../git/update-ref.js';
import type { Checkout } from '../github/checkout.js';
import { Problem } from '../system/messages/index.js';
import type { RecordLines } from './files.js';
import { joinRecords, withLines } from './files.js';

/** A commit that is right only if the branch has not moved since it was read, such as a claim. */
export interface Decision<T> {
  result: T;
  message?: string;
  records?: RecordLines[];
  edits?: Edits;
}

/** The error for a decision that could not be pushed. */
export class Undecided extends Problem {
  constructor(
    readonly rejection: Rejection,
    readonly mayHaveLanded: boolean,
  ) {
    super(rejection.what, rejection.remedy);
  }
}

/** A branch that takes a decision. Only `Records` looks inside. */
export interface Place {
  branch: Branch;
  maySkipCi: boolean;
  isStateBranch?: boolean;
  /** The remedy for when a rule of the branch refuses the push. */
  ifProtected?: string;
  /** Tells other runs that the branch holds records. The checked-out branch needs no marker. */
  mark?: () => Promise<void>;
}

/**
 * Pushes the decision that `attempt` makes. The push is the lock: a decision is never rebased or rescued, but is made
 * again from the new tip. HEAD, the index and the job's files are not touched.
 */
export async function pushDecision<T>(
  { context, repo, remote, publisher }: Checkout,
  attempt: (isRetry: boolean) => Promise<Decision<T> & { place: Place; restored?: Edits }>,
): Promise<T> {
  let place: Place | undefined;
  const changed = new Set<string>();
  const updated = await updateRef<T>({
    publisher,
    policy: decisionPolicy(remote),
    beforePush: () => place && tellRun(context, { push: { branch: place.branch.name } }),
    async build({ rejections }) {
      const { result, message = '', records = [], edits = new Map(), ...made } = await attempt(rejections.length > 0);
      place = made.place;
      const { branch, maySkipCi } = place;
      const description = { message: edits.size === 0 && maySkipCi ? skippingCi(message) : message };
      const head = await commit(repo, branch.tip, new Map([...(made.restored ?? []), ...edits]), records, description);
      if (!head) return { value: result };
      for (const path of edits.keys()) changed.add(path);
      return { value: result, update: branch.pushOf(head) };
    },
  });
  if (updated.status === 'refused' && updated.error) throw updated.error;
  if (updated.status !== 'landed') {
    const { rejection } = updated;
    const remedy = (rejection.kind === 'protected' && place?.ifProtected) || rejection.remedy;
    throw new Undecided({ ...rejection, remedy }, updated.status === 'unknown');
  }
  const { branch, mark } = place as Place;
  if (updated.commit) branch.moveTo(updated.commit);
  if (updated.commit || changed.size > 0)
    tellRun(context, { push: { branch: branch.name, commit: updated.commit }, changed: [...changed] });
  if (!context.dryRun) await mark?.();
  return updated.value;
}

/** Undefined if the tip has all of the edits and the records already. */
async function commit(
  repo: Repository,
  tip: string,
  edits: Edits,
  records: RecordLines[],
  description: Description,
): Promise<string | undefined> {
  const lines = joinRecords(...records);
  const files = await filesAround(repo, tip, [...edits.keys(), ...Object.keys(lines)]);
  const all = [...edits, ...(await withLines(repo, withEdits(files, edits), lines))];
  const changes = new Map([...new Map(all)].filter(([path, entry]) => !sameEntry(entry, files.get(path))));
  return changes.size > 0 ? commitEdits(repo, tip, changes, description) : undefined;
}

/** GitHub starts no workflow for a push whose last message has this mark. Cloudflare Pages wants it at the start. */
export function skippingCi(message: string): string {
  return `[skip ci] ${message}`;
}
