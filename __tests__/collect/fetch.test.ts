import { expect, test } from '@jest/globals';
import { freshSite } from './scenarios.js';

test('a dropped connection and a 503 are retried, and the body is printed once', async () => {
  const { site, fetch } = await freshSite('drop', { status: 503 }, { body: 'héllo' });

  expect(await fetch('--not-before', '2020-01-01')).toMatchObject({ code: 0, stdout: 'héllo' });
  expect(site.received).toHaveLength(3);
});

test('--out is written only when the whole body arrived', async () => {
  const { job, fetch } = await freshSite({ headers: { 'content-length': '99' }, body: 'torn' }, { body: 'new' });

  expect((await fetch('--out', 'page.txt', '--retries', '0', '--timeout', '2s')).code).toBe(1);
  expect(job.read('page.txt')).toBe('old');
  expect(await fetch('--out', 'page.txt')).toMatchObject({ code: 0, stdout: '' });
  expect(job.read('page.txt')).toBe('new');
});
