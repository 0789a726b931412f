import { readJobMessages } from '../config/session.js';
import { listCommits } from '../git/commits.js';
import { commitsMadeHere } from '../git/job-history.js';
import { diffTrees, pathsOf } from '../git/trees.js';
import type { Run } from './step.js';

/** The files that the job changed on the remote without the run's help. `base` is the last commit that it read or pushed. */
export async function pushedByJob(
  { target: { repo, source }, checkpoint, folder }: Run,
  base: string,
): Promise<string[]> {
  const byCommands = readJobMessages(folder).flatMap(({ changed }) => changed ?? []);
  if (base === checkpoint.base || checkpoint.usersFiles || checkpoint.damage) return byCommands;
  // What the job only pulled is another writer's change.
  const own = await commitsMadeHere(repo);
  const gained = await listCommits(repo, ['--no-merges', source.tip, `^${checkpoint.base}`]);
  const byGit: string[] = [];
  for (const { sha, parents } of gained)
    if (own.has(sha) && parents[0]) byGit.push(...pathsOf(await diffTrees(repo, parents[0], sha)));
  return [...byCommands, ...byGit];
}
