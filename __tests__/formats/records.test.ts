import { expect, test } from '@jest/globals';
import type { Finding } from '../../src/system/messages/finding.js';
import { rows } from '../destinations/delivery/rows.js';
import { freshWorld } from '../rig/fresh.js';
import { frozen, frozenRecords } from './frozen.js';

test('version 1 of the ledger and of coverage is read by the checks', async () => {
  const world = await freshWorld({
    ...frozenRecords('ledger'),
    ...frozenRecords('coverage'),
    '.github/holdfast.yml': `checks:
  streak: { type: failures, job: watch, consecutive: 1 }
  sent: { type: output, job: watch, count: sent, alert: 36500d }
`,
  });
  const job = await world.job();

  const { groups } = JSON.parse((await job.cli(['ledger', '--json'])).stdout);
  const findings: Finding[] = JSON.parse((await job.cli(['check', '--json'])).stdout);

  expect(groups).toEqual([
    { job: 'watch', stage: 'fetch', exitCode: 7, count: 1, last: '2026-12-25T19:00:57.431Z' },
    { job: 'watch', stage: 'push', exitCode: 1, count: 1, last: '2026-12-25T19:01:22.242Z' },
  ]);
  expect(Object.fromEntries(findings.map((finding) => [finding.check, finding]))).toMatchObject({
    streak: { level: 'alert', evidence: [expect.stringContaining('1 at push (exit 1, race)')] },
    sent: { level: 'ok', summary: expect.stringContaining('sent=1') },
    'each:stats-jsonl': { level: 'alert', summary: 'stats.jsonl lacks 1 row: b.', evidence: ['b: exit 1'] },
  });
});

test('a drain over version 1 events sends only the rows that they leave pending', async () => {
  const world = await freshWorld({
    ...frozenRecords('effects'),
    '.github/holdfast.yml': 'queues:\n  posts: { file: posts.jsonl, send: cat >> sent.log }\n',
    'posts.jsonl': rows('sent', 'refused', 'later', 'unknown', 'reopened', 'imported'),
  });
  const job = await world.job();

  const { status } = JSON.parse((await job.cli(['queue', 'drain', 'posts', '--json'])).stdout);

  // `later` has an attempt against it, so it goes second.
  expect(job.read('sent.log')?.match(/(?<="id":")\w+/g)).toEqual(['reopened', 'later']);
  expect(status.counts).toMatchObject({ sent: 4, rejected: 1, 'in-doubt': 1, pending: 0 });
});

test.each([
  ['digest', 0, 'posted as 42\n'],
  ['unverified', 1, ''],
  ['withdrawn', 0, 'ran again\n'],
])('`once %s` over version 1 events exits with %i and prints %j', async (key, code, stdout) => {
  const job = await (await freshWorld(frozenRecords('effects'))).job();

  expect(await job.cli(['once', key, '--', 'echo', 'ran again'])).toMatchObject({ code, stdout });
});

test('an outcome that version 1 left in the outbox is honoured and pushed', async () => {
  const world = await freshWorld();
  const job = await world.job();
  const name = '1798225301361879-140c6b8e.json';
  job.write({ [`.git/holdfast/outbox/main/${name}`]: frozen(`outbox/${name}`) });

  const { stdout } = await job.cli(['once', 'unpushed', '--', 'echo', 'ran again']);

  expect(stdout).toBe('posted as 44\n');
  expect(world.remote.rows('.holdfast/effects')).toMatchObject([{ key: 'unpushed', event: 'sent' }]);
});
