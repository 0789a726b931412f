import type { Repository } from '../../git/repository.js';
import { type Change, pathsMarked } from '../../git/trees.js';
import { type RowFormat, rowFormatOf } from '../../tables/row-format.js';

/** GitHub refuses a push with a larger file. */
export const MAX_FILE_BYTES = 100 * 2 ** 20;

/** Returns the format of each changed file that is merged row by row. */
export async function rowFormats(repo: Repository, changes: readonly Change[]): Promise<Map<string, RowFormat>> {
  const formats = new Map<string, RowFormat>();
  const others: string[] = [];
  for (const { path } of changes) {
    const format = rowFormatOf(path);
    if (format) formats.set(path, format);
    else others.push(path);
  }
  for (const path of await pathsMarked(repo, others, 'merge', 'union')) formats.set(path, 'lines');
  return formats;
}
