import type { BuiltCommits } from '../commits/build-commits.js';
import type { Branch } from '../git/branch.js';
import { listed, log, shellWord } from '../system/messages/index.js';

const MOST_LOOKED_UP = 10;

/** `generated` asks for the overwrite, but the other writer may have been a person who made a correction. */
export async function warnOfOverwrites(branch: Branch, { base, overwritten }: BuiltCommits): Promise<void> {
  for (const path of overwritten.slice(0, MOST_LOOKED_UP)) {
    const commit = await branch.lastChangeOf(path, base).catch(() => undefined);
    const sha = (commit?.sha ?? base).slice(0, 12);
    const version = commit ? `that ${commit.author.name} wrote in commit ${sha}` : `in commit ${sha}`;
    log.warn(
      `${path} is \`generated\`, so this run overwrote the version ${version}. To see it: \`git show ${shellWord(`${sha}:${path}`)}\`.`,
    );
  }
  const rest = overwritten.slice(MOST_LOOKED_UP);
  if (rest.length > 0) log.warn(`It also overwrote ${listed(rest)}, as they were in commit ${base.slice(0, 12)}.`);
}
