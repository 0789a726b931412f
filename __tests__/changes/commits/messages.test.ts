import { expect, test } from '@jest/globals';
import { MAX_COUNTED_BYTES, MAX_COUNTED_ROWS } from '../../../src/changes/commits/describe-changes.js';
import { append } from '../../destinations/delivery/rows.js';
import { freshWorld } from '../../rig/fresh.js';
import { messageOf } from './scenarios.js';

const fires = (...list: [string, number][]) => JSON.stringify(list.map(([UniqueId, acres]) => ({ UniqueId, acres })));

test('the default message and the summary say what changed in each file', async () => {
  const large = `${'x'.repeat(1023)}\n`.repeat(MAX_COUNTED_BYTES / 2048);
  const world = await freshWorld({
    'data.sqlite': 'a\0',
    'fires.json': fires(['a', 1], ['b', 1], ['c', 1], ['d', 1], ['e', 1]),
    'large.csv': large,
    'old.txt': '',
    'stamped.json': '{"at":1,"rows":[{}]}',
  });
  const job = await world.job();
  job.write({
    'README.md': '# Fires\n\n',
    'data.sqlite': 'ab\0',
    'fires.json': fires(['a', 1], ['b', 2], ['f', 1], ['g', 1]),
    'large.csv': `${large}y\n`,
    'many.jsonl': '1\n'.repeat(MAX_COUNTED_ROWS + 1),
    'stamped.json': '{"at":2,"rows":[{}]}',
  });

  const { summary } = await job.step({ run: 'rm old.txt; holdfast report fires=4' });

  const lines = [
    'README.md: 2 lines added, 1 line removed',
    'data.sqlite: from 2 to 3 bytes',
    'fires.json: 2 added, 1 changed, 3 removed',
    'large.csv: from 1048576 to 1048578 bytes',
    'many.jsonl: new, 30002 bytes',
    'old.txt: deleted',
    'stamped.json: the same rows, and other fields changed',
  ];
  expect(messageOf(world)).toBe(`Update from watch\n\n${lines.join('\n')}`);
  expect(summary).toContain(lines.map((line) => `- ${line}\n`).join(''));
});

test('the last `holdfast message` is the whole message, and the summary still says what changed', async () => {
  const world = await freshWorld();
  const run = `${append('a')}; holdfast message First; holdfast message "- $KEY \\$(id)\n\nA body"`;

  const { summary } = await world.run({ run, message: 'The input', 'secret-env': 'KEY=sesame-open' });

  expect({ message: messageOf(world), summary }).toEqual({
    message: '- *** $(id)\n\nA body',
    summary: expect.stringContaining('- rows.jsonl: 1 added'),
  });
});
