import { copyFileSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { MAX_FILE_BYTES } from '../commits/file-kinds.js';
import { decodeFields } from '../git/paths.js';
import { findRoot, Repository } from '../git/repository.js';
import { Problem, shortened } from '../messages/index.js';
import { filesIn } from '../process/scratch.js';
import { type Defect, defectOf, isDataPath, isRegression, neighboursOf } from '../tables/error-page.js';
import { addressOf, type Fetched, type FetchRequest } from './fetch.js';

/** Copies a reply's body to `out`, unless that would put an error page, or nothing, in the place of data. */
export async function saveReply(
  { url, file }: FetchRequest,
  { status, contentType }: Fetched,
  out: string,
): Promise<void> {
  const body = isDataPath(out) ? contentOf(file) : undefined;
  const defect = body && defectOf(out, body);
  if (defect && (await isFault(resolve(out), defect))) {
    const type = shortened(contentType ?? 'no content type', 80);
    throw new Problem(
      `${addressOf(url)} answered ${status} (${type}), and its reply is ${defect.what}, so ${out} is not written.`,
      'Check the address, or try again later. To save such a reply all the same, use `>` in place of --out.',
    );
  }
  mkdirSync(dirname(out), { recursive: true });
  copyFileSync(file, out);
}

/** Stricter with a new file than a run is, since a reply is no placeholder. */
async function isFault(out: string, defect: Defect): Promise<boolean> {
  const before = contentOf(out);
  if (before?.length) return isRegression(out, defect, before);
  const known = [...filesIn(dirname(out), ''), ...(await trackedFiles())];
  const isAlike = (file: string) => {
    const content = contentOf(file);
    return content && defectOf(file, content)?.kind === defect.kind;
  };
  return !neighboursOf([out], known).get(out)?.some(isAlike);
}

async function trackedFiles(): Promise<string[]> {
  if (!findRoot('.')) return [];
  const repo = await Repository.open('.', { serverUrl: '' });
  return decodeFields((await repo.attempt(['ls-files', '-z'])).stdout).map((path) => join(repo.root, path));
}

function contentOf(file: string): Buffer | undefined {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats?.isFile() && stats.size <= MAX_FILE_BYTES ? readFileSync(file) : undefined;
}
