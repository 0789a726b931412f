import { tellRun } from '../context/session.js';
import type { Rejection } from '../git/rejection.js';
import type { Edits } from '../git/trees.js';
import { Problem } from '../messages/index.js';
import { decisionPolicy } from '../publish/policies.js';
import { joinRecords, type RecordFiles, type Records } from '../state/records.js';
import type { Branch } from '../target/branch.js';
import type { Target } from '../target/target.js';
import { CommitBuilder } from './commit-builder.js';

/** A decision that could not be pushed. */
export class Undecided extends Problem {
  constructor(
    { what, remedy }: Rejection,
    readonly mayHaveLanded: boolean,
  ) {
    super(what, remedy);
  }
}

export interface Decision<T> {
  result: T;
  message?: string;
  records?: Records[];
  edits?: Edits;
}

/**
 * Decides from a branch's tip and pushes the decision. The push is the lock: a decision is never rebased or rescued,
 * but made again from the new tip. HEAD, the index and the job's files are not touched.
 * After an unanswered push `decide` may find its own record there, and must recognise it.
 */
export async function transact<T>(
  { context, repo, remote, publisher, store }: Target,
  branch: Branch,
  decide: (stored: RecordFiles) => Promise<Decision<T>>,
): Promise<T> {
  const updated = await branch.update<T>({
    publisher,
    policy: decisionPolicy(remote),
    beforePush: () => tellRun(context, { push: { branch: branch.name } }),
    async build() {
      const stored = await store.records(branch.tip);
      const { result, message = '', records = [], edits } = await decide(stored);
      const builder = new CommitBuilder(repo, branch.tip, stored.files);
      if (edits) builder.apply(edits);
      await builder.append(joinRecords(...records));
      await builder.commit({ message });
      return { value: result, head: builder.head };
    },
  });
  if (updated.status === 'refused' && updated.error) throw updated.error;
  if (updated.status !== 'landed') throw new Undecided(updated.rejection, updated.status === 'unknown');
  if (updated.commit) tellRun(context, { push: { branch: branch.name, commit: updated.commit } });
  return updated.value;
}
