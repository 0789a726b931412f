import { FORK_ID, REPOSITORY, REPOSITORY_ID, type Site } from '../site.js';

export const BOT = 'github-actions[bot]';

const USER_LINKS = 'avatar events followers following gists organizations received_events repos starred subscriptions';
const REPOSITORY_LINKS = `archive assignees blobs branches collaborators comments commits compare contents contributors
  deployments downloads events forks git_commits git_refs git_tags hooks issue_comment issue_events issues keys labels
  languages merges milestones notifications pulls releases stargazers statuses subscribers subscription tags teams trees`;

/** The `<name>_url` fields that GitHub's description requires and nothing here follows. */
export function links(url: string, names: string): Record<string, string> {
  return Object.fromEntries(names.split(/\s+/).map((name) => [`${name}_url`, `${url}/${name}`]));
}

/** The fields that every resource below the repository has. */
export function resource(site: Site, id: number, path: string) {
  return {
    id,
    node_id: Buffer.from(path).toString('base64url'),
    url: `${site.apiUrl}/repos/${REPOSITORY}/${path}`,
    html_url: `${site.serverUrl}/${REPOSITORY}/${path}`,
  };
}

export function userShape(site: Site, login: string) {
  const url = `${site.apiUrl}/users/${encodeURIComponent(login)}`;
  return {
    ...links(url, USER_LINKS),
    login,
    id: login === BOT ? 41898282 : 1,
    node_id: `U_${login}`,
    type: login.endsWith('[bot]') ? 'Bot' : 'User',
    url,
    html_url: `${site.serverUrl}/${encodeURIComponent(login)}`,
    gravatar_id: '',
    site_admin: false,
  };
}

export function repositoryShape(site: Site, fork = false) {
  const fullName = fork ? 'stranger/data' : REPOSITORY;
  const [owner = '', name] = fullName.split('/');
  const url = `${site.apiUrl}/repos/${fullName}`;
  return {
    ...links(url, REPOSITORY_LINKS),
    id: fork ? FORK_ID : REPOSITORY_ID,
    node_id: `R_${owner}`,
    name,
    full_name: fullName,
    owner: userShape(site, owner),
    description: null,
    private: false,
    fork,
    url,
    html_url: `${site.serverUrl}/${fullName}`,
  };
}
