import { setTimeout as sleep } from 'node:timers/promises';
import type { RestEndpointMethodTypes } from '@octokit/rest';
import { isSameRepository } from '../../git/repository-name.js';
import { type Api, unlessForbidden } from '../../github/api.js';
import { SECOND } from '../../system/time/duration.js';
import type { MergeMethod } from './settings.js';

export const MAY_OPEN_SETTING =
  '"Allow GitHub Actions to create and approve pull requests", under Settings > Actions > General';

export interface PullRequest {
  number: number;
  nodeId: string;
  url: string;
  title: string;
  body: string;
  state: 'open' | 'merged' | 'closed';
  base: string;
  /** The head branch's commit. For a merged or closed pull request, it is the commit at the time of closing. */
  headSha: string;
  isDraft: boolean;
  hasAutoMerge: boolean;
  openedAt: number;
}

export type PullRequestText = Pick<PullRequest, 'title' | 'body'>;

type Pulls = RestEndpointMethodTypes['pulls'];
type Reply = Pulls['list']['response']['data'][number] | Pulls['create']['response']['data'];

/** The latest pull requests from the branch `head` of this repository, newest first. */
export async function listPullRequests(api: Api, head: string): Promise<PullRequest[]> {
  const octokit = await api.client();
  const { owner, repo } = api.repo;
  const query = { owner, repo, head: `${owner}:${head}`, state: 'all', per_page: 100 } as const;
  const { data } = await octokit.rest.pulls.list(query);
  // GitHub ignores a filter that it cannot resolve, and a fork may have a branch of the same name.
  const fromHead = data.filter(
    (pull) => pull.head.ref === head && isSameRepository(pull.head.repo?.full_name, `${owner}/${repo}`),
  );
  return fromHead.map(pullRequestOf).sort((one, other) => other.number - one.number);
}

const MOST_STATE_READS = 4;

/** Returns a state such as `clean`, `behind` or `unstable`. GitHub answers `unknown` for a while after a push. */
export async function readMergeState(api: Api, { number }: PullRequest): Promise<string> {
  const octokit = await api.client();
  for (let read = 1; ; read++) {
    const { data } = await octokit.rest.pulls.get({ ...api.repo, pull_number: number });
    if (data.mergeable_state !== 'unknown' || data.state !== 'open' || read === MOST_STATE_READS)
      return data.mergeable_state;
    await sleep(read * SECOND);
  }
}

export async function createPullRequest(
  api: Api,
  fields: PullRequestText & { head: string; base: string; draft: boolean },
): Promise<PullRequest> {
  const octokit = await api.client();
  return pullRequestOf((await octokit.rest.pulls.create({ ...api.repo, ...fields })).data);
}

export async function editPullRequest(
  api: Api,
  { number }: PullRequest,
  change: PullRequestText | { state: 'closed' },
): Promise<void> {
  const octokit = await api.client();
  await octokit.rest.pulls.update({ ...api.repo, pull_number: number, ...change });
}

export async function addLabels(api: Api, { number }: PullRequest, labels: string[]): Promise<void> {
  const octokit = await api.client();
  await octokit.rest.issues.addLabels({ ...api.repo, issue_number: number, labels });
}

/** A team is written `org/team`. */
export async function requestReviews(api: Api, { number }: PullRequest, names: string[]): Promise<void> {
  const octokit = await api.client();
  await octokit.rest.pulls.requestReviewers({
    ...api.repo,
    pull_number: number,
    reviewers: names.filter((name) => !name.includes('/')),
    team_reviewers: names.flatMap((name) => name.split('/')[1] ?? []),
  });
}

const ENABLE_AUTO_MERGE = `mutation ($id: ID!, $mergeMethod: PullRequestMergeMethod!, $sha: GitObjectID!) {
  enablePullRequestAutoMerge(input: { pullRequestId: $id, mergeMethod: $mergeMethod, expectedHeadOid: $sha }) {
    clientMutationId
  }
}`;

export async function enableAutoMerge(
  api: Api,
  { nodeId }: PullRequest,
  method: MergeMethod,
  sha: string,
): Promise<void> {
  const octokit = await api.client();
  await octokit.graphql(ENABLE_AUTO_MERGE, { id: nodeId, mergeMethod: method.toUpperCase(), sha });
}

/** GitHub refuses the merge if the head branch has moved from `sha`. */
export async function mergePullRequest(
  api: Api,
  { number }: PullRequest,
  method: MergeMethod,
  sha: string,
): Promise<void> {
  const octokit = await api.client();
  await octokit.rest.pulls.merge({ ...api.repo, pull_number: number, merge_method: method, sha });
}

/** Undefined unless the token has admin access to the repository. */
export async function mayActionsOpenPullRequests(api: Api): Promise<boolean | undefined> {
  const octokit = await api.client();
  const reply = await octokit.rest.actions
    .getGithubActionsDefaultWorkflowPermissionsRepository(api.repo)
    .catch(unlessForbidden);
  return reply?.data.can_approve_pull_request_reviews;
}

function pullRequestOf(reply: Reply): PullRequest {
  return {
    number: reply.number,
    nodeId: reply.node_id,
    url: reply.html_url,
    title: reply.title,
    body: reply.body ?? '',
    state: reply.state === 'open' ? 'open' : reply.merged_at ? 'merged' : 'closed',
    base: reply.base.ref,
    headSha: reply.head.sha,
    isDraft: Boolean(reply.draft),
    hasAutoMerge: Boolean(reply.auto_merge),
    openedAt: Date.parse(reply.created_at),
  };
}
