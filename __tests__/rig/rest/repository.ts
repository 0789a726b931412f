import type { Remote } from '../git/remote.js';
import { protects, protectsClassically } from '../git/rules.js';
import type { GitServer } from '../git/server.js';
import type { Pulls } from '../pulls/pulls.js';
import { REPOSITORY, type Site } from '../site.js';
import { failure, forbidden, paginate, type Routes, timestamp } from './route.js';
import { fullRepositoryShape } from './shapes.js';

export interface RepositorySettings {
  default_branch: string;
  private: boolean;
  fork: boolean;
  has_issues: boolean;
  is_template: boolean;
}

const LOG_FORMAT = `--format=${['%H', '%T', '%P', '%an', '%ae', '%aI', '%cn', '%ce', '%cI', '%B'].join('%x01')}`;

export function repositoryRoutes(
  site: Site,
  state: { repository: RepositorySettings },
  remote: Remote,
  git: GitServer,
  pulls: Pulls,
): Routes {
  const api = `${site.apiUrl}/repos/${REPOSITORY}`;
  const web = `${site.serverUrl}/${REPOSITORY}`;
  const log = (...args: string[]) =>
    remote
      .git('log', '-z', LOG_FORMAT, ...args)
      .split('\0')
      .filter(Boolean);

  function commitShape(entry: string) {
    const [sha, tree, parents = '', ...rest] = entry.split('\x01');
    const person = ([name, email, date]: string[]) => ({ name, email, date: timestamp(date) });
    return {
      sha,
      node_id: `C_${sha}`,
      url: `${api}/commits/${sha}`,
      html_url: `${web}/commit/${sha}`,
      comments_url: `${api}/commits/${sha}/comments`,
      author: null,
      committer: null,
      parents: parents
        .split(' ')
        .filter(Boolean)
        .map((parent) => ({ sha: parent, url: `${api}/commits/${parent}` })),
      commit: {
        url: `${api}/git/commits/${sha}`,
        author: person(rest),
        committer: person(rest.slice(3)),
        message: rest[6]?.trimEnd(),
        tree: { sha: tree, url: `${api}/git/trees/${tree}` },
        comment_count: 0,
      },
    };
  }

  return {
    'GET /?': () => ({
      body: {
        ...fullRepositoryShape(site),
        archived: git.rules.archived,
        allow_auto_merge: pulls.allowAutoMerge,
        ...state.repository,
      },
    }),

    // For administrators only, which here is the person.
    'GET /actions/permissions/workflow': ({ by }) =>
      by === 'personal'
        ? { body: { default_workflow_permissions: 'read', can_approve_pull_request_reviews: pulls.actionsMayOpen } }
        : forbidden(by),

    'GET /branches/(.+)': ({ id: name, url }) => {
      if (!remote.branches().includes(name)) return failure(404, 'Branch not found');
      return {
        body: {
          name,
          commit: log('-1', `refs/heads/${name}`, '--').map(commitShape)[0],
          protected: protects(git.rules, name),
          protection: { enabled: protectsClassically(git.rules, name) },
          protection_url: `${url}/protection`,
          _links: { self: url, html: `${web}/tree/${name}` },
        },
      };
    },

    'GET /commits': (call) => {
      const { sha = state.repository.default_branch, path, since, until } = call.query;
      const start = remote.git('rev-list', '-1', '--ignore-missing', '--end-of-options', sha, '--');
      if (!start) return undefined;
      const bounds = [since ? `--since=${since}` : [], until ? `--until=${until}` : []].flat();
      return paginate(call, log(...bounds, start, '--', ...(path ? [path] : [])), commitShape);
    },
  };
}
