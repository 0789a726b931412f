import { closeSync, lstatSync, openSync, readSync } from 'node:fs';

/** The first bytes of a regular file. Empty for a missing file, a folder or a link. */
export function startOf(file: string, bytes: number): Buffer {
  if (!lstatSync(file, { throwIfNoEntry: false })?.isFile()) return Buffer.alloc(0);
  const [descriptor, start] = [openSync(file, 'r'), Buffer.alloc(bytes)];
  try {
    return start.subarray(0, readSync(descriptor, start));
  } finally {
    closeSync(descriptor);
  }
}
