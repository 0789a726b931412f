import { branchName } from '../config/values.js';
import { isExpression } from '../config/workflow.js';
import type { Api } from '../github/api.js';
import { type Finding, shellWord } from '../system/messages/index.js';

/** What a workflow's text says of a job's destination. The checks use this for jobs other than their own. */
export interface DeclaredDestination {
  /** A branch of this repository whose files take the place of the checked-out branch's. */
  filesBranch?: string;
  /** The destination's own check. Without `run`, an expression hides it, and only the job's own run can make it. */
  check?: { name: string; permission: string; run?: (api: Api, now: number) => Promise<Finding> };
  /** True if the job has a ledger only while records have a branch of their own. */
  needsOwnBranchForLedger: boolean;
  /** Says where the job's records are, unless they are on one of the branches that have been read. */
  recordsOutside(read: BranchesRead): string | undefined;
}

export interface BranchesRead {
  names: string[];
  /** The branch that a job writes if it names none. */
  byDefault?: string;
  haveRecordsOwnBranch: boolean;
}

/** The prefixes of the checks that destinations make. */
export const DESTINATION_CHECKS = ['pull-request:'];

/** `inputs` are those of one use of Holdfast in a workflow. */
export function declaredDestination(job: string, inputs: Record<string, unknown>): DeclaredDestination {
  const { branch, 'data-branch': dataBranch, 'repository-path': path = '.' } = inputs;
  const pullRequest = pullRequestInput(inputs) ?? '';
  const proposes = pullRequest !== '';
  const isKnown = path === '.' && !isExpression(job + pullRequest);
  const run = async (api: Api, now: number) =>
    (await import('./pull-request/waiting.js')).checkPullRequest(api, job, pullRequest, now);
  const check = { name: `pull-request:${job}`, permission: 'pull-requests: read', run: isKnown ? run : undefined };
  return {
    filesBranch: path === '.' ? branchName.safeParse(dataBranch).data : undefined,
    check: proposes ? check : undefined,
    needsOwnBranchForLedger: proposes && isKnown,
    recordsOutside({ names, byDefault = names[0], haveRecordsOwnBranch }) {
      if (path !== '.') return `in the clone at ${path}`;
      if (proposes && isKnown && !haveRecordsOwnBranch) return 'nowhere, without `state-branch`';
      const place = String((!haveRecordsOwnBranch && dataBranch) || (branch ?? byDefault));
      return names.includes(place) ? undefined : `on branch ${place}`;
    },
  };
}

/** The option with which an operator's command writes the records of a job that has these inputs. */
export function destinationFlag(inputs: Record<string, unknown>): string {
  const flags = ['branch', 'data-branch'].map((input) => {
    const name = branchName.safeParse(inputs[input]).data;
    return name ? ` --${input} ${shellWord(name)}` : '';
  });
  return flags.join('');
}

/** The text of `pull-request`, unless that input is absent or off. */
export function pullRequestInput(inputs: Record<string, unknown>): string | undefined {
  const text = String(inputs['pull-request'] ?? '').trim();
  return /^(false)?$/i.test(text) ? undefined : text;
}
