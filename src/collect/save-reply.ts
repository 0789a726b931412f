import { copyFileSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, normalize } from 'node:path';
import { MAX_FILE_BYTES } from '../commits/file-kinds.js';
import { Problem, shortened } from '../messages/index.js';
import { filesIn } from '../process/scratch.js';
import { type Defect, defectOf, isDataPath, isPage, isRegression, neighboursOf } from '../tables/error-page.js';
import { addressOf, type Fetched, type FetchRequest } from './fetch.js';

/** Copies a reply's body to `out`, unless that would put an error page, or nothing, in the place of data. */
export function saveReply({ url, file }: FetchRequest, { status, contentType }: Fetched, out: string): void {
  const body = isDataPath(out) ? contentOf(file) : undefined;
  const defect = body && defectOf(out, body);
  if (defect && isFault(out, defect)) {
    const type = shortened(contentType ?? 'no content type', 80);
    throw new Problem(
      `${addressOf(url)} answered ${status} (${type}), and its reply is ${defect.what}, so ${out} is not written.`,
      'Check the address, or try again later. To save such a reply all the same, use `>` in place of --out.',
    );
  }
  mkdirSync(dirname(out), { recursive: true });
  copyFileSync(file, out);
}

function isFault(out: string, defect: Defect): boolean {
  const before = contentOf(out);
  if (before?.length) return isRegression(out, defect, before);
  // Text may be what this address serves, as JSONP is. No reply is meant to be empty or cut off.
  if (!isPage(defect)) return defect.kind !== 'text';
  const holdsPage = (file: string) => isPage(defectOf(file, contentOf(file) ?? Buffer.alloc(0)));
  return !neighboursOf(normalize(out), filesIn(dirname(out), '')).some(holdsPage);
}

function contentOf(file: string): Buffer | undefined {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats?.isFile() && stats.size <= MAX_FILE_BYTES ? readFileSync(file) : undefined;
}
