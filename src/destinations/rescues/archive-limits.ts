import { MAX_MANIFEST_BYTES } from './manifest.js';

export interface ArchiveLimits {
  manifestBytes: number;
  /** Of the whole tar, with its headers. */
  unpackedBytes: number;
  /** How many changes the manifest may have, and how many headers the tar. */
  files: number;
  headers: number;
  /** Nothing can limit what git makes of a pack, since a small difference may stand for a file of any size. */
  allowsPack: boolean;
}

/** A rescue holds the whole tree, and may be the only copy of a long backlog. */
export const TRUSTED: ArchiveLimits = {
  manifestBytes: MAX_MANIFEST_BYTES,
  unpackedBytes: 8 * 2 ** 30,
  files: Number.POSITIVE_INFINITY,
  headers: Number.POSITIVE_INFINITY,
  allowsPack: true,
};

/** For whatever a job that is not trusted may have uploaded. */
export const UNTRUSTED: ArchiveLimits = {
  manifestBytes: 8 * 2 ** 20,
  unpackedBytes: 500 * 2 ** 20,
  files: 10_000,
  headers: 100_000,
  allowsPack: false,
};
