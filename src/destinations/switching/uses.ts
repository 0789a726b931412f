import type { Checkout } from '../../github/checkout.js';
import { isOnTrialBranch } from '../../github/checkout.js';
import type { BranchUse } from '../../records/branch-uses.js';
import { isSameUse } from '../../records/branch-uses.js';
import type { Records } from '../../records/records.js';
import { readWriters } from './writers.js';

export type UseScope = Pick<BranchUse, 'paths' | 'generated'>;

export interface DataBranchUse extends Pick<BranchUse, 'branch' | 'paths' | 'workflow'> {
  job?: string;
  /** True if a workflow spells the use out now. Otherwise only the note has it. */
  isCurrent?: boolean;
}

/** The fields in which two notes of the same use may differ. */
const FIELDS = ['generated', 'fork', 'workflow', 'hasEnded'];

/** Pushes the note only if it lacks this use. A push that fails is tried again by the next call. */
export async function noteBranchUse(
  checkout: Checkout,
  records: Records,
  branch: string,
  { paths, generated }: UseScope,
  fork?: string,
): Promise<void> {
  const {
    identity: { job },
    source,
    context,
  } = checkout;
  if (context.dryRun || context.pullRequest) return;
  const use = { job, branch, base: source.name, paths, generated, fork };
  const known = (await records.uses.list()).find((other) => isSameUse(other, use));
  const own = (await readWriters(checkout, records)).filter((writer) => writer.job === job);
  const spelledOut = own.find((writer) => writer.branch === branch && writer.base)?.workflow;
  // A re-run may still write a branch that its workflow has given up.
  const former = own.some((writer) => writer.branch === undefined) ? undefined : known?.workflow;
  const current = { ...use, workflow: spelledOut ?? former };
  if (JSON.stringify(known, FIELDS) !== JSON.stringify(current, FIELDS)) await records.uses.add(current);
}

/** The data branches of jobs that check this branch out, starting with the current ones. */
export async function dataBranchUses(checkout: Checkout, records: Records): Promise<DataBranchUse[]> {
  const { name } = checkout.source;
  const declared = (await readWriters(checkout, records)).flatMap(({ kind, branch, base, paths, ...rest }) =>
    kind === 'data-branch' && branch && base === name && paths?.length
      ? { ...rest, branch, paths, isCurrent: true }
      : [],
  );
  const noted = (await records.uses.list()).filter(({ base, fork }) => base === name && !fork);
  // Off the default branch, the workflows that were read are that other branch's own.
  return declared.length > 0 && (await isOnTrialBranch(checkout)) ? noted : [...declared, ...noted];
}

/** The branch that is checked out by the jobs which write the destination. An alert's command may name a head. */
export async function baseOf({ source }: Checkout, records: Records): Promise<string> {
  const proposal = (await records.uses.list()).find(({ branch, fork }) => fork && branch === source.name);
  return proposal?.base ?? source.name;
}
