import { CommitBuilder } from '../commits/commit-builder.js';
import { mergeChanges } from '../commits/merge-changes.js';
import { mergeBase } from '../git/commits.js';
import { diffTrees, listFiles, matchPaths, pathsOf } from '../git/trees.js';
import { listed, log } from '../messages/index.js';
import { isStatePath } from '../state/records.js';
import { DataBranch } from '../target/data-branch.js';
import type { Target } from '../target/target.js';

/** What the job is given: the checked-out branch, with the files in `paths` as a commit of the written one has them. */
export async function startingCommit(target: Target, written: string, paths: string[]): Promise<string> {
  const { repo, source, branch } = target;
  if (branch === source) return written;
  // A pull request's head may lack what the base has changed since, and the job reads both.
  const from = (!(branch instanceof DataBranch) && (await mergeBase(repo, written, source.tip))) || source.tip;
  const all = await diffTrees(repo, from, written);
  const chosen = await matchPaths(repo, pathsOf(all), paths);
  const changes = all.filter(({ path }) => chosen.has(path) && !isStatePath(path));
  if (branch instanceof DataBranch && changes.length > 0 && changes.every(({ after }) => !after))
    await warnIfNeverCopied(target, written, paths, pathsOf(changes));

  const builder = await CommitBuilder.on(repo, source.tip);
  builder.apply((await mergeChanges(repo, builder.files, changes, { prefer: 'theirs' })).edits);
  await builder.commit({ message: `Read the files in \`paths\` from ${branch.name}` });
  return builder.head;
}

/** Only the job that starts a data branch brings its files along. */
async function warnIfNeverCopied(
  { repo, source, branch }: Target,
  written: string,
  paths: string[],
  missing: string[],
): Promise<void> {
  if ((await matchPaths(repo, [...(await listFiles(repo, written)).keys()], paths)).size > 0) return;
  log.warn(
    `${branch.name} has no file in \`paths\`, so the job starts without ${listed(missing)}. Copy what it needs there, or remove those from ${source.name}.`,
  );
}
