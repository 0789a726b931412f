import { join } from 'node:path';
import type { Repository } from '../git/repository.js';
import { type Change, matchPaths, pathsOf } from '../git/trees.js';
import { listed, log } from '../system/messages/index.js';
import { type Commits, changedPaths, netChanges, squash, withoutPaths } from './commits/change-set.js';
import { repackedFiles } from './compressed.js';
import { type ErrorPageRules, findErrorPages } from './error-pages.js';
import { type KeepRules, splitFailedChanges } from './failed-changes.js';
import type { Leftover } from './leftovers.js';
import { isSideFile } from './sqlite.js';
import { strayGitlinks, workInSubmodules } from './submodules.js';
import {
  unfinishedFile,
  unnamedConfiguration,
  unsavedPaths,
  type Withheld,
  type WithholdRules,
  withhold,
} from './withhold.js';

/** A log is whole wherever it ends, and a server that a job starts for itself usually has one open. */
const LOG_FILE = /\.log$|(^|\/)nohup\.out$/;

export interface SelectionRules extends WithholdRules, ErrorPageRules {
  paths: string[];
  generated: string[];
  /** Files that were still being written by a process that had to be stopped. */
  openFiles: string[];
  /** Whether the job failed, so that a file which is empty or cut off is no fault of its source. */
  isHalfDone: boolean;
  /** Changes that would bring back what an earlier step refused. */
  refusedEarlier: Withheld[];
}

export interface Selection {
  /** What may land. */
  commits: Commits;
  generated: string[];
  withheld: Withheld[];
  /** What a failed job left half done. */
  unfinished: Change[];
  leftovers: Leftover[];
}

/** Decides which of a job's changes may land. */
export async function selectChanges(repo: Repository, all: Commits, rules: SelectionRules): Promise<Selection> {
  const sideFiles = netChanges(all).filter(({ path, before }) => !before && isSideFile(join(repo.root, path)));
  const { leftovers, commits: outer } = await withoutSubmodules(repo, withoutPaths(all, pathsOf(sideFiles)), rules);
  const checked = await withhold(repo, outer, rules);
  const repacked = await repackedFiles(repo, netChanges(checked.commits));
  if (repacked.length > 0)
    log.info(`Compressed again with the same content, and so not committed: ${listed(repacked)}.`);
  const safe = { ...checked, commits: withoutPaths(checked.commits, repacked) };
  const generated = [...(await matchPaths(repo, changedPaths(safe), rules.generated))];
  const remaining = new Set(changedPaths(safe));
  const refused = rules.refusedEarlier.filter(({ change }) => remaining.has(change.path));
  const forbidden = [...unnamedConfiguration(netChanges(safe.commits), rules.paths), ...refused];
  const permitted = without(safe, { kept: [], withheld: forbidden });
  const open = await findOpenFiles(repo, netChanges(permitted.commits), generated, rules.openFiles);
  const closed = without(permitted, open);
  const errorPages = await findErrorPages(repo, netChanges(closed.commits), generated, rules, rules.isHalfDone);
  const { commits, withheld } = without(closed, errorPages);
  return { commits, generated, withheld, unfinished: [], leftovers };
}

/** Narrows a selection to what lands although the run has failed. Without `keep`, not even added rows do. */
export async function afterFailure(
  repo: Repository,
  selection: Selection,
  { message, ...keeping }: { message: string } & Omit<KeepRules, 'generated'>,
): Promise<Selection> {
  const changes = netChanges(selection.commits);
  const { kept, rest } = keeping.keep
    ? await splitFailedChanges(repo, changes, { ...keeping, generated: selection.generated })
    : { kept: [], rest: changes };
  return { ...selection, commits: [{ message, changes: kept }], unfinished: rest };
}

async function withoutSubmodules(repo: Repository, commits: Commits, { base, paths }: SelectionRules) {
  const changes = netChanges(commits);
  const found = await workInSubmodules(repo, base, changes, paths);
  const stray = await strayGitlinks(repo, base, changes);
  for (const path of stray)
    log.warn(
      `${path} is a repository or a worktree that .gitmodules does not name, so it is not committed. Ignore it, or add it with \`git submodule add\`.`,
    );
  const unpushed = pathsOf(found.filter(({ path, isUnpushed }) => isUnpushed && !stray.includes(path)));
  for (const path of unpushed)
    log.warn(`The submodule ${path} stands on a commit that is not pushed, so its pointer stays as it was.`);
  const obstacle =
    'Holdfast writes one repository: commit and push there in the job, or give it a step with `repository-path`.';
  const leftovers = found.map(({ path, changes, origin }) => ({
    from: `the submodule ${path}`,
    changes,
    obstacle,
    origin,
  }));
  return { commits: withoutPaths(commits, [...stray, ...unpushed]), leftovers };
}

/** What a stopped process was still writing is treated as after a failure. */
async function findOpenFiles(repo: Repository, changes: Change[], generated: string[], files: string[]) {
  const open = changes.filter(({ path }) => files.includes(path) && !LOG_FILE.test(path));
  const { kept, rest } = await splitFailedChanges(repo, open, { generated });
  return { kept, withheld: rest.map(unfinishedFile) };
}

type Sifted = Pick<Selection, 'commits' | 'withheld'>;

/** Takes more files out of the commits. `kept` is the part of those files that may land all the same. */
function without(sifted: Sifted, { kept, withheld }: { kept: Change[]; withheld: Withheld[] }): Sifted {
  if (withheld.length === 0) return sifted;
  const [rest] = squash(sifted.commits, pathsOf([...kept, ...withheld.map(({ change }) => change)]));
  return { commits: [{ ...rest, changes: [...rest.changes, ...kept] }], withheld: [...sifted.withheld, ...withheld] };
}

export async function withoutSecrets(repo: Repository, leftover: Leftover, env: NodeJS.ProcessEnv): Promise<Leftover> {
  const { from, changes } = leftover;
  const { withheld } = await withhold(repo, [{ message: '', changes }], { env, hasUsedGit: true });
  for (const { change, what, goesNowhere } of withheld)
    if (goesNowhere) log.warn(`${change.path}, from ${from}, is not saved. ${what}`);
  const secret = new Set(unsavedPaths(withheld));
  const isMarked = withheld.some(({ reason }) => reason === 'unmerged');
  const safe = { ...leftover, changes: changes.filter(({ path }) => !secret.has(path)) };
  return isMarked ? { ...safe, obstacle: 'It holds conflict markers, so take what you need of it by hand.' } : safe;
}
