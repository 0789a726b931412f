import { expect, test } from '@jest/globals';
import { type ActOptions, runWorkflow } from '../rig/act/act.js';
import { expectExit } from '../rig/act/expect-exit.js';
import { freshWorld } from '../rig/fresh.js';
import { blocksOf } from '../rig/manual.js';
import type { Files } from '../rig/world.js';
import { CHECK_JSONSCHEMA } from './recipe-scripts.js';
import { recipe, SCRAPING_PAGE } from './recipes.js';

/** `scrape` runs the recipe against a source that gives that reply, and returns the log. */
async function adopted(heading: string, files: Files = {}) {
  const world = await freshWorld(files);
  let body = '';
  const source = await world.serve(() => ({ body }));
  const scrape = async (reply: unknown, code: number, options: ActOptions = {}) => {
    body = JSON.stringify(reply);
    return expectExit(
      code,
      await runWorkflow(world, recipe(heading), { vars: { SOURCE_URL: source.url }, ...options }),
    );
  };
  return { world, scrape };
}

const fires = (...ids: number[]) => ids.map((id) => ({ id, acres: 5 }));

test('a snapshot lands unless it breaks the schema or loses most of its rows', async () => {
  const heading = 'A schema, and a comparison with the last version';
  const [schema = ''] = blocksOf(SCRAPING_PAGE, 'json').get(heading) ?? [];
  const { world, scrape } = await adopted(heading, { 'fires.schema.json': schema });
  const options = { standIns: CHECK_JSONSCHEMA };

  await scrape(fires(1, 2, 3), 0, options);
  await scrape([...fires(1, 2, 3), { id: 4 }], 1, options);
  expect(await scrape(fires(1), 1, options)).toContain('It had 3 rows, and has 1.');

  expect(world.remote.read('fires.json')).toBe(JSON.stringify(fires(1, 2, 3)));
  expect(world.remote.rows('.holdfast/ledger')).toMatchObject([{ stage: 'validate' }, { stage: 'validate' }]);
});

test('a reply that differs only in its stamps and its order commits nothing', async () => {
  const heading = 'Only real changes';
  const { world, scrape } = await adopted(heading, { '.github/holdfast.yml': recipe(heading, 1) });

  await scrape({ generatedAt: 1, requestId: 'a', fires: fires(1, 2) }, 0);
  await scrape({ fires: fires(2, 1), generatedAt: 2, requestId: 'b' }, 0);
  await scrape({ generatedAt: 3, requestId: 'c', fires: fires(1, 2, 3) }, 0);

  expect(world.remote.git('log', '--format=%b', '-3').match(/.+/g)).toEqual([
    'fires.json: 1 added',
    'fires.json: 2 added',
  ]);
  expect(world.api.issues).toEqual([]);
});

test('a commit is called after its day', async () => {
  const { world, scrape } = await adopted('A dated message');

  await scrape({ EUR: 1 }, 0);

  expect(world.remote.subjects()[0]).toMatch(/^Rates of \d{4}-\d\d-\d\d$/);
});

test('the channel hears of each change once, of a change back too', async () => {
  const { world, scrape } = await adopted('A chat message for each change');
  const chat = await world.serve();

  for (const ids of [[1], [1], [1, 2], [1]]) await scrape(fires(...ids), 0, { secrets: { CHAT_WEBHOOK: chat.url } });

  expect(chat.received.map(({ body }) => JSON.parse(body).text)).toEqual(
    ['1 added', '1 added', '1 removed'].map((text) => `fires.json: ${text}`),
  );
});
