import type { Repository } from '../../git/repository.js';
import { type Change, pathsMarked } from '../../git/trees.js';
import { type RowFormat, rowFormatOf } from '../../tables/row-format.js';

/** GitHub refuses anything larger. */
export const MAX_FILE_BYTES = 100 * 2 ** 20;

/** The row files among some changes, each with its format. */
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
