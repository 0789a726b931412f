import { appendFileSync, createReadStream, writeFileSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Parser, type ReadEntry } from 'tar';
import { megabytes } from '../../system/messages/index.js';
import type { ArchiveLimits } from './archive-limits.js';

interface Wanted {
  isWanted(name: string): boolean;
  /** The limits of the wanted members alone. Reading stops once there are `most` of them. */
  mostBytes?: number;
  most?: number;
}

/** Extracts the wanted files of a tar.gz to `prefix-0`, `prefix-1` and so on. A link's copy holds its target. */
export async function unpack(
  file: string,
  prefix: string,
  { unpackedBytes, headers }: ArchiveLimits,
  { isWanted, mostBytes = unpackedBytes, most = Number.POSITIVE_INFINITY }: Wanted,
): Promise<{ name: string; copy: string }[]> {
  const copies = new Map<string, string>();
  const seen = { headers: 0, declared: 0, wanted: 0, unpacked: 0, isDone: false };
  const pastLimit = (what: string, limit: number) =>
    new Error(`${what} takes the archive past the limit of ${megabytes(limit)}`);
  const countHeader = () => {
    if (++seen.headers > headers) throw new Error(`it is past the limit of ${headers} members`);
  };
  const onEntry = (entry: ReadEntry) => {
    countHeader();
    const { type, path, size, linkpath = '' } = entry;
    const wanted = (type === 'File' || type === 'SymbolicLink') && !copies.has(path) && isWanted(path);
    seen.declared += size;
    seen.wanted += wanted ? size + linkpath.length : 0;
    if (seen.wanted > mostBytes) throw pastLimit(path, mostBytes);
    if (seen.declared > unpackedBytes) throw pastLimit(path, unpackedBytes);
    if (!wanted) return void entry.resume();
    const copy = `${prefix}-${copies.size}`;
    copies.set(path, copy);
    writeFileSync(copy, type === 'File' ? '' : linkpath);
    entry.on('end', () => {
      seen.isDone ||= copies.size >= most;
    });
    entry.on('data', (piece) => appendFileSync(copy, piece));
  };

  // The bytes are inflated and counted here, because a harmless file of repeated rows can compress by any ratio. The
  // parser must inflate nothing more, or an archive inside the archive would escape the count.
  const parser = new Parser({ strict: true, zstd: false, maxDecompressionRatio: 0, onReadEntry: onEntry });
  parser.on('meta', countHeader).on('ignoredEntry', countHeader);
  parser.on('eof', () => {
    seen.isDone = true;
  });
  for await (const piece of pipeline(createReadStream(file), createGunzip({ chunkSize: 2 ** 16 }), () => {})) {
    seen.unpacked += piece.length;
    if (seen.unpacked > unpackedBytes) throw pastLimit('what it unpacks to', unpackedBytes);
    parser.write(piece);
    if (seen.isDone) break;
  }
  if (!seen.isDone) parser.end();
  return [...copies].map(([name, copy]) => ({ name, copy }));
}
