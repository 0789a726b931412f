import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { MAX_COUNTED_BYTES, MAX_COUNTED_ROWS } from '../../src/changes/commits/describe-changes.js';
import { figure, heading, median, timed } from './figures.js';
import type { Options } from './options.js';
import { addLatency, withRepository } from './repository.js';

const CHILD = fileURLToPath(new URL('describe.child.mjs', import.meta.url));

type Row = Record<string, string | number>;

const lines = (rows: Row[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');
const table = (rows: Row[]) =>
  [Object.keys(rows[0] ?? {}), ...rows.map(Object.values)].map((row) => `${row}\n`).join('');
const document = (rows: Row[]) => JSON.stringify({ page: { name: 'Fires' }, fires: rows });

const fire = (id: number, acres: number): Row => ({
  UniqueId: `fire-${id}`,
  acres,
  county: 'Lake',
  note: 'lorem ipsum '.repeat(11),
});
const reading = (id: number, value: number): Row => ({ id, value });

type Scenario = [title: string, path: string, write: (rows: Row[]) => string, row: typeof fire, bytes?: number];

/** Without a size, each is as large as is still counted by row. */
const SCENARIOS: Scenario[] = [
  ['a snapshot of 200 KB', 'fires.json', document, fire, 200_000],
  ['JSON at the limit of bytes', 'fires.json', document, fire],
  ['JSON lines at the limit of bytes', 'fires.jsonl', lines, fire],
  ['CSV at the limit of bytes', 'fires.csv', table, fire],
  ['JSON lines at the limit of rows', 'readings.jsonl', lines, reading],
  ['a snapshot of 20 MB, in bytes', 'fires.json', document, fire, 20 * 2 ** 20],
];

export async function describe({ rounds }: Options): Promise<void> {
  for (const [title, path, write, row, bytes] of SCENARIOS) {
    const rowBytes = write(Array.from({ length: 100 }, (_, id) => row(100_000 + id, 100))).length / 100;
    const most = Math.min(MAX_COUNTED_BYTES / rowBytes, MAX_COUNTED_ROWS) / 2;
    const length = Math.floor(bytes ? bytes / rowBytes : most) - 5;
    // Each round drops two rows, adds two and edits one.
    const version = (round: number) =>
      write(Array.from({ length }, (_, n) => row(100_000 + n + 2 * round, n + 2 * round === 500 ? 100 + round : 100)));
    const expected = length > most ? /: from \d+ to \d+ bytes$/ : /: 2 added, 1 changed, 2 removed$/;

    await withRepository({ [path]: version(0) }, async (world) => {
      heading(`${title}: ${length.toLocaleString('en-US')} rows`);
      addLatency(world);
      const [runs, descriptions]: [number[], number[]] = [[], []];
      for (let round = 1; round <= rounds; round++) {
        const job = await world.job();
        job.write({ '../reply': version(round) });
        const { ms, result } = await timed(() => job.step({ run: `cp ../reply ${path}`, generated: path }));
        // In a process of its own, so that the code is as cold as it is in a run.
        const alone = JSON.parse((await job.sh(`'${process.execPath}' '${CHILD}'`)).stdout);
        assert.equal(result.code, 0, result.log);
        assert.match(world.remote.git('log', '-1', '--format=%b'), expected);
        assert.match(alone.lines.join(), expected);
        runs.push(ms);
        descriptions.push(alone.ms);
      }
      figure('the run', median(runs), 'ms');
      figure('describing', median(descriptions), 'ms');
      figure('describing ÷ the run', median(descriptions) / median(runs), '×', 0.1);
    });
  }
}
