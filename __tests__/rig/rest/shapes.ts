import { LOGINS } from '../actors.js';
import { FORK_ID, REPOSITORY, REPOSITORY_ID, type Site } from '../site.js';
import { timestamp } from './route.js';

export const BOT = LOGINS.workflow;

const COUNTS =
  'forks forks_count open_issues open_issues_count size stargazers_count watchers watchers_count network_count subscribers_count';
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

export function fullRepositoryShape(site: Site, fork = false) {
  const base = repositoryShape(site, fork);
  const web = base.html_url;
  return {
    ...base,
    ...Object.fromEntries(COUNTS.split(' ').map((name) => [name, 0])),
    clone_url: `${web}.git`,
    git_url: `${web}.git`,
    ssh_url: `git@github.localhost:${base.full_name}.git`,
    svn_url: web,
    mirror_url: null,
    homepage: null,
    language: null,
    license: null,
    has_projects: false,
    has_wiki: false,
    has_pages: false,
    has_discussions: false,
    disabled: false,
    has_downloads: false,
    has_issues: true,
    default_branch: 'main',
    archived: false,
    created_at: timestamp(),
    updated_at: timestamp(),
    pushed_at: timestamp(),
  };
}

export function labelShape(site: Site, name: string, index: number) {
  const base = resource(site, index + 1, `labels/${encodeURIComponent(name)}`);
  return { ...base, name, description: '', color: 'ededed', default: false, archived_at: null, archived_by: null };
}
