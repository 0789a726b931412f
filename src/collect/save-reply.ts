import { copyFileSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { MAX_FILE_BYTES } from '../changes/commits/file-kinds.js';
import { anyFormatAdvice, pathsOfAnyFormat } from '../changes/formats.js';
import { findRoot } from '../git/layout.js';
import { decodeFields } from '../git/paths.js';
import { Repository } from '../git/repository.js';
import { Problem, shortened } from '../system/messages/index.js';
import { filesIn } from '../system/process/scratch.js';
import { type Defect, dataName, defectOf, isDataPath, neighboursOf, replacesData } from '../tables/error-page.js';
import { lostFormat } from '../tables/file-format.js';
import { addressOf, type Fetched, type FetchRequest } from './fetch.js';

/** Copies a reply's body to `out`, unless that would replace data with an error page or with nothing. */
export async function saveReply(
  { url, file }: FetchRequest,
  { status, contentType }: Fetched,
  out: string,
): Promise<void> {
  const body = contentOf(file);
  const defect = body && (await faultOf(resolve(out), body));
  if (defect && !(await mayChangeFormat(resolve(out)))) {
    const type = shortened(contentType ?? 'no content type', 80);
    throw new Problem(
      `${addressOf(url)} answered ${status} (${type}), and its reply is ${defect.what}, so ${out} is not written.`,
      `Check the address, or try again later. ${anyFormatAdvice(basename(out))}`,
    );
  }
  mkdirSync(dirname(out), { recursive: true });
  copyFileSync(file, out);
}

/** A run accepts a new empty file as a placeholder. A reply is never a placeholder, so this check is stricter. */
async function faultOf(out: string, body: Buffer): Promise<Defect | undefined> {
  const before = contentOf(out);
  const defect = defectOf(dataName(out), body);
  if (before?.length) return defect && replacesData(out, defect, before) ? defect : lostFormat(out, before, body);
  if (!defect || !isDataPath(out)) return undefined;
  const known = [...filesIn(dirname(out), ''), ...(await trackedFiles())];
  const isAlike = (file: string) => {
    const content = contentOf(file);
    return content && defectOf(file, content)?.kind === defect.kind;
  };
  return neighboursOf([out], known).get(out)?.some(isAlike) ? undefined : defect;
}

async function trackedFiles(): Promise<string[]> {
  const repo = await currentClone();
  return repo ? decodeFields((await repo.attempt(['ls-files', '-z'])).stdout).map((path) => join(repo.root, path)) : [];
}

async function mayChangeFormat(out: string): Promise<boolean> {
  const repo = await currentClone();
  if (!repo || !out.startsWith(`${repo.root}/`)) return false;
  return (await pathsOfAnyFormat(repo, [out])).length > 0;
}

async function currentClone(): Promise<Repository | undefined> {
  return findRoot('.') ? Repository.open('.', { serverUrl: '' }) : undefined;
}

function contentOf(file: string): Buffer | undefined {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats?.isFile() && stats.size <= MAX_FILE_BYTES ? readFileSync(file) : undefined;
}
