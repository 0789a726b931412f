import { createReadStream, statSync } from 'node:fs';
import { streamBlobs } from '../git/blobs.js';
import { lfsContents } from '../git/lfs.js';
import type { Repository } from '../git/repository.js';
import { knownSecrets } from '../messages/secrets.js';

export interface Scan {
  size: number;
  /** Differs from `size` for an LFS pointer. */
  contentSize: number;
  secrets: Set<string>;
}

/** Measures blobs, and the LFS content behind them, and finds the secrets in each without holding any in memory. */
export async function scanBlobs(repo: Repository, oids: string[]): Promise<Map<string, Scan>> {
  const scans = new Map<string, Scan>();
  const needles = new Map(knownSecrets().map((secret) => [secret, Buffer.from(secret)]));
  await streamBlobs(repo, oids, (oid, size) => {
    const secrets = new Set<string>();
    scans.set(oid, { size, contentSize: size, secrets });
    return searcher(needles, secrets);
  });
  for (const [oid, file] of await lfsContents(repo, oids)) {
    const scan = scans.get(oid) as Scan;
    scan.contentSize = statSync(file).size;
    const search = searcher(needles, scan.secrets);
    for await (const piece of createReadStream(file)) search(piece);
  }
  return scans;
}

function searcher(needles: Map<string, Buffer>, found: Set<string>): (piece: Buffer) => void {
  const overlap = Math.max(1, ...[...needles.values()].map((needle) => needle.length));
  let tail = Buffer.alloc(0);
  return (piece) => {
    // A secret can straddle two pieces.
    const seam = Buffer.concat([tail, piece.subarray(0, overlap)]);
    for (const [secret, needle] of needles) if (piece.includes(needle) || seam.includes(needle)) found.add(secret);
    tail = Buffer.concat([tail, piece.subarray(-overlap)]).subarray(-overlap);
  };
}
