import { expect, test } from '@jest/globals';
import { freshSite, type Reply } from './scenarios.js';

test.each<[string, Reply, string]>([
  ['a 404', { status: 404, headers: { age: '0', 'x-cache': 'MISS' } }, 'answered 404. Check'],
  ['a cached 503', { status: 503, headers: { 'x-cache': 'TCP_HIT' } }, 'answered 503 from a cache'],
  ['a 429 that asks for an hour', { status: 429, headers: { 'retry-after': '3600' } }, 'answered 429'],
])('%s is not retried, and the query is not shown', async (_what, reply, says) => {
  const { site, fetch } = await freshSite(reply);

  const { code, stderr } = await fetch();

  expect([code, site.received.length]).toEqual([1, 1]);
  expect(stderr).toContain(says);
  expect(stderr).not.toContain('sesame');
});

test('a header follows a redirect within its origin, and not to another', async () => {
  const away = { status: 302, headers: { location: '' } };
  const { world, site, fetch } = await freshSite({ status: 301, headers: { location: '/moved' } }, away);
  const elsewhere = await world.serve(() => ({ body: 'there' }));
  away.headers.location = elsewhere.url;

  const { stdout } = await fetch('-H', 'X-Api-Key: sesame', '-H', 'Accept: text/csv');

  expect(stdout).toBe('there');
  expect(site.received.map(({ headers }) => headers['x-api-key'])).toEqual(['sesame', 'sesame']);
  expect(elsewhere.received.map(({ headers }) => [headers['x-api-key'], headers.accept])).toEqual([
    [undefined, 'text/csv'],
  ]);
});

test('an empty --not-before, as from a variable that was not set, asks for nothing', async () => {
  const { site, fetch } = await freshSite({});

  expect([(await fetch('--not-before', '')).code, site.received]).toEqual([2, []]);
});

test.each([
  ['<html><title>Just a moment...</title>', 'an HTML page that says "Just a moment..."'],
  ['', 'empty'],
  ['Too Many Requests', 'plain text, and not JSON'],
  ['{"fires":[', 'JSON that is cut off after 10 bytes'],
])('--out refuses %j for a .json, new or not, with the status and the content type', async (body, what) => {
  const { job, fetch } = await freshSite({ headers: { 'content-type': 'text/html' }, body });
  job.write({ 'old.json': '{}' });

  for (const out of ['old.json', 'new.json'])
    expect(await fetch('--out', out)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(
        `/page answered 200 (text/html), and its reply is ${what}, so ${out} is not written`,
      ),
    });
  expect([job.read('old.json'), job.read('new.json')]).toEqual(['{}', undefined]);
});

test('--out saves a page where pages are kept', async () => {
  const { job, fetch } = await freshSite({ body: '<html>new' });
  job.write({ 'pages/1.json': '<html>old' });
  await job.git('add', '.');

  for (const out of ['page.html', './pages/2.json', 'today/index.json', 'pages/1.json']) {
    await fetch('--out', out);
    expect(job.read(out)).toBe('<html>new');
  }
});
