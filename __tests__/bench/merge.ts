import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { figure, heading, median } from './figures.js';
import type { Options } from './options.js';
import { type Cost, printCost, usageMeter } from './usage.js';

const ROW_BYTES = 200;
const CHILD = fileURLToPath(new URL('merge.child.mjs', import.meta.url));

export async function merge({ rounds }: Options): Promise<void> {
  for (const key of ['id', 'url']) {
    const matched = key === 'id' ? 'matched by id' : 'matched by their bytes';
    const tenth = measure(20_000, key, rounds);
    const whole = measure(200_000, key, rounds);
    heading(`200,000 rows, 40 MB, ${matched}`);
    printCost(whole, { ms: 2000, peakMb: 500 });
    const [tenthMs, wholeMs] = [tenth, whole].map((costs) => median(costs.map(({ ms }) => ms))) as [number, number];
    figure('a tenth of it', tenthMs, 'ms');
    // Linear is ten, and quadratic a hundred. The margin is for a larger heap's slower collections.
    figure('whole ÷ tenth', wholeMs / tenthMs, '×', 15);
  }
}

/** Each side edits one row in a hundred, removes another, and appends as many, all through the file. */
function version(rows: number, key: string, sides: number[]): string {
  const row = (id: number, state: string) =>
    `${`{"${key}":"row-${id}","state":"${state}","text":"`.padEnd(ROW_BYTES - 3, 'lorem ipsum ')}"}\n`;
  const kept = Array.from({ length: rows }, (_, id) => {
    if (sides.some((side) => id % 100 === side * 10)) return '';
    return row(id, sides.some((side) => id % 100 === side * 10 + 5) ? 'edited' : 'new');
  });
  const added = sides.flatMap((side) => Array.from({ length: rows / 100 }, (_, id) => row(side * rows + id, 'added')));
  return kept.join('') + added.join('');
}

function measure(rows: number, key: string, rounds: number): Cost[] {
  const folder = mkdtempSync(join(tmpdir(), 'holdfast-bench-merge-'));
  try {
    for (const [name, sides] of Object.entries({ base: [], ours: [1], theirs: [2] }))
      writeFileSync(join(folder, name), version(rows, key, sides));
    const expected = version(rows, key, [1, 2]);
    return Array.from({ length: rounds }, () => {
      const meter = usageMeter(folder);
      const ms = Number(execFileSync(process.execPath, [CHILD], { cwd: folder, env: meter.env, encoding: 'utf8' }));
      assert(readFileSync(join(folder, 'merged'), 'utf8') === expected, "The merge is not both sides' changes.");
      return { ms, ...meter.read() };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
