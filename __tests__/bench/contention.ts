import assert from 'node:assert/strict';
import type { World } from '../rig/world.js';
import { count, figure, heading, note, timed } from './figures.js';
import type { Options } from './options.js';
import { addLatency, withRepository } from './repository.js';
import { action, shellLoop, type Writer } from './writers.js';

const FILE = 'rows.jsonl';
const FIRST_ROW = '{"id":"first"}\n';

interface Limits {
  late?: number;
  lost?: number;
}

export async function contention(options: Options): Promise<void> {
  for (const writers of [8, 32]) {
    await contend(shellLoop, writers, {});
    const limits = { late: writers === 8 ? 1 : undefined, lost: 0 };
    await contend(action(options), writers, options.actionDir ? {} : limits);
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

    note('landed at once', `${atOnce} of ${writers}, in ${count(ms)} ms and ${pushes} pushes`);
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
