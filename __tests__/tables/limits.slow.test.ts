import { expect, test } from '@jest/globals';
import { freshWorld } from '../rig/fresh.js';

const filled = (piece: string, megabytes = 99) => piece.repeat((megabytes * 2 ** 20) / piece.length);
const columns = (count: number) => ['id', ...Array.from({ length: count }, (_, n) => `c${n}`)].join();

test.each<[string, string, () => string, string]>([
  ['tiny lines', 'q.jsonl', () => filled('{}\n'), 'limit of 1,000,000 rows'],
  ['tiny elements', 'q.json', () => `[${filled('0,')}0]`, 'limit of 1,000,000 rows'],
  ['tiny CSV rows', 'q.csv', () => `id\n${filled('a\n')}`, 'limit of 1,000,000 rows'],
  ['quoted cells and no separator', 'q.csv', () => `id\n${filled('"a"\n')}`, 'limit of 1,000,000 rows'],
  ['tiny values', 'q.jsonl', () => filled(`{"id":[${'"",'.repeat(999)}0]}\n`), 'limit of 10,000,000 values'],
  [
    'short rows under a wide header',
    'q.csv',
    () => `${columns(9999)}\n${filled('a\n', 1)}`,
    'limit of 10,000,000 values',
  ],
  ['one string', 'q.jsonl', () => `{"id":"${filled('a')}"}`, 'line 1: it is longer than 4,000,000 characters'],
  ['one string of escapes', 'q.json', () => `[{"id":"${filled('\\n')}"}]`, 'line 1: it is longer than 4,000,000'],
  ['one row of separators', 'q.csv', () => `id,a\n${filled(',')}`, 'line 2, is longer than 4,000,000 characters'],
  ['a header without end', 'q.csv', () => `${columns(400_000)}\n`, 'line 1, has more than 16,384 columns'],
  ['brackets', 'q.json', () => filled('['), 'line 1, nests more than 256 levels deep'],
  ['a deep row', 'q.jsonl', () => `{"id":1,"a":${'['.repeat(300)}${']'.repeat(300)}}`, 'it nests more than 256 levels'],
])('a file of %s is refused within a heap of 400 MB', async (_what, name, text, says) => {
  const laptop = await (await freshWorld()).laptop();
  laptop.write({ [name]: text() });

  const env = { NODE_OPTIONS: '--max-old-space-size=400' };
  const { code, stderr } = await laptop.cli(['each', name, '--out', 'out.jsonl', '--', 'true'], { env });

  expect([code, stderr]).toEqual([2, expect.stringContaining(says)]);
});
