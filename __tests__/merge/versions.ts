import type { Merged } from '../../src/merge/bytes.js';

export const SEEDED = { seed: 20_260_910, numRuns: 300 };

export function versions(base: string | Buffer, ours: string | Buffer, theirs: string | Buffer) {
  return { base: Buffer.from(base), ours: Buffer.from(ours), theirs: Buffer.from(theirs) };
}

export function shown(merged: Merged): string {
  return 'bytes' in merged ? merged.bytes.toString() : `conflict: ${merged.conflict}`;
}
