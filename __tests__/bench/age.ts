import assert from 'node:assert/strict';
import { REPOSITORY } from '../rig/site.js';
import type { Files, World } from '../rig/world.js';
import { count, figure, heading, median, note, timed } from './figures.js';
import type { Options } from './options.js';
import { addLatency, withRepository } from './repository.js';
import { DAY, jsonLines } from './year.js';

const DAYS = 3 * 365;
const KEYS_A_DAY = 100;

export function age({ rounds }: Options): Promise<void> {
  return withRepository({}, (fresh) =>
    withRepository(yearsOfEvents(), async (old) => {
      let serial = 0;
      const compare = async (limit?: number) => {
        const [young, aged]: [number[], number[]] = [[], []];
        for (let round = 0; round < rounds; round++) {
          young.push(await runWithThreeKeys(fresh, serial));
          aged.push(await runWithThreeKeys(old, serial++));
        }
        note('a fresh repository', `${count(median(young))} ms`);
        note('after three years', `${count(median(aged))} ms`);
        figure('old ÷ fresh', median(aged) / median(young), '×', limit);
      };
      const firstKey = await (await old.job()).step({ run: 'holdfast once item-0 -- false' });
      assert.equal(firstKey.code, 0, `A key of the first day was not known to be sent:\n${firstKey.log}`);

      heading(`three \`once\` calls, after ${KEYS_A_DAY} keys a day: with no latency`);
      await compare();
      heading('the same, with latency');
      for (const world of [fresh, old]) addLatency(world);
      await compare(1.5);
    }),
  );
}

async function runWithThreeKeys(world: World, serial: number): Promise<number> {
  const job = await world.job();
  const run = `for key in a b c; do holdfast once "$key-${serial}" -- sh -c 'echo sent >> ../sent'; done`;
  const { ms, result } = await timed(() => job.step({ run }));
  assert.deepEqual([result.code, job.read('../sent')], [0, 'sent\n'.repeat(3)], result.log);
  return ms;
}

function yearsOfEvents(): Files {
  const start = Date.now() - (DAYS + 1) * DAY;
  const events = Array.from({ length: DAYS * KEYS_A_DAY }, (_, index) => {
    const timestamp = new Date(start + (index * DAY) / KEYS_A_DAY).toISOString();
    const [key, claim] = [`item-${index}`, `${index}-1-c1a1c1a1c1`];
    const writer = { job: 'watch', run: String(index), repository: REPOSITORY };
    return [
      { v: 1, id: claim, key, event: 'claimed', timestamp, deadline: timestamp, ...writer },
      { v: 1, id: `${index}-1-5e475e475e`, key, event: 'sent', timestamp, claim, ...writer },
    ];
  });
  return jsonLines(events.flat(), ({ timestamp }) => `.holdfast/effects/once/${timestamp.slice(0, 10)}.jsonl`);
}
