import { createReadStream, lstatSync, statSync } from 'node:fs';
import { readBlob } from '../git/blobs.js';
import { lfsContents } from '../git/lfs.js';
import { streamObjects } from '../git/objects.js';
import type { Repository } from '../git/repository.js';
import { blobsIn, type Change, type Entry } from '../git/trees.js';
import { knownSecrets } from '../system/messages/index.js';
import { MAX_FILE_BYTES } from './commits/file-kinds.js';
import { isCompressed, SIGNATURE_BYTES, unpack } from './compressed.js';

export interface Scan {
  size: number;
  /** For an LFS pointer, the size of the content that it points to. Otherwise the same as `size`. */
  contentSize: number;
  secrets: Set<string>;
  hasPrivateKey: boolean;
  hasConflictMarkers: boolean;
}

export const EMPTY_SCAN: Scan = {
  size: 0,
  contentSize: 0,
  secrets: new Set(),
  hasPrivateKey: false,
  hasConflictMarkers: false,
};

/** Code and prose mention a key's header too, so the body must follow, after raw or JSON-escaped line ends. */
const PRIVATE_KEY =
  /PRIVATE KEY(?: BLOCK)?-----(?:\s|\\[rn]){1,40}(?:[\w-]+: [^\n\\]{1,60}(?:\s|\\[rn]){1,40}){0,3}[\w+/\\]{40}/;
const PRIVATE_KEY_SPAN = 512;
const CONFLICT_MARKERS = ['\n<<<<<<< ', '\n>>>>>>> '];

/** Measures and searches blobs and their LFS content. Only compressed blobs are read into memory whole. */
export async function scanBlobs(repo: Repository, oids: string[]): Promise<Map<string, Scan>> {
  const secrets = knownSecrets();
  // PowerShell writes UTF-16. Without its last byte, the little-endian form also matches big-endian text.
  const wideNeedleOf = (text: string): Needle => [text, Buffer.from(text, 'utf16le').subarray(0, -1)];
  const secretNeedles = [...secrets.map(needleOf), ...secrets.map(wideNeedleOf)];
  const needles = [...secretNeedles, ...CONFLICT_MARKERS.map(needleOf)];
  const compressed = new Set<string>();
  const blobs = new Map<string, { size: number; contentSize: number; found: Found }>();
  await streamObjects(repo, [...new Set(oids)], ({ oid, size }) => {
    const found: Found = new Set();
    blobs.set(oid, { size, contentSize: size, found });
    const search = searcher(needles, found);
    let isFirst = true;
    return (piece) => {
      // A first piece that is shorter than the signature cannot rule out compression.
      const mayBeCompressed = isFirst && (piece.length < Math.min(size, SIGNATURE_BYTES) || isCompressed(piece));
      if (mayBeCompressed && size <= MAX_FILE_BYTES) compressed.add(oid);
      isFirst = false;
      search(piece);
    };
  });
  for (const oid of secrets.length > 0 ? compressed : []) {
    const members = await unpack(await readBlob(repo, oid), { mayBeCutOff: true });
    for (const content of members?.values() ?? [])
      for (const [text, bytes] of secretNeedles) if (content.includes(bytes)) blobs.get(oid)?.found.add(text);
  }
  for (const [oid, file] of await lfsContents(repo, oids)) {
    const blob = blobs.get(oid);
    if (!blob) continue;
    blob.contentSize = statSync(file).size;
    await searchFile(file, needles, blob.found);
  }
  const scans = new Map<string, Scan>();
  for (const [oid, { found, ...sizes }] of blobs)
    scans.set(oid, {
      ...sizes,
      secrets: new Set(secrets.filter((secret) => found.has(secret))),
      hasPrivateKey: found.has(PRIVATE_KEY),
      hasConflictMarkers: CONFLICT_MARKERS.every((text) => found.has(text)),
    });
  return scans;
}

/** Finds known secrets in files on disk. Symbolic links, and files too large to commit, are skipped. */
export async function secretsInFiles(files: string[]): Promise<string[]> {
  const found: Found = new Set();
  const needles = knownSecrets().map(needleOf);
  for (const file of files) {
    const stats = lstatSync(file, { throwIfNoEntry: false });
    if (stats?.isFile() && stats.size <= MAX_FILE_BYTES) await searchFile(file, needles, found);
  }
  return [...found].filter((what) => typeof what === 'string');
}

export async function addingConflictMarkers(repo: Repository, changes: Change[]): Promise<Change[]> {
  const scans = await scanBlobs(repo, blobsIn(changes));
  const isMarked = (entry?: Entry) => scans.get(entry?.oid ?? '')?.hasConflictMarkers;
  return changes.filter(({ before, after }) => isMarked(after) && !isMarked(before));
}

type Found = Set<string | RegExp>;
type Needle = [text: string, bytes: Buffer];

function needleOf(text: string): Needle {
  return [text, Buffer.from(text)];
}

async function searchFile(file: string, needles: Needle[], found: Found): Promise<void> {
  const search = searcher(needles, found);
  for await (const piece of createReadStream(file)) search(piece);
}

function searcher(needles: Needle[], found: Found): (piece: Buffer) => void {
  const overlap = Math.max(PRIVATE_KEY_SPAN, ...needles.map(([, bytes]) => bytes.length));
  // A conflict marker follows a line end, so the first line needs one before it too.
  let tail = Buffer.from('\n');
  return (piece) => {
    // A secret can straddle two pieces.
    const seam = Buffer.concat([tail, piece.subarray(0, overlap)]);
    for (const [text, bytes] of needles) if (piece.includes(bytes) || seam.includes(bytes)) found.add(text);
    const holdsKey = (bytes: Buffer) => bytes.includes('PRIVATE KEY') && PRIVATE_KEY.test(bytes.toString('latin1'));
    if (holdsKey(piece) || holdsKey(seam)) found.add(PRIVATE_KEY);
    tail = Buffer.concat([tail, piece.subarray(-overlap)]).subarray(-overlap);
  };
}
