import { expect, test } from '@jest/globals';
import { append, rows } from '../destinations/delivery/rows.js';
import { everythingPublished, ledgerOf } from '../destinations/delivery/scenarios.js';
import { config } from '../health/seeds.js';
import { freshWorld } from '../rig/fresh.js';

const PAGE = '<!DOCTYPE html><html><head><title>Just a moment...</title></head></html>';
const GOOD = '{"fires":[{"id":1}]}\n';

test('an error page, an empty file and a cut-off one are set aside, the rest lands, and the issue stays open', async () => {
  const good = { 'page.json': GOOD, 'empty.json': GOOD, 'cut.json': GOOD, 'table.csv': 'id\n1\n' };
  const world = await freshWorld(good);
  await world.run({ run: 'exit 1' });
  const job = await world.job();
  job.write({
    'page.json': PAGE,
    'empty.json': '',
    'cut.json': GOOD.slice(0, 18),
    'table.csv': PAGE,
    'new.jsonl': PAGE,
  });

  const { code, errors } = await job.step({ run: append('a') });

  expect([code, ...errors]).toEqual([
    1,
    ...[
      /^cut.json.*cut off after 18 bytes/,
      /^empty.json.*It is empty/,
      /^page.json.*"Just a moment..."/,
      /^table.csv/,
      /^new.jsonl/,
      /^Set aside.*--apply/s,
    ].map((pattern) => expect.stringMatching(pattern)),
  ]);
  expect(Object.keys(good).map((path) => world.remote.read(path))).toEqual(Object.values(good));
  expect([world.remote.read('new.jsonl'), world.remote.read('rows.jsonl')]).toEqual([undefined, rows('a')]);
  expect(ledgerOf(world).at(-1)).toMatchObject({ ok: false, reason: 'error-page' });
  expect(world.api.issues).toMatchObject([{ state: 'open' }]);
});

test('the rows around a page that was appended land', async () => {
  const world = await freshWorld({ 'rows.jsonl': rows('a') });

  const { code } = await world.run({
    run: `${append('b')}; printf '<html>\\n{"@type":"WebSite"}\\n</html>\\n' >> rows.jsonl; ${append('c')}`,
  });

  expect([code, world.remote.read('rows.jsonl')]).toEqual([1, rows('a', 'b', 'c')]);
  expect(everythingPublished(world)).toContain('WebSite');
});

test('a repository that keeps pages in such files goes on doing so, but not among its data', async () => {
  const world = await freshWorld({
    'days/0.json': `${PAGE}\n`,
    'days/1.json': GOOD,
    'package.json': '{}',
    'pages/1.json': '<p>1',
    'pages/2.json': '<p>2',
  });

  const { errors } = await world.run({
    run: `mv pages/1.json a.json; echo '${PAGE}' | tee pages/{2,3}.json days/2.json`,
  });

  expect(errors[0]).toMatch(/^days\/2.json was withheld/);
  expect(world.remote.files().filter((path) => path.endsWith('.json'))).toEqual([
    'a.json',
    'days/0.json',
    'days/1.json',
    'package.json',
    'pages/2.json',
    'pages/3.json',
  ]);
});

test('a queue in a .json may be emptied, if it is configured or was drained line by line', async () => {
  const world = await freshWorld({
    ...config({ queues: { posts: { file: 'posts.json' } } }),
    'posts.json': '[{"id":1}]',
    'lines.json': rows('a', 'b'),
    'refilled.json': '',
  });
  world.remote.commit({ 'lines.json': rows('b'), 'refilled.json': rows('c') });

  const { code } = await world.run({
    run: ': > posts.json; sed -i 1d lines.json refilled.json; touch placeholder.json',
  });

  expect([code, ...['posts', 'lines', 'placeholder'].map((name) => world.remote.read(`${name}.json`))]).toEqual([
    0,
    '',
    '',
    '',
  ]);
});

test("an earlier step's file is held against the data branch's version", async () => {
  const world = await freshWorld();
  const inputs = { paths: 'a.json', generated: 'a.json', 'data-branch': 'data' };
  const step = async (content: string) => {
    const job = await world.job();
    job.write({ 'a.json': content });
    const { code, warnings } = await job.step(inputs);
    return [code, warnings];
  };

  expect([await step('[]'), await step(GOOD), await step('')]).toEqual([
    [0, []],
    [0, []],
    [1, []],
  ]);
  expect(world.remote.read('a.json', 'data')).toBe(GOOD);
});

test('a secret in the title of a page is in no message', async () => {
  const world = await freshWorld({ 'a.json': GOOD });
  const body = `<html><title>${'x'.repeat(70)} sesame-47x11-open</title>`;
  const site = await world.serve(() => ({ body }));

  const { log, summary } = await world.run({
    run: `holdfast fetch ${site.url} --out a.json`,
    'secret-env': 'KEY=sesame-47x11-open',
  });

  expect(log + summary + JSON.stringify(world.api.issues)).not.toContain('sesame');
  expect(world.api.issues[0]?.body).toContain('an HTML page');
});

test('a key in the path of an address reaches no issue, and no log if the address is a secret', async () => {
  const world = await freshWorld();
  const { url } = await world.serve(() => ({ status: 404 }));

  await world.run({ run: `holdfast fetch ${url}/sesame/a`, job: 'open' });
  await world.run({ run: 'holdfast fetch "$BASE/sesame/a"', job: 'based', 'secret-env': `BASE=${url}` });
  const { log } = await world.run({ run: 'holdfast fetch "$URL"', 'secret-env': `URL=${url}/sesame/a?b=c` });

  expect(world.api.issues.map(({ body }) => body?.includes('answered 404'))).toEqual([true, true, true]);
  expect(log + JSON.stringify(world.api.issues)).not.toContain('sesame');
});
