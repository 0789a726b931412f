import type { Checkout } from '../../github/checkout.js';
import { isOnTrialBranch } from '../../github/checkout.js';
import type { BranchUse } from '../../records/branch-uses.js';
import { isSameUse } from '../../records/branch-uses.js';
import type { Records } from '../../records/records.js';
import { log } from '../../system/messages/index.js';
import type { Writer } from './writers.js';
import { ownVariable, readWriters, writersAtStart } from './writers.js';

export type UseScope = Pick<BranchUse, 'paths' | 'generated'>;

export interface DataBranchUse extends Pick<BranchUse, 'branch' | 'paths' | 'workflow'> {
  job?: string;
  /** True if a workflow spells the use out now. Otherwise only the note has it. */
  isCurrent?: boolean;
}

/** The fields in which two notes of the same use may differ. */
const FIELDS = ['generated', 'fork', 'nextFork', 'workflow', 'hasEnded'];

/**
 * Pushes the note only if it lacks this use. A push that fails is tried again by the next call, so only a run's last
 * call `warns`.
 */
export async function noteBranchUse(
  checkout: Checkout,
  records: Records,
  written: UseScope & Pick<BranchUse, 'branch' | 'fork' | 'nextFork'>,
  { warns = false } = {},
): Promise<void> {
  const { identity, source, context } = checkout;
  if (context.dryRun || context.pullRequest || context.options.isReadOnly) return;
  const use = { ...written, job: identity.job, base: source.name };
  const known = (await records.uses.list()).find((other) => isSameUse(other, use));
  const own = (await readWriters(checkout, records)).filter(({ job }) => job === use.job);
  // A re-run may still write a branch that its workflow has given up.
  const former = async () => (known ? known.workflow : workflowOf(use, await writersAtStart(checkout)));
  const isHidden = own.some(({ branch }) => branch === undefined);
  const current = { ...use, workflow: workflowOf(use, own) ?? (isHidden ? undefined : await former()) };
  const isNoted =
    JSON.stringify(known, FIELDS) === JSON.stringify(current, FIELDS) || (await records.uses.add(current));
  if (!isNoted && warns)
    log.warn(
      `${records.uses.ref} could not be pushed. Until a later run has pushed it, do not switch the job away from ${use.branch} or rewrite ${source.name}.`,
    );
}

function workflowOf({ job, branch }: BranchUse, writers: Writer[]): string | undefined {
  return writers.find((writer) => writer.job === job && writer.branch === branch && writer.base)?.workflow;
}

/** Other jobs and commands cannot read `vars`, so a job whose `data-branch` is a variable notes the value for them. */
export async function noteVariable(checkout: Checkout, records: Records): Promise<void> {
  if ((await records.uses.list()).length === 0) return;
  const own = ownVariable(checkout, await readWriters(checkout, records));
  if (!own || own.value === (await records.uses.variable(own.key))) return;
  if (!(await records.uses.setVariable(own.key, own.value)))
    log.warn(
      `${records.uses.ref} could not be pushed. Until a later run has pushed it, other jobs and commands may read this job's files on the wrong branch.`,
    );
}

/** The data branches of jobs that check this branch out, starting with the current ones. */
export async function dataBranchUses(checkout: Checkout, records: Records): Promise<DataBranchUse[]> {
  const { name } = checkout.source;
  const noted = (await records.uses.list()).filter(({ base, fork }) => base === name && !fork);
  const declared = (await readWriters(checkout, records)).flatMap(({ kind, branch, base, paths, job, workflow }) => {
    if (kind !== 'data-branch' || !branch || base !== name) return [];
    // If an expression hides `paths`, the job's runs have noted what the expression came to.
    const known = paths
      ? [{ job, paths }]
      : noted.filter((use) => use.branch === branch && use.job === (job ?? use.job));
    return known.flatMap((use) => (use.paths.length > 0 ? { ...use, branch, workflow, isCurrent: true } : []));
  });
  // Off the default branch, the workflows that were read are that other branch's own.
  return declared.length > 0 && (await isOnTrialBranch(checkout)) ? noted : [...declared, ...noted];
}

/** The tips of the data branches among `uses` that a job has written, apart from `present`. They may have its records. */
export async function tipsWrittenBy(
  job: string,
  uses: BranchUse[],
  records: Records,
  present: string,
): Promise<string[]> {
  const tips: string[] = [];
  for (const use of uses) {
    if (use.job !== job || use.fork || use.branch === present) continue;
    const { exists, tip } = await records.fetchBranch(use.branch);
    if (exists) tips.push(tip);
  }
  return tips;
}

/** The branch that is checked out by the jobs which write the destination. An alert's command may name a head. */
export async function baseOf({ source }: Checkout, records: Records): Promise<string> {
  const proposal = (await records.uses.list()).find(({ branch, fork }) => fork && branch === source.name);
  return proposal?.base ?? source.name;
}
