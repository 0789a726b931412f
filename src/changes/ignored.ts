import { decodeFields } from '../git/paths.js';
import type { Repository } from '../git/repository.js';
import { isExcluding } from '../git/trees.js';
import { ignoreRules } from '../git/workspace.js';

const MAGIC = /^(:\(.*?\)|:\/)?(\.\/)?/;

/**
 * The ignored files that a data branch takes: those of a pathspec that .gitignore covers whole, as `out/` does `out`.
 * A rule that picks out only some, as `*.pem` does, is there to keep them back. Nor does anybody mean hidden files.
 */
export async function ignoredData(repo: Repository, pathspecs: string[]): Promise<string[]> {
  const excluding = pathspecs.filter(isExcluding);
  const found: string[] = [];
  for (const pathspec of pathspecs.filter((one) => !isExcluding(one))) {
    const pattern = pathspec.replace(MAGIC, '').replace(/\/$/, '');
    if (!(await isCovered(repo, pattern))) continue;
    const ignored = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--', pathspec, ...excluding];
    const literalLength = pattern.replace(/[*?[].*/, '').length;
    const isWanted = (path: string) => !path.endsWith('/') && !`/${path}`.includes('/.', literalLength);
    found.push(...decodeFields(await repo.bytes(ignored)).filter(isWanted));
  }
  return [...new Set(found)];
}

/** Git is asked about the pattern as if it were a file's name, and about any file in a folder of that name. */
async function isCovered(repo: Repository, pattern: string): Promise<boolean> {
  const rules = /^\.?$/.test(pattern) ? [] : await ignoreRules(repo, [pattern, `${pattern}/any`], ['--no-index']);
  return rules.some((rule) => /(^|\/)\.gitignore:\d+: [^!]/.test(rule));
}
