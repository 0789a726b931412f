import { expect, test } from '@jest/globals';
import { hoursFromNow, jsonl } from '../effects/scenarios.js';
import { freshWorld } from '../rig/fresh.js';

test('nothing is fetched before its time, alone or as one row of many', async () => {
  const publishAt = hoursFromNow(2);
  const articles = [
    { id: 'out', publishAt: hoursFromNow(-2) },
    { id: 'soon', publishAt },
  ];
  const world = await freshWorld({ 'articles.jsonl': jsonl(articles) });
  const [site, job] = [await world.serve(), await world.job()];

  const alone = await job.cli(['fetch', `${site.url}/soon`, '--not-before', publishAt]);
  const many = await job.sh(
    `holdfast each articles.jsonl --out stats.jsonl --not-before publishAt -- 'request GET ${site.url}/$HOLDFAST_KEY'`,
  );

  expect(alone.code).toBe(1);
  expect(alone.stderr).toContain('is not to be fetched before');
  expect(many.stdout).toBe('stats.jsonl: 1 of 1 collected, 1 not yet due; none missing\n');
  expect(site.received.map(({ path }) => path)).toEqual(['/out']);
});

test('a 404 from a cache is reported as cached, with its age and headers', async () => {
  const world = await freshWorld();
  const site = await world.serve(() => ({ status: 404, headers: { age: '85673', 'cf-cache-status': 'HIT' } }));

  const { code, stdout, stderr } = await (await world.job()).cli(['fetch', `${site.url}/article?t=1`, '--json']);

  expect(code).toBe(1);
  expect(stderr).toMatch(/answered 404 from a cache, 23.8h old \(age: 85673; cf-cache-status: HIT/);
  expect(JSON.parse(stdout)).toMatchObject({ status: 404, cached: true, ageSeconds: 85673 });
  expect(site.received).toHaveLength(1);
});
