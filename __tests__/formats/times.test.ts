import { expect, test } from '@jest/globals';
import { DAILY, evenings, freshJob } from '../schedule/scenarios.js';
import { frozenRecords, newer } from './frozen.js';

const SUMMARY = { job: 'summary', 'catch-up': '1d' };

// The job was called digest. It did the 2nd and the 6th, and a person has skipped the 3rd and retried the 4th.
test('version 1 times say what is done, skipped, retried and missed', async () => {
  const summary = await freshJob(SUMMARY, [DAILY], frozenRecords('times'));

  await summary.fire('7 22:10');

  expect({ starts: summary.starts, alerts: summary.openIssues.map(({ title }) => title) }).toEqual({
    starts: evenings(4, 7),
    alerts: [`Holdfast: summary has missed 1 scheduled time: ${evenings(5)}.`],
  });
});

test('times of a newer version stop the job', async () => {
  const files = Object.entries(frozenRecords('times')).map(([path, text]) => [path, newer(text)]);
  const summary = await freshJob(SUMMARY, [DAILY], Object.fromEntries(files));

  const { errors } = await summary.fire('7 22:10');

  expect({ starts: summary.starts, errors }).toEqual({
    starts: [],
    errors: [expect.stringContaining('newer Holdfast')],
  });
});
