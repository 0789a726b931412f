import { expect, test } from '@jest/globals';
import { rows } from '../destinations/delivery/rows.js';
import { freshWorld } from '../rig/fresh.js';
import { frozen } from './frozen.js';

test.each([
  ['2099-01-01', /resting until 2099-01-01T/],
  ['2026-01-01', /this batch 2 sent/],
])('a version 1 rest that ends on %s is obeyed', async (day, says) => {
  const world = await freshWorld({
    '.holdfast/effects/posts/2026-12-29.jsonl': frozen('rest.jsonl').replace(/(?<="until":")[\d-]+/, day),
    '.github/holdfast.yml': 'queues:\n  posts: { file: posts.jsonl, send: cat >> sent.log }\n',
    'posts.jsonl': rows('a', 'b'),
  });

  expect((await (await world.job()).cli(['queue', 'drain', 'posts'])).stdout).toMatch(says);
});
