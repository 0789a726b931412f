import { decodeFields } from '../git/paths.js';
import type { Repository } from '../git/repository.js';
import { ignoreRules, readStatus } from '../git/workspace.js';

/**
 * The ignored files that a data branch takes, since the checked-out branch usually ignores them on purpose.
 * Nobody means hidden files, what the clone itself excludes, or a folder such as node_modules/ that a bare wildcard
 * reaches.
 */
export async function ignoredData(repo: Repository, pathspecs: string[]): Promise<string[]> {
  const named = pathspecs
    .map((pathspec) => pathspec.replace(/^(:\(.*?\)|:\/)?(\.\/|\.$)?|[*?[].*/g, ''))
    .filter(Boolean);
  const below = (path: string) => named.flatMap((start) => (path.startsWith(start) ? path.slice(start.length) : []));
  const isWanted = (path: string) => [path, ...below(path)].some((rest) => !/(^|\/)\./.test(rest));

  const { ignored } = await readStatus(repo, pathspecs);
  if (ignored.length === 0) return [];
  const rules = await ignoreRules(repo, ignored);
  const isReached = (folder: string) => named.some((start) => folder.startsWith(start) || start.startsWith(folder));
  const taken = ignored.filter(
    (path, index) => /(^|\/)\.gitignore:/.test(rules[index] ?? '') && (!path.endsWith('/') || isReached(path)),
  );
  const [files, folders] = [new Set(taken), taken.filter((path) => path.endsWith('/'))];
  const all = decodeFields(
    await repo.bytes(['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--', ...pathspecs]),
  );
  return all.filter(
    (path) =>
      !path.endsWith('/') && isWanted(path) && (files.has(path) || folders.some((folder) => path.startsWith(folder))),
  );
}
