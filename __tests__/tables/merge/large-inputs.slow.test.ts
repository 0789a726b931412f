import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { build } from 'esbuild';
import type { LARGE_INPUTS } from './large-inputs.js';

const folder = mkdtempSync(join(tmpdir(), 'holdfast-large-merges-'));
const child = join(folder, 'child.cjs');

beforeAll(() =>
  build({
    entryPoints: ['__tests__/tables/merge/large-inputs.child.ts'],
    outfile: child,
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
  }),
);
afterAll(() => rmSync(folder, { recursive: true }));

test.each<[name: keyof typeof LARGE_INPUTS, heapMb: number, outcome: string]>([
  ['nine million numbers', 1024, 'limit of 1,000,000 values'],
  ['many disputes under one long key', 512, 'changed in two ways'],
  ['a large value under 99 levels', 512, 'nested levels add up'],
  ['nothing but brackets', 256, 'limit of 100 levels'],
  ['fifty million lines', 512, 'past a limit'],
  ['a million equal lines', 2048, 'merged'],
  ['long lines that differ only at their ends', 512, 'merged'],
  ['one new row of empty objects', 512, 'past a limit'],
  ['one row of escapes before its id', 512, 'past a limit'],
  ['a cell of stray quotes', 512, 'merged'],
  ['as many columns, between quoted line breaks', 512, 'past a limit'],
])('%s: a heap of %i MB is enough to say "%s"', (name, heapMb, outcome) => {
  const output = execFileSync(process.execPath, [`--max-old-space-size=${heapMb}`, child, name], { encoding: 'utf8' });

  expect(output).toContain(outcome);
});
