import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Env } from '../rig/environment.js';
import { figure, median } from './figures.js';

export interface Usage {
  /** Of the largest Node process. */
  peakMb: number;
  /** Of all the Node processes, without git's. */
  cpuMs: number;
}

/** `env` makes every Node process note what it used when it exits, and `read` sums that up. */
export function usageMeter(parent: string): { env: Env; read(): Usage } {
  const file = join(mkdtempSync(join(parent, 'usage-')), 'usage.jsonl');
  writeFileSync(file, '');
  return {
    env: { NODE_OPTIONS: `--import=${new URL('usage.child.mjs', import.meta.url)}`, BENCH_USAGE_FILE: file },
    read() {
      const lines = readFileSync(file, 'utf8').split('\n').slice(0, -1);
      if (lines.length === 0) throw new Error('No process reported what it used.');
      const all = lines.map((line) => JSON.parse(line) as Usage);
      return {
        peakMb: Math.max(...all.map(({ peakMb }) => peakMb)),
        cpuMs: all.reduce((sum, { cpuMs }) => sum + cpuMs, 0),
      };
    },
  };
}

export interface Cost extends Usage {
  ms: number;
}

export function printCost(rounds: Cost[], limits: Partial<Cost> = {}): void {
  figure('time', median(rounds.map(({ ms }) => ms)), 'ms', limits.ms);
  figure("Node's CPU time", median(rounds.map(({ cpuMs }) => cpuMs)), 'ms');
  figure('peak memory', Math.max(...rounds.map(({ peakMb }) => peakMb)), 'MB', limits.peakMb);
}
