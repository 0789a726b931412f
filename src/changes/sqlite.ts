// Part of a SQLite database may be in a write-ahead log or journal beside it. See sqlite.org/fileformat2.html.
import { closeSync, ftruncateSync, openSync, readSync, writeSync } from 'node:fs';
import { startOf } from '../system/process/file-start.js';

const WAL_MAGIC = 0x377f0682;
const [WAL_HEADER, FRAME_HEADER] = [32, 24];
const JOURNAL_MAGIC = 'd9d505f920a163d7';

export function databasesBeside(files: string[], suffix: '-wal' | '-journal'): string[] {
  return files.flatMap((file) => (file.endsWith(suffix) ? file.slice(0, -suffix.length) : []));
}

/** A committed -wal or -shm file would outlive its version of the database, and would undo the next version. */
export function isSideFile(file: string): boolean {
  return /-(wal|shm)$/.test(file) && isDatabase(file.slice(0, -4));
}

/** A hot journal means that a transaction was cut off. The database is half written until SQLite reopens it. */
export function hasHotJournal(database: string): boolean {
  return isDatabase(database) && startOf(`${database}-journal`, 8).toString('hex') === JOURNAL_MAGIC;
}

/**
 * Copies the committed pages of a write-ahead log into its database, as SQLite does on closing. The log stays, and
 * SQLite can safely replay it. Returns false if the log holds no commit.
 */
export function applyWriteAheadLog(database: string): boolean {
  const header = startOf(`${database}-wal`, WAL_HEADER);
  if (!isDatabase(database) || header.length < WAL_HEADER || (header.readUInt32BE() & ~1) !== WAL_MAGIC) return false;
  const pageSize = header.readUInt32BE(8);
  if (pageSize < 512 || pageSize > 65_536) return false;
  const [log, target] = [openSync(`${database}-wal`, 'r'), openSync(database, 'r+')];
  try {
    const { frames, pages } = lastCommit(log, header);
    const frame = Buffer.alloc(FRAME_HEADER + pageSize);
    for (let index = 0; index < frames; index++) {
      readFrame(log, frame, index);
      writeSync(target, frame, FRAME_HEADER, pageSize, (frame.readUInt32BE() - 1) * pageSize);
    }
    if (frames > 0) ftruncateSync(target, pages * pageSize);
    return frames > 0;
  } finally {
    for (const descriptor of [log, target]) closeSync(descriptor);
  }
}

/** Counts the frames and pages as of the last commit. SQLite reuses a log, so its final frames may be stale. */
function lastCommit(log: number, header: Buffer): { frames: number; pages: number } {
  const frame = Buffer.alloc(FRAME_HEADER + header.readUInt32BE(8));
  const isBigEndian = header.readUInt32BE() !== WAL_MAGIC;
  let [first, second] = [header.readUInt32BE(24), header.readUInt32BE(28)];
  const addToChecksum = (start: number, end: number): void => {
    const wordAt = (at: number) => (isBigEndian ? frame.readUInt32BE(at) : frame.readUInt32LE(at));
    for (let at = start; at < end; at += 8) {
      first = (first + wordAt(at) + second) >>> 0;
      second = (second + wordAt(at + 4) + first) >>> 0;
    }
  };
  let commit = { frames: 0, pages: 0 };
  for (let index = 0; readFrame(log, frame, index); index++) {
    addToChecksum(0, 8);
    addToChecksum(FRAME_HEADER, frame.length);
    const hasSalt = frame.subarray(8, 16).equals(header.subarray(16, 24));
    if (!hasSalt || first !== frame.readUInt32BE(16) || second !== frame.readUInt32BE(20)) break;
    if (frame.readUInt32BE(4) > 0) commit = { frames: index + 1, pages: frame.readUInt32BE(4) };
  }
  return commit;
}

function readFrame(log: number, frame: Buffer, index: number): boolean {
  return readSync(log, frame, 0, frame.length, WAL_HEADER + index * frame.length) === frame.length;
}

function isDatabase(file: string): boolean {
  return startOf(file, 16).toString('latin1') === 'SQLite format 3\0';
}
