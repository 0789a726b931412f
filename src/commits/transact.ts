import { tellRun } from '../config/session.js';
import type { Branch } from '../git/branch.js';
import type { Rejection } from '../git/rejection.js';
import { decisionPolicy } from '../git/retry-policies.js';
import type { Edits } from '../git/trees.js';
import { updateRef } from '../git/update-ref.js';
import { RECEIPTS_FOLDER } from '../records/receipts.js';
import { joinRecords, type RecordFiles, type Records } from '../records/records.js';
import { Problem } from '../system/messages/index.js';
import type { Target } from '../target/target.js';
import { CommitBuilder } from './commit-builder.js';
import { skippingCi } from './messages.js';

/** A decision that could not be pushed. */
export class Undecided extends Problem {
  constructor(
    readonly rejection: Rejection,
    readonly mayHaveLanded: boolean,
  ) {
    super(rejection.what, rejection.remedy);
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
 * `where` is one of the store's branches, or `records` for whichever of them takes records at each attempt.
 */
export async function transact<T>(
  target: Target,
  where: Branch | 'records',
  decide: (stored: RecordFiles, branch: Branch) => Promise<Decision<T>>,
): Promise<T> {
  const { context, remote, publisher, store } = target;
  let branch = store.usual;
  const changed = new Set<string>();
  const updated = await updateRef<T>({
    publisher,
    policy: decisionPolicy(remote),
    beforePush: () => tellRun(context, { push: { branch: branch.name } }),
    async build({ rejections }) {
      if (rejections.length > 0 || store.usual.state.isUnknown) await store.refresh();
      branch = where === 'records' ? await store.branch() : where;
      const stored = await store.records();
      const decision = await decide(stored, branch);
      const head = await commitDecision(target, branch, stored, decision);
      for (const path of head === branch.tip ? [] : (decision.edits?.keys() ?? [])) changed.add(path);
      return { value: decision.result, update: await branch.updateTo(head) };
    },
  });
  if (updated.status === 'refused' && updated.error) throw updated.error;
  if (updated.status !== 'landed') {
    const remedy =
      where === 'records' && updated.rejection.kind === 'protected' ? whereElse(target, branch) : undefined;
    throw new Undecided({ ...updated.rejection, ...(remedy && { remedy }) }, updated.status === 'unknown');
  }
  if (updated.commit) {
    branch.moveTo(updated.commit);
    tellRun(context, { push: { branch: branch.name, commit: updated.commit } });
  }
  if (changed.size > 0) tellRun(context, { changed: [...changed] });
  if (!context.dryRun && where === 'records') await store.mark(branch);
  return updated.value;
}

async function commitDecision<T>(
  { repo, store }: Target,
  branch: Branch,
  stored: RecordFiles,
  decision: Decision<T>,
): Promise<string> {
  const { message = '', records = [], edits } = decision;
  const builder = new CommitBuilder(repo, branch.tip);
  const lines = joinRecords(...records);
  // Once the state branch is turned off its records come back, so that it can be deleted.
  const isLeavingState = store.state.exists && Object.keys(lines).length > 0 && (await store.isStateBranchOff());
  if (isLeavingState)
    await builder.apply(new Map([...stored.files].filter(([path]) => !path.startsWith(RECEIPTS_FOLDER))));
  if (edits) await builder.apply(edits);
  await builder.append(lines);
  await builder.commit({ message: edits?.size || !branch.maySkipCi ? message : skippingCi(message) });
  return builder.head;
}

function whereElse({ store }: Target, branch: Branch): string {
  return branch === store.state
    ? `Leave ${branch.name} out of that rule.`
    : `Add \`state-branch: true\` to .github/holdfast.yml on ${store.source.name}, so that records go to a branch of their own.`;
}
