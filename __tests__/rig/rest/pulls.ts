import { LOGINS } from '../actors.js';
import type { Remote } from '../git/remote.js';
import type { GitServer } from '../git/server.js';
import type { Reply } from '../http.js';
import type { MergeMethod } from '../pulls/merging.js';
import { type Pull, type Pulls, Unmergeable, violation } from '../pulls/pulls.js';
import { OWNER, REPOSITORY, type Site } from '../site.js';
import { refuseLong } from './issues.js';
import { headLabel, listedPullShape, pullShape } from './pull-shapes.js';
import { failure, forbidden, invalid, paginate, type RouteCall, type Routes } from './route.js';

type Draft = Partial<Pick<Pull, 'title' | 'body' | 'head' | 'base' | 'draft' | 'state'>>;

interface Merge {
  sha?: string;
  merge_method?: MergeMethod;
  commit_title?: string;
  commit_message?: string;
}

const NO_COLLABORATOR = `Reviews may only be requested from collaborators. One or more of the users or teams you specified is not a collaborator of the ${REPOSITORY} repository.`;

const refused = (message: string, field?: string) => invalid('PullRequest', { field, message });

export function pullRoutes(site: Site, remote: Remote, git: GitServer, pulls: Pulls): Routes {
  const shape = (pull: Pull) => pullShape(site, remote, pulls, pull);
  const onPull = (route: (pull: Pull, call: RouteCall) => Reply) => (call: RouteCall) => {
    const pull = pulls.find(Number(call.id));
    return pull && route(pull, call);
  };

  function refuseBranches(head: string, base: string): Reply | undefined {
    const branches = remote.branches();
    if (!branches.includes(base)) return invalid('PullRequest', { field: 'base', code: 'invalid' });
    if (!branches.includes(head)) return invalid('PullRequest', { field: 'head', code: 'invalid' });
    if (pulls.open().some((pull) => !pull.fork && pull.head === head && pull.base === base))
      return refused(`A pull request already exists for ${OWNER}:${head}.`);
    const common = remote.attempt('merge-base', `refs/heads/${base}`, `refs/heads/${head}`);
    if (!common) return refused(`The ${head} branch has no history in common with ${base}`);
    return common === remote.tip(`refs/heads/${head}`) ? refused(`No commits between ${base} and ${head}`) : undefined;
  }

  function refuseReopening({ head, headSha, merged }: Pull, base: string): Reply | undefined {
    const unchangeable = (why: string) => refused(`state cannot be changed. ${why}`, 'state');
    if (merged) return unchangeable('The pull request has been merged.');
    if (!remote.branches().includes(head)) return unchangeable(`The ${head} branch has been deleted.`);
    if (!remote.contains(`refs/heads/${head}`, headSha))
      return unchangeable(`The ${head} branch was force-pushed or recreated.`);
    return refuseBranches(head, base);
  }

  return {
    'GET /pulls': (call) => {
      const {
        state = 'open',
        head,
        base,
        sort = 'created',
        direction = sort === 'created' ? 'desc' : 'asc',
      } = call.query;
      const time = (pull: Pull) => Date.parse((sort === 'updated' && pull.closedAt) || pull.createdAt);
      const found = pulls.all
        .filter((pull) => state === 'all' || pull.state === state)
        // GitHub ignores a `head` that names no owner.
        .filter((pull) => !head?.includes(':') || headLabel(pull) === head)
        .filter((pull) => !base || pull.base === base)
        .sort((a, b) => time(a) - time(b) || a.number - b.number);
      return paginate(call, direction === 'asc' ? found : found.reverse(), (pull) => listedPullShape(site, pull));
    },

    'POST /pulls': (call) => {
      if (call.by === 'workflow' && !pulls.actionsMayOpen)
        return failure(403, 'GitHub Actions is not permitted to create or approve pull requests.');
      const { title, body = '', head: label = '', base = '', draft = false } = call.body as Draft;
      if (!title) return invalid('PullRequest', { field: 'title', code: 'missing_field' });
      const head = label.replace(`${OWNER}:`, '');
      const refusal = refuseBranches(head, base) ?? refuseLong({ title, body });
      return (
        refusal ?? { status: 201, body: shape(pulls.add({ title, body, head, base, draft, user: LOGINS[call.by] })) }
      );
    },

    'GET /pulls/(\\d+)': onPull((pull) => ({ body: shape(pull) })),

    'PATCH /pulls/(\\d+)': onPull((pull, call) => {
      const { title, body, state, base } = { ...pull, ...(call.body as Draft) };
      const reopens = state === 'open' && pull.state === 'closed';
      const refusal =
        refuseLong({ title, body }) ??
        (reopens ? refuseReopening(pull, base) : undefined) ??
        (base === pull.base ? undefined : refuseBranches(pull.head, base));
      if (refusal) return refusal;
      if (state === 'closed' && pull.state === 'open') pulls.close(pull.number);
      Object.assign(pull, { title, body, state, base }, reopens && { closedAt: undefined });
      pulls.settle();
      return { body: shape(pull) };
    }),

    'PUT /pulls/(\\d+)/merge': onPull((pull, { body, by }) => {
      if (git.writeDenial()) return forbidden(by);
      const { sha, merge_method: method = 'merge', commit_title: title, commit_message: message } = body as Merge;
      if (!['merge', 'squash', 'rebase'].includes(method))
        return invalid('PullRequest', { field: 'merge_method', code: 'invalid' });
      if (sha && sha !== pull.headSha) return failure(409, 'Head branch was modified. Review and try the merge again.');
      if (pulls.status === 'blocked' && pull.state === 'open' && !pull.draft && pulls.isMergeable(pull.number))
        return failure(405, violation('At least 1 approving review is required by reviewers with write access.'));
      try {
        const tip = pulls.merge(pull.number, method, { by: LOGINS[by], title, message });
        return { body: { sha: tip, merged: true, message: 'Pull Request successfully merged' } };
      } catch (error) {
        if (error instanceof Unmergeable) return failure(405, error.message);
        throw error;
      }
    }),

    'POST /pulls/(\\d+)/requested_reviewers': onPull((pull, { body }) => {
      const { reviewers = [], team_reviewers: teams = [] } = body as Record<string, string[] | undefined>;
      if ([...reviewers, ...teams].includes('stranger')) return failure(422, NO_COLLABORATOR);
      if (reviewers.includes(pull.user)) return failure(422, 'Review cannot be requested from pull request author.');
      pull.reviewers = [...new Set([...pull.reviewers, ...reviewers])];
      pull.teamReviewers = [...new Set([...pull.teamReviewers, ...teams])];
      return { status: 201, body: listedPullShape(site, pull) };
    }),
  };
}
