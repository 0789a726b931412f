import assert from 'node:assert/strict';
import type { Drained } from '../../src/effects/queue/drain.js';
import { REPOSITORY } from '../rig/site.js';
import type { Files } from '../rig/world.js';
import { measureCommand } from './command.js';
import { heading } from './figures.js';
import type { Options } from './options.js';
import { withRepository } from './repository.js';
import { printCost } from './usage.js';
import { DAY, jsonLines, momentOfYear } from './year.js';

const ROWS = 100_000;
/** Each has two events: its claim and its outcome. */
const SENT = 50_000;
const BATCH = 6;

const CONFIG = `timezone: Asia/Tokyo
queues:
  posts:
    file: posts.jsonl
    not-before: plannedFor
    per-run: ${BATCH}
    per-day: 1000
    send: cat >> sent.log
`;

const idOf = (index: number) => `post-${index}`;
const batchFrom = (first: number) => Array.from({ length: BATCH }, (_, index) => idOf(first + index));

export function queue({ rounds }: Options): Promise<void> {
  return withRepository(queueFiles(), async (world) => {
    const job = await world.job();
    const args = ['queue', 'drain', 'posts'];

    heading('planning a batch from 100,000 rows and 100,000 events: a dry run');
    const planned = await measureCommand<Drained>(job, {
      rounds,
      args,
      env: { HOLDFAST_DRY_RUN: '1' },
      verify({ skipped, status }) {
        assert.deepEqual(skipped, batchFrom(SENT));
        assert.deepEqual([status.counts.sent, status.sendable], [SENT, ROWS - SENT]);
      },
    });
    printCost(planned, { ms: 1500 });

    heading(`planning, claiming and sending ${BATCH} rows`);
    const drained = await measureCommand<Drained>(job, {
      rounds,
      args,
      verify(_drained, round) {
        const received = job.read('sent.log')?.match(/post-\d+/g);
        assert.deepEqual(received?.slice(round * BATCH), batchFrom(SENT + round * BATCH));
      },
    });
    printCost(drained);
  });
}

function queueFiles(): Files {
  const end = Date.now() - 2 * DAY;
  const rows = Array.from({ length: ROWS }, (_, index) => ({
    id: idOf(index),
    plannedFor: momentOfYear(index, ROWS, end),
    text: `What there is to say about item ${index}, in about the length of a short post.`,
  }));
  const events = Array.from({ length: SENT }, (_, index) => {
    const timestamp = momentOfYear(index, SENT, end);
    const common = { v: 1, key: idOf(index), timestamp, job: 'watch', run: String(index), repository: REPOSITORY };
    const claim = `${index}-1-c1a1c1a1c1`;
    return [
      { ...common, id: claim, event: 'claimed', deadline: timestamp },
      { ...common, id: `${index}-1-5e475e475e`, event: 'sent', claim },
    ];
  });
  return {
    '.github/holdfast.yml': CONFIG,
    ...jsonLines(rows, () => 'posts.jsonl'),
    ...jsonLines(events.flat(), ({ timestamp }) => `.holdfast/effects/posts/${timestamp.slice(0, 10)}.jsonl`),
  };
}
