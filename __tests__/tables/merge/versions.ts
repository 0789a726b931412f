import type { Merged } from '../../../src/tables/merge/bytes.js';

/** To hunt for faults, set `MERGE_SEED` and a large `MERGE_RUNS`. */
export const SEEDED = {
  seed: Number(process.env.MERGE_SEED ?? 20_260_910),
  numRuns: Number(process.env.MERGE_RUNS ?? 100),
};

export function versions(base: string | Buffer, ours: string | Buffer, theirs: string | Buffer) {
  return { base: Buffer.from(base), ours: Buffer.from(ours), theirs: Buffer.from(theirs) };
}

export function shown(merged: Merged): string {
  return 'bytes' in merged ? merged.bytes.toString() : `conflict: ${merged.conflict}`;
}
