import assert from 'node:assert/strict';
import type { World } from '../rig/world.js';
import { figure, heading, note, timed } from './figures.js';
import type { Options } from './options.js';
import { addLatency, withRepository } from './repository.js';
import { action, otherCheckout, shellLoop, type Writer } from './writers.js';

const FILE = 'rows.jsonl';
const FIRST_ROW = '{"id":"first"}\n';

interface Limits {
  ms?: number;
  late?: number;
  lost?: number;
}

const CROWDS = [
  { writers: 8, ms: 10_000, late: 0, lost: 0 },
  { writers: 32, ms: 30_000, late: 0, lost: 0 },
];

export async function contention(options: Options): Promise<void> {
  const other = otherCheckout(options);
  for (const { writers, ...limits } of CROWDS) {
    await contend(shellLoop, writers, {});
    await contend(action(options), writers, options.actionDir ? {} : limits);
    if (other) await contend(other, writers, {});
  }
}

/** Every writer appends one row to the same file of the same commit, and all start together. */
function contend(writer: Writer, writers: number, limits: Limits): Promise<void> {
  return withRepository({ [FILE]: FIRST_ROW }, async (world) => {
    heading(`${writers} writers: ${writer.name}`);
    addLatency(world);
    const rows = Array.from({ length: writers }, (_, index) => `{"id":"writer-${index}"}\n`);
    const jobs = await Promise.all(rows.map(() => world.job()));
    for (const [index, job] of jobs.entries()) job.write({ [FILE]: FIRST_ROW + rows[index] });

    const { ms } = await timed(() => Promise.all(jobs.map((job) => writer.write(job))));
    const atOnce = landed(world, rows);
    const pushes = world.git.pushes.length;
    await writer.write(await world.job());
    const inTheEnd = landed(world, rows);

    note('landed at once', `${atOnce} of ${writers}, in ${pushes} pushes`);
    figure('time', ms, 'ms', limits.ms);
    note('after one more run', `${inTheEnd} of ${writers}`);
    figure('did not land at once', writers - atOnce, 'rows', limits.late);
    figure('lost', writers - inTheEnd, 'rows', limits.lost);
  });
}

function landed(world: World, rows: string[]): number {
  const [first, ...found] = (world.remote.read(FILE) ?? '').split(/(?<=\n)/);
  assert.equal(first, FIRST_ROW);
  assert.deepEqual(found.toSorted(), rows.filter((row) => found.includes(row)).sort(), 'A row is damaged or doubled.');
  return found.length;
}
