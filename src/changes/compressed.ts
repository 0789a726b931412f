import { createHash } from 'node:crypto';
import { constants, gunzipSync } from 'node:zlib';
import { forEachBlob, readBlob, readHeads } from '../git/blobs.js';
import type { Repository } from '../git/repository.js';
import { blobsOf, type Change, type Entry, isRegular } from '../git/trees.js';
import { counter } from '../tables/table-limits.js';

/** A compressed file that unpacks to more than this is not searched or compared. */
const MAX_UNPACKED_BYTES = 256 * 2 ** 20;

/** A new timestamp changes the size by a few bytes. A file that shrank more was compressed harder on purpose. */
const [SMALLER_ON_PURPOSE, SLACK_BYTES] = [0.98, 64];
const LONGEST_LIST_OF_SUMS = 2 ** 20;

export const SIGNATURE_BYTES = 4;

export function isCompressed(head: Buffer): boolean {
  return isGzip(head) || head.toString('latin1', 0, SIGNATURE_BYTES) === 'PK\x03\x04';
}

/** The members of a gzip or zip file, by name. Undefined if the file is damaged or unpacks to too much. */
export async function unpack(bytes: Buffer, { mayBeCutOff = false } = {}): Promise<Map<string, Buffer> | undefined> {
  const finishFlush = mayBeCutOff ? constants.Z_SYNC_FLUSH : constants.Z_FINISH;
  try {
    return isGzip(bytes)
      ? new Map([['', gunzipSync(bytes, { maxOutputLength: MAX_UNPACKED_BYTES, finishFlush })]])
      : await unzip(bytes);
  } catch {
    return undefined;
  }
}

/** Finds archives whose content has not changed. gzip, zip and tar record the time, so their bytes always differ. */
export async function repackedFiles(repo: Repository, changes: Change[]): Promise<string[]> {
  const rewritten = changes.filter(({ before, after }) => isRegular(after) && before?.mode === after.mode);
  const heads = await readHeads(repo, blobsOf(rewritten.map(({ after }) => after)), SIGNATURE_BYTES);
  const repacked: string[] = [];
  for (const { path, before, after } of rewritten) {
    if (!isCompressed(heads.get(after?.oid as string) as Buffer)) continue;
    const [was, is] = [await readBlob(repo, before?.oid), await readBlob(repo, after?.oid)];
    const content = is.length > was.length * SMALLER_ON_PURPOSE - SLACK_BYTES && (await digestOf(is));
    if (content && content === (await digestOf(was)) && !(await hasChecksumAmong(repo, path, is, changes)))
      repacked.push(path);
  }
  return repacked;
}

/** Whether the changes include a checksum or signature of the new bytes, which the old file would not match. */
async function hasChecksumAmong(repo: Repository, file: string, bytes: Buffer, changes: Change[]): Promise<boolean> {
  if (changes.some(({ path, after }) => after && path.startsWith(`${file}.`))) return true;
  const sums = ['md5', 'sha1', 'sha256', 'sha512']
    .map((name) => createHash(name).update(bytes).digest())
    .flatMap((sum) => [sum.toString('hex'), sum.toString('base64')]);
  const others = changes.flatMap(({ after }): [string, Entry][] => (isRegular(after) ? [[after.oid, after]] : []));
  let isFound = false;
  await forEachBlob(repo, others, LONGEST_LIST_OF_SUMS, (_entry, text) => {
    isFound ||= sums.some((sum) => text.includes(sum));
  });
  return isFound;
}

function isGzip(head: Buffer): boolean {
  return head[0] === 0x1f && head[1] === 0x8b;
}

async function unzip(bytes: Buffer): Promise<Map<string, Buffer>> {
  const { unzipSync } = await import('fflate');
  const countBytes = counter('The file', MAX_UNPACKED_BYTES, 'bytes');
  const filter = ({ originalSize }: { originalSize: number }): boolean => {
    countBytes(originalSize);
    return true;
  };
  const files = Object.entries(unzipSync(bytes, { filter }));
  return new Map(files.map(([name, file]) => [name, Buffer.from(file.buffer, file.byteOffset, file.length)]));
}

async function digestOf(bytes: Buffer): Promise<string | undefined> {
  const members = isCompressed(bytes) ? await unpack(bytes) : undefined;
  if (!members) return undefined;
  const hash = createHash('sha256');
  for (const [name, content] of members) {
    const isTar = !name && content.toString('latin1', 257, 262) === 'ustar';
    for (const piece of (isTar && (await tarPieces(content))) || [`${name}\0${content.length}\0`, content])
      hash.update(piece);
  }
  return hash.digest('hex');
}

/** The entries of a tar file, without their times and owners. Undefined if the file is damaged. */
async function tarPieces(bytes: Buffer): Promise<(string | Buffer)[] | undefined> {
  const { Parser } = await import('tar');
  const pieces: (string | Buffer)[] = [];
  const parser = new Parser({
    strict: true,
    onReadEntry(entry) {
      pieces.push(JSON.stringify([entry.path, entry.type, entry.mode, entry.linkpath, entry.size]));
      entry.on('data', (piece) => pieces.push(piece));
    },
  });
  return new Promise((resolve) => {
    parser.on('end', () => resolve(pieces)).on('error', () => resolve(undefined));
    parser.end(bytes);
  });
}
