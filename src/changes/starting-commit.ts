import { CommitBuilder } from '../commits/commit-builder.js';
import { type Commit, mergeBase } from '../git/commits.js';
import { listFiles } from '../git/tree-objects.js';
import { diffTrees, isExcluding, matchPaths, pathsOf } from '../git/trees.js';
import { isStatePath } from '../records/records.js';
import { listed, log } from '../system/messages/index.js';
import { DataBranch } from '../target/data-branch.js';
import type { Target } from '../target/target.js';

const SUBJECT = 'Read the files in `paths` from';

/** What the job is given: the checked-out branch, with the files in `paths` as a commit of the written one has them. */
export async function startingCommit(target: Target, written: string, paths: string[]): Promise<string> {
  const { repo, source, branch } = target;
  if (branch === source) return written;
  // A pull request's head may lack what the base has changed since, and the job reads both.
  const from = (!(branch instanceof DataBranch) && (await mergeBase(repo, written, source.tip))) || source.tip;
  const all = await diffTrees(repo, from, written);
  const chosen = await matchPaths(repo, pathsOf(all), paths);
  const changes = all.filter(({ path }) => chosen.has(path) && !isStatePath(path));
  const missing = pathsOf(changes.filter(({ after }) => !after));
  if (branch instanceof DataBranch && missing.length > 0) await warnIfNeverCopied(target, written, paths, missing);

  const builder = new CommitBuilder(repo, source.tip);
  await builder.force(changes);
  await builder.commit({ message: `${SUBJECT} ${branch.name}` });
  return builder.head;
}

export function isStartingCommit({ message }: Commit): boolean {
  return message.startsWith(SUBJECT);
}

/** Only the job that starts a data branch brings files along, and only those of the `paths` that it had then. */
async function warnIfNeverCopied(
  { repo, source, branch }: Target,
  written: string,
  paths: string[],
  missing: string[],
): Promise<void> {
  const present = [...(await listFiles(repo, written)).keys()];
  for (const pathspec of paths.filter((one) => !isExcluding(one))) {
    const [lacks, has] = [await matchPaths(repo, missing, [pathspec]), await matchPaths(repo, present, [pathspec])];
    if (lacks.size > 0 && has.size === 0)
      log.warn(
        `${branch.name} has no file in ${pathspec}, so the job starts without ${listed([...lacks])}. Copy what it needs there, or remove those from ${source.name}.`,
      );
  }
}
