import type { Inputs } from '../config/inputs.js';
import type { HeadBranch } from '../pull-requests/head-branch.js';
import type { Target } from '../target/target.js';
import { capturedBy, type Progress, type Run } from './step.js';

// The code for pull requests is loaded only by a run that has one.

export async function withPullRequest(target: Target, inputs: Inputs): Promise<Target> {
  return inputs['pull-request']
    ? (await import('../pull-requests/open-head.js')).withHeadBranch(target, inputs)
    : target;
}

export function headOf({ inputs, target }: Run): HeadBranch | undefined {
  return inputs['pull-request'] ? (target.branch as HeadBranch) : undefined;
}

export async function updatePullRequest(run: Run): Promise<Progress | undefined> {
  const { target, checkpoint } = run;
  const head = headOf(run);
  const { outcome, failures } = capturedBy(run).delivery;
  // A head that could not be pushed to has been reported already.
  const isReached = outcome !== 'previewed' && failures.every(({ kind }) => kind === 'conflict');
  if (!head || !isReached || checkpoint.proposal || checkpoint.isSkipped) return;
  const { propose } = await import('../pull-requests/propose.js');
  return { proposal: await propose(target, head, { hasFailed: Boolean(checkpoint.failure) }) };
}
