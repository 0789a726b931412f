import { expect, test } from '@jest/globals';
import { jsonl } from '../effects/scenarios.js';
import { freshWorld } from '../rig/fresh.js';
import { frozenRecords } from './frozen.js';

test('version 1 events of a renamed queue, a held row, a resend and a digest are all obeyed', async () => {
  const world = await freshWorld({
    ...frozenRecords('effects', 'renamed'),
    '.github/holdfast.yml': 'queues:\n  toots: { file: posts.jsonl, send: cat >> sent.log }\n',
    'posts.jsonl': jsonl([
      { id: 'launch', text: 'We are live today' },
      { id: 'again', text: 'It never arrived' },
      { id: 'opening', text: 'The first words' },
    ]),
  });
  const job = await world.job();

  const { stdout } = await job.cli(['queue', 'drain', 'toots']);

  expect(JSON.parse(job.read('sent.log') ?? '').id).toBe('again');
  expect(stdout).toContain('2 held (0 in doubt, 0 exhausted, 2 perhaps renamed)');
});
