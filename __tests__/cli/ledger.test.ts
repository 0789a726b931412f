import { expect, test } from '@jest/globals';
import { freshTerminal } from './terminal.js';

const row = (fields: object) =>
  `${JSON.stringify({ v: 1, job: 'watch', stage: 'run', exitCode: 1, timestamp: '2026-09-10T03:00:00Z', ...fields })}\n`;

test("the clone's ledger counts neither successes nor a parent repository's failures", async () => {
  const ledger = row({ repository: 'acme/data' }) + row({ ok: true }) + row({ repository: 'parent/data' });
  const { laptop } = await freshTerminal({ '.holdfast/ledger/watch/2026-09.jsonl': ledger });

  expect((await laptop.cli(['ledger'])).stdout).toMatch(/^1 failure\n.*watch +run +1 +1 +2026-09-10/s);
});

test('a CSV ledger is read, and a row that cannot be counted is named by its line', async () => {
  const { laptop } = await freshTerminal({ 'old.csv': 'job,stage,exit code\r\npoll,push,128\r\npoll,,1\r\n' });

  const { stdout, stderr } = await laptop.cli(['ledger', '--json', 'old.csv']);

  expect(JSON.parse(stdout)).toMatchObject({ failures: 1, byExitCode: { 128: 1 } });
  expect(stderr).toContain('old.csv, line 3');
});
