import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { choose } from '../alerts/listeners.js';
import { append, rows } from '../destinations/delivery/rows.js';
import { asRival, commit } from '../destinations/delivery/scenarios.js';
import { freshWorld } from '../rig/fresh.js';
import type { Files } from '../rig/world.js';

const PAGE = '<!DOCTYPE html><html><head><title>Just a moment...</title></head></html>';
const PDF = '%PDF-1.7\n1 0 obj\n<< /Type /Catalog >>\nendobj\n%%EOF\n';
const PNG = readFileSync('docs/status-page.png');
const GEOJSON = '{"type":"FeatureCollection","features":[]}';
const FEED = '<?xml version="1.0"?>\n<rss version="2.0"><channel/></rss>';

async function replace(before: Files, after: Files) {
  const world = await freshWorld(before);
  const job = await world.job();
  job.write(after);
  return { world, ...(await job.step()) };
}

test('a file of any name does not lose its format', async () => {
  const cases: [path: string, before: string | Buffer, after: string | Buffer, says: string][] = [
    ['report.pdf', PDF, PAGE, 'an HTML page that says "Just a moment..."'],
    ['emptied.pdf', PDF, '', 'empty, and was a .pdf file'],
    ['fires.geojson', GEOJSON, PAGE, 'an HTML page'],
    ['cut.geojson', GEOJSON, GEOJSON.slice(0, 30), 'JSON that is cut off'],
    ['latest', PNG, 'Too Many Requests', 'text, and was a .png file'],
    ['map.png', PNG, '{"error":"quota"}', 'text, and was a .png file'],
    [
      'feed.rss',
      FEED,
      '<?xml version="1.0"?><Error><Code>AccessDenied</Code></Error>',
      'XML with the root <Error>, and was XML with the root <rss>',
    ],
    ['status.txt', 'OK\n', PAGE, 'an HTML page'],
    ['zipped.json', '[1]', gzipSync('[1,2]'), 'a .gz file, and was JSON'],
    ['quota.json', '{"fires":[]}', '{"error":"quota"}', 'an error in JSON'],
    ['limit.json', '{"fires":[]}', '{"message":"API rate limit exceeded"}', 'an error in JSON'],
    ['problem.json', '{"status":"ok","data":[]}', '{"status":429,"title":"Too many"}', 'an error in JSON'],
    ['quota.jsonl', rows('a'), '{"error":"quota","request_id":"1"}', 'an error in JSON'],
    ['fires.json.gz', gzipSync('[1]'), gzipSync(PAGE), 'an HTML page'],
    ['nothing.csv.gz', gzipSync('a,b'), gzipSync(''), 'an empty gzip file'],
    ['denied.csv', 'a,b\n1,2\n', 'Forbidden', 'one line of plain text'],
    ['rates.csv', 'a,b\n1,2\n', 'Too Many Requests\n', 'one line of plain text'],
    ['torn.jsonl', rows('a'), `${rows('a')}{"id":"b`, 'JSON lines that end in the middle of a row'],
  ];
  const files = (column: 1 | 2) => Object.fromEntries(cases.map((one) => [one[0], one[column]]));

  const { world, code, errors } = await replace(
    { ...files(1), 'days/1.pdf': PDF },
    { ...files(2), 'days/2.pdf': PAGE },
  );

  const said = [...cases.map(([path, , , says]) => `${path} was withheld. It is ${says}`), 'days/2.pdf was withheld'];
  expect({ code, unsaid: said.filter((words) => !errors.some((error) => error.startsWith(words))) }).toEqual({
    code: 1,
    unsaid: [],
  });
  expect(world.remote.git('diff', '--name-only', 'main^', 'main', '--', ':!.holdfast')).toBe('');
});

test('what only looks like a lost format lands', async () => {
  const cases: [path: string, before: string, after: string][] = [
    ['uptime.json', '{"status":"up","ms":120}', '{"status":"down","error":"timeout"}'],
    ['news.txt', '[]', 'Nothing new today'],
    ['cars.txt', 'BMW 12 sold this week in all\n', 'Audi 3\n'],
    ['index.html', 'Coming soon', PAGE],
    ['saved', PAGE, PAGE.replace('moment', 'while')],
    ['app.ini', '[core]\nx=1\n', 'x=2\n'],
    ['feed.xml', FEED, '<!-- cached --><rss version="2.0"></rss>'],
    ['up.json', '{"ok":true}', '{"ok":false,"error":"timeout"}'],
  ];
  const files = (column: 1 | 2) => Object.fromEntries(cases.map((one) => [one[0], one[column]]));

  const { world, errors } = await replace(files(1), { ...files(2), 'pages/new.page': PAGE });

  expect({ errors, landed: cases.map(([path]) => world.remote.read(path)) }).toEqual({
    errors: [],
    landed: cases.map((one) => one[2]),
  });
});

test('a format is changed on purpose by the line in the alert, or by a line of .gitattributes', async () => {
  const { world, errors } = await replace({ chart: PNG, 'any image': PNG }, { chart: PDF });
  await choose(world, /To land/);
  expect(world.remote.read('chart')).toBe(PDF);

  const line = /add `(.+)` to .gitattributes/.exec(errors[0])?.[1].replace('chart', 'any image');
  world.remote.commit({ '.gitattributes': `${line}\n` });

  expect(await world.run({ run: 'cp chart "any image"' })).toMatchObject({ code: 0, outputs: { changed: 'true' } });
});

test('`holdfast fetch --out` does not write a page over a PDF', async () => {
  const world = await freshWorld({ 'report.pdf': PDF });
  const source = await world.serve(() => ({ status: 200, body: PAGE }));
  const job = await world.job();

  const { code } = await job.cli(['fetch', source.url, '--out', 'report.pdf']);

  expect({ code, file: job.read('report.pdf') }).toEqual({ code: 1, file: PDF });
});

test.each([
  ['gzip', 'gzip -c ../source > data.gz'],
  ['tar and gzip', 'tar -czf data.tgz -C .. source'],
])('the same data, packed again with %s, is no change', async (_name, pack) => {
  const world = await freshWorld();
  const run = (data: string, year: number) =>
    world.run({ run: `echo ${data} > ../source; touch -t ${year}01010000 ../source; ${pack}` });

  const changed = [await run('a', 2020), await run('a', 2021), await run('b', 2021)].map(
    ({ outputs }) => outputs.changed,
  );

  expect(changed).toEqual(['true', 'false', 'true']);
});

test.each([
  ['rates.csv', 'Date,Rate\n2026-01-03,1.0\n', '2026-01-04,1.1', '2026-01-04,1.2', 'rescued'],
  [
    'rates.jsonl',
    '{"day":"2026-01-03","rate":1}\n',
    '{"day":"2026-01-04","rate":2}',
    '{"day":"2026-01-04","rate":3}',
    'rescued',
  ],
  ['rates.csv', 'Date,Rate\n2026-01-03,1.0\n', '2026-01-04,1.1', '2026-01-05,1.2', 'pushed'],
  ['cities.csv', 'Date,City\n2026-01-03,Oslo\n2026-01-03,Rome\n', '2026-01-04,Oslo', '2026-01-04,Rome', 'pushed'],
])('in %s, which has %j, the rows %s and %s of two writers are %s', async (file, start, rivals, own, outcome) => {
  const world = await freshWorld({ [file]: start });

  const { outputs } = await world.run({
    run: `${asRival(world, `echo '${rivals}' >> ${file}`)}; echo '${own}' >> ${file}`,
  });

  expect({ outcome: outputs.outcome, hasOwn: world.remote.read(file)?.includes(own) }).toEqual({
    outcome,
    hasOwn: outcome === 'pushed',
  });
});

test.each([
  ['a worktree', 'git worktree add -q work -b agent'],
  ['a clone', 'git clone -q . work'],
])('the gitlink of %s inside the workspace does not land', async (_name, make) => {
  const world = await freshWorld();

  const { warnings } = await world.run({ run: `${make}; ${append('a')}; ${commit('Agent')}` });

  expect(world.remote.files()).toEqual(['README.md', 'rows.jsonl']);
  expect(warnings).toContainEqual(expect.stringMatching(/^work .*\.gitmodules does not name/));
});

test('an archive that is packed again lands with its checksum', async () => {
  const world = await freshWorld({ source: 'a' });
  const pack = (year: number) => `touch -t ${year}01010000 source; gzip -c source > data.gz; sha256sum data.gz > SUMS`;

  for (const year of [2020, 2021]) await world.run({ run: pack(year) });

  expect(world.remote.git('log', '--format=%s', 'main', '--', 'data.gz').split('\n')).toHaveLength(2);
});

test.each(['img [1].png', '!x.png'])('the line that lets %s change its format works as it is printed', async (path) => {
  const { errors } = await replace({ [path]: PNG }, { [path]: PDF });
  const line = /add `(.*)` to .gitattributes/.exec(errors[0])?.[1] ?? '';

  const { world } = await replace({ [path]: PNG, '.gitattributes': line }, { [path]: PDF });

  expect(world.remote.read(path)).toBe(PDF);
});
