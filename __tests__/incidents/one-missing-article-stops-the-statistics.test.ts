import { expect, test } from '@jest/globals';
import { jsonl, numbered } from '../effects/scenarios.js';
import { freshWorld } from '../rig/fresh.js';

test('the 43 healthy articles are collected, and the same command names the one that is missing', async () => {
  const articles = numbered(44, 'a');
  const world = await freshWorld({ 'articles.jsonl': jsonl(articles) });
  const site = await world.serve(({ path }) => (path === '/a7' ? { status: 404 } : { body: { views: 3 } }));

  const { outputs, log } = await world.run({
    run: `holdfast each articles.jsonl --out stats.jsonl -- 'request GET ${site.url}/$HOLDFAST_KEY'`,
  });

  const healthy = articles.filter((id) => id !== 'a7');
  expect(outputs).toMatchObject({ outcome: 'pushed', 'exit-code': '0' });
  expect(world.remote.read('stats.jsonl')).toBe(jsonl(healthy.map((id) => ({ id, result: { views: 3 } }))));
  expect(log).toContain('stats.jsonl: 43 of 44 collected, 0 not yet due; missing: a7');
  expect(world.remote.rows('.holdfast/coverage')).toMatchObject([
    { out: 'stats.jsonl', missing: 1, named: [{ id: 'a7', reason: expect.stringContaining('404') }] },
  ]);
});
