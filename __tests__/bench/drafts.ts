import assert from 'node:assert/strict';
import type { Drained } from '../../src/effects/queue/drain.js';
import type { Files } from '../rig/world.js';
import { measureCommand } from './command.js';
import { heading } from './figures.js';
import type { Options } from './options.js';
import { withRepository } from './repository.js';
import { printCost } from './usage.js';
import { DAY } from './year.js';

const DRAFTS = 10_000;
const BATCH = 6;
const TAGS = ['release', 'howto', 'opinion', 'community', 'security'];

const CONFIG = `timezone: Asia/Tokyo
queues:
  posts:
    file: drafts/*.md
    ready: { approved: true }
    not-before: date
    per-run: ${BATCH}
    send: cat >> sent.log
`;

const INDEXES = Array.from({ length: DRAFTS }, (_, index) => index);
const idOf = (index: number) => `post-${String(index).padStart(5, '0')}`;
const isApproved = (index: number) => index % 2 === 0;
/** Dates follow neither names nor approval, and a fifth are yet to come. None is so near that the zone decides. */
const daysAgo = (index: number) => (index % 5 === 4 ? -3 - (index % 90) : 3 + ((index * 37) % 1001));

export function drafts({ rounds }: Options): Promise<void> {
  const due = INDEXES.filter((index) => isApproved(index) && daysAgo(index) > 0);
  const oldestFirst = due.toSorted((one, other) => daysAgo(other) - daysAgo(one));

  return withRepository({ '.github/holdfast.yml': CONFIG, ...draftFiles() }, async (world) => {
    heading('planning a batch from 10,000 Markdown drafts: a dry run');
    const planned = await measureCommand<Drained>(await world.job(), {
      rounds,
      args: ['queue', 'drain', 'posts'],
      env: { HOLDFAST_DRY_RUN: '1' },
      verify({ skipped, status }) {
        assert.deepEqual(skipped, oldestFirst.slice(0, BATCH).map(idOf));
        assert.deepEqual([status.counts.waiting, status.sendable], [DRAFTS / 2, due.length]);
      },
    });
    printCost(planned, { ms: 3000 });
  });
}

function draftFiles(): Files {
  const now = Date.now();
  const draft = (index: number) => {
    const paragraph = `What there is to say about item ${index}, with [a link](https://example.com/${index}). `.repeat(
      3,
    );
    return `---
title: "Item ${index}: what changed, and why"
date: ${new Date(now - daysAgo(index) * DAY).toISOString().slice(0, 10)}
tags: [${TAGS[index % TAGS.length]}, ${TAGS[(index + 2) % TAGS.length]}]
approved: ${isApproved(index)}
---

${Array(4).fill(paragraph.trim()).join('\n\n')}
`;
  };
  return Object.fromEntries(INDEXES.map((index) => [`drafts/${idOf(index)}.md`, draft(index)]));
}
