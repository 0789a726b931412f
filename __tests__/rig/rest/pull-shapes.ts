import type { Remote } from '../git/remote.js';
import type { Pull, Pulls } from '../pulls/pulls.js';
import { OWNER, REPOSITORY, type Site } from '../site.js';
import { timestamp } from './route.js';
import { fullRepositoryShape, labelShape, links, resource, userShape } from './shapes.js';

const RELATIONS = 'comments commits statuses html issue review_comments review_comment self';

export function pullNodeId({ number }: Pull): string {
  return `PR_${Buffer.from(`pull/${number}`).toString('base64url')}`;
}

export function headLabel({ head, fork }: Pull): string {
  return `${fork ? 'stranger' : OWNER}:${head}`;
}

function sideShape(site: Site, ref: string, sha: string, fork = false) {
  const repo = fullRepositoryShape(site, fork);
  return { label: `${repo.owner.login}:${ref}`, ref, sha, repo, user: repo.owner };
}

function teamShape(site: Site, slug: string, index: number) {
  const base = resource(site, index + 1, `teams/${slug}`);
  const details = { description: null, permission: 'push', parent: null, type: 'organization' };
  return { ...base, ...links(base.url, 'members repositories'), ...details, name: slug, slug };
}

/** As a list shows it: without `merged` or `mergeable`. */
export function listedPullShape(site: Site, pull: Pull) {
  const base = resource(site, pull.number, `pulls/${pull.number}`);
  const user = userShape(site, pull.user);
  const closedAt = pull.state === 'closed' ? timestamp(pull.closedAt ?? pull.createdAt) : null;
  return {
    ...base,
    ...links(base.url, 'comments commits diff issue patch review_comment review_comments statuses'),
    _links: Object.fromEntries(RELATIONS.split(' ').map((name) => [name, { href: `${base.url}/${name}` }])),
    node_id: pullNodeId(pull),
    html_url: `${site.serverUrl}/${REPOSITORY}/pull/${pull.number}`,
    number: pull.number,
    title: pull.title,
    body: pull.body || null,
    state: pull.state,
    draft: pull.draft,
    user,
    head: sideShape(site, pull.head, pull.headSha, pull.fork),
    base: sideShape(site, pull.base, pull.baseSha ?? pull.headSha),
    labels: pull.labels.map((name, index) => labelShape(site, name, index)),
    requested_reviewers: pull.reviewers.map((login) => userShape(site, login)),
    requested_teams: pull.teamReviewers.map((slug, index) => teamShape(site, slug, index)),
    auto_merge: pull.autoMerge
      ? { enabled_by: user, merge_method: pull.autoMerge.toLowerCase(), commit_title: '', commit_message: '' }
      : null,
    author_association: pull.fork ? 'NONE' : 'CONTRIBUTOR',
    assignee: null,
    milestone: null,
    locked: false,
    merge_commit_sha: pull.mergeSha ?? null,
    created_at: timestamp(pull.createdAt),
    updated_at: closedAt ?? timestamp(pull.createdAt),
    closed_at: closedAt,
    merged_at: pull.merged ? closedAt : null,
  };
}

export function pullShape(site: Site, remote: Remote, pulls: Pulls, pull: Pull) {
  const mergeable = pull.state === 'open' ? pulls.isMergeable(pull.number) : null;
  const sides = `${pull.baseSha ?? pull.base}...${pull.headSha}`;
  const changes = remote.attempt('diff', '--shortstat', sides, '--') ?? '';
  const count = (word: string) => Number(changes.match(`(\\d+) ${word}`)?.[1] ?? 0);

  function mergeableState(): string {
    if (mergeable === null) return 'unknown';
    if (!mergeable) return 'dirty';
    if (pull.draft) return 'draft';
    return pulls.isBehind(pull) ? 'behind' : pulls.status;
  }

  return {
    ...listedPullShape(site, pull),
    merged: pull.merged,
    merged_by: null,
    mergeable,
    mergeable_state: mergeableState(),
    maintainer_can_modify: false,
    comments: pull.comments?.length ?? 0,
    review_comments: 0,
    commits: Number(remote.attempt('rev-list', '--count', '--right-only', sides, '--') ?? 0),
    additions: count('insertion'),
    deletions: count('deletion'),
    changed_files: count('file'),
  };
}
