// What commits did to files. The number of git processes does not depend on how many commits or files there are.

import type { Commit } from './commits.js';
import { authoredAt, listCommits } from './commits.js';
import { decodeFields } from './paths.js';
import type { Repository } from './repository.js';

const MOST_PATHSPECS = 100;

export interface FileEvent {
  commit: Commit;
  isRemoval: boolean;
  /** Present if the commit moved the file. */
  movedTo?: string;
}

/** For each path, the newest commit among `commits` that changed it. `commits` must be newest first. */
async function lastEvents(
  repo: Repository,
  commits: Commit[],
  renames: '--find-renames' | '--no-renames',
): Promise<Map<string, FileEvent>> {
  const events = new Map<string, FileEvent>();
  const bySha = new Map(commits.map((commit) => [commit.sha, commit]));
  const input = commits.flatMap(({ sha, parents: [parent] }) => (parent ? `${sha} ${parent}\n` : [])).join('');
  const args = ['diff-tree', '--stdin', '-r', '-z', '--name-status', renames];
  const fields = input ? decodeFields(await repo.bytes(args, { input })) : [];
  for (let at = 0, commit = commits[0] as Commit; at < fields.length; ) {
    const field = fields[at++] as string;
    if (bySha.has(field)) {
      commit = bySha.get(field) as Commit;
      continue;
    }
    const path = fields[at++] as string;
    const movedTo = field.startsWith('R') ? fields[at++] : undefined;
    if (!events.has(path)) events.set(path, { commit, isRemoval: field === 'D' || movedTo !== undefined, movedTo });
  }
  return events;
}

/** When each file was last written in the commits that `tip` has and `fork` lacks. */
export async function writeTimes(repo: Repository, tip: string, fork: string): Promise<Map<string, number>> {
  const events = await lastEvents(repo, await listCommits(repo, ['--no-merges', tip, `^${fork}`]), '--no-renames');
  return new Map([...events].map(([path, { commit }]) => [path, authoredAt(commit)]));
}

/** The commits that removed these files, which `tip` lacks, as far back as the clone's history goes. */
export async function removals(repo: Repository, tip: string, paths: string[]): Promise<Map<string, FileEvent>> {
  const selection = [
    '--first-parent',
    '--diff-merges=first-parent',
    '--no-patch',
    '--no-follow',
    '--no-renames',
    '--diff-filter=D',
  ];
  // The paths are not given to git one by one, since there may be more of them than a command line holds.
  const folders = new Set(paths.map((path) => `:(literal)${path.split('/')[0]}`));
  const commits = await listCommits(repo, [...selection, tip, '--', ...(folders.size > MOST_PATHSPECS ? [] : folders)]);
  const events = await lastEvents(repo, commits, '--find-renames');
  return new Map(paths.flatMap((path) => (events.get(path)?.isRemoval ? [[path, events.get(path) as FileEvent]] : [])));
}
