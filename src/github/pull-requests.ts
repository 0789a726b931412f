import { setTimeout as sleep } from 'node:timers/promises';
import type { RestEndpointMethodTypes } from '@octokit/rest';
import type { MergeMethod } from '../config/pull-request.js';
import { isSameRepository } from '../git/repository-name.js';
import { SECOND } from '../system/time/duration.js';
import type { Api } from './api.js';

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
  /** Where its head was when it was merged or closed. */
  headSha: string;
  isDraft: boolean;
  hasAutoMerge: boolean;
  openedAt: number;
}

export type PullRequestText = Pick<PullRequest, 'title' | 'body'>;

type Pulls = RestEndpointMethodTypes['pulls'];
type Reply = Pulls['list']['response']['data'][number] | Pulls['create']['response']['data'];

/** The latest that were opened from a branch of this repository, newest first. */
export async function listPullRequests(api: Api, head: string): Promise<PullRequest[]> {
  const octokit = await api.client();
  const { owner, repo } = api.repo;
  const { data } = await octokit.rest.pulls.list({
    owner,
    repo,
    head: `${owner}:${head}`,
    state: 'all',
    per_page: 100,
  });
  // GitHub ignores a filter that it cannot resolve, and a fork's branch may have any name.
  const own = data.filter(
    (one) => one.head.ref === head && isSameRepository(one.head.repo?.full_name, `${owner}/${repo}`),
  );
  return own.map(pullRequestOf).sort((one, other) => other.number - one.number);
}

const MOST_LOOKS_AT_STATE = 4;

/** Such as `clean`, `behind` or `unstable`. GitHub works it out after a push, and says `unknown` meanwhile. */
export async function readMergeState(api: Api, { number }: PullRequest): Promise<string> {
  const octokit = await api.client();
  for (let look = 1; ; look++) {
    const { data } = await octokit.rest.pulls.get({ ...api.repo, pull_number: number });
    if (data.mergeable_state !== 'unknown' || data.state !== 'open' || look === MOST_LOOKS_AT_STATE)
      return data.mergeable_state;
    await sleep(look * SECOND);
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

/** Provided that its head is still at `sha`. */
export async function mergePullRequest(
  api: Api,
  { number }: PullRequest,
  method: MergeMethod,
  sha: string,
): Promise<void> {
  const octokit = await api.client();
  await octokit.rest.pulls.merge({ ...api.repo, pull_number: number, merge_method: method, sha });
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
