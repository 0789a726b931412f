// The page as its owner uses it. How it looks, and that it is safe, is in status-page.test.ts.
import { describe, expect, test } from '@jest/globals';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { story } from '../effects/scenarios.js';
import {
  ADMIN_FORM,
  abandoned,
  check,
  config,
  effects,
  failed,
  hoursAgo,
  jsonLines,
  ledger,
  scheduled,
  succeeded,
} from '../health/seeds.js';
import { PHONE, visit } from '../rig/browser.js';
import { freshWorld } from '../rig/fresh.js';
import type { World } from '../rig/world.js';

const HOURLY = '0 * * * *';

async function publish(world: World, options?: BrowserContextOptions, env = {}) {
  const laptop = await world.laptop();
  const token = { GH_TOKEN: world.token, ...env };
  const { code, stdout } = await laptop.cli(['status', '--html', 'site'], { env: token });
  expect(code).toBe(0);
  const { page } = await visit(world, laptop.read('site/index.html'), options);
  const cli = (line: string) => laptop.cli(['admin', line], { env: token });
  return { page, stdout, laptop, cli, badge: laptop.read('site/badge.svg'), checked: () => check(laptop, [], token) };
}

const card = (page: Page, hasText: string) => page.locator('article', { hasText });
const threeFailures = (job: string) => ledger(...[3, 2, 1].map((hours) => failed(job, hours, { run: `70${hours}` })));

test('a failing job, a doubt and a disabled workflow each lead somewhere, and troubled jobs come first', async () => {
  const world = await freshWorld({ ...ADMIN_FORM, ...threeFailures('scrape'), ...effects('once', 2, abandoned('a')) });
  world.remote.commit({
    ...scheduled(world, 'archive', HOURLY, [[1, 'success']]),
    ...scheduled(world, 'post', HOURLY, [[1, 'success']], 'disabled_inactivity'),
    ...scheduled(world, 'scrape', HOURLY, [[4, 'success']]),
  });

  const { page, stdout } = await publish(world);

  const linksOn = async (text: string) =>
    (
      await card(page, text)
        .getByRole('link')
        .evaluateAll((all) => all.map((link) => link.getAttribute('href')))
    ).map((url) => url?.replace(`${world.serverUrl}/acme/data/actions/`, ''));
  expect(await linksOn('in a row')).toEqual(['runs/701', 'workflows/scrape.yml']);
  expect(await linksOn('in doubt')).toEqual(['runs/900', 'workflows/post.yml', 'workflows/admin.yml']);
  expect(await linksOn('is disabled')).toEqual(['workflows/post.yml']);
  expect([await page.title(), await page.locator('h1').innerText()]).toEqual([
    '3 alerts · acme/data',
    '3 alerts acme/data',
  ]);
  expect(await page.locator('.jobs h3').allInnerTexts()).toEqual(['post', 'scrape', 'archive']);
  expect(stdout).toMatch(/^3 alerts: .*\npost .*\nscrape .*\narchive /s);
});

test('when a job last produced, how much, and each day, can be read by touch and by keyboard', async () => {
  const world = await freshWorld(ledger(succeeded('post', 96, { sent: 5000 }), succeeded('post', 48, { sent: 1 })));
  const day = (hours: number) => hoursAgo(hours).slice(0, 10);

  const { page } = await publish(world, PHONE);

  const chart = page.locator('figure', { hasText: 'post: sent' });
  expect(await chart.locator('figcaption').innerText()).toContain(`last: 1 on ${day(48)}`);
  expect((await chart.locator('.bars i').last().boundingBox())?.height).toBeGreaterThanOrEqual(3);
  const row = chart.getByRole('row', { name: `${day(96)} 5000` });
  await chart.locator('summary').tap();
  expect(await row.isVisible()).toBe(true);
  await chart.locator('summary').press('Enter');
  expect(await row.isVisible()).toBe(false);
});

test('reported versions are shown with when they changed, in `status` too', async () => {
  const rows = [
    succeeded('post', 90, { agent: '2.1.3' }),
    succeeded('post', 50, { agent: '2.1.4' }),
    succeeded('post', 1, { agent: '2.1.4', sent: 1 }),
  ];
  const world = await freshWorld(ledger(...rows));

  const { page, stdout } = await publish(world);

  const told = `agent 2.1.4, since ${rows[1].timestamp.slice(0, 16).replace('T', ' ')} UTC (was 2.1.3)`;
  for (const text of [await page.locator('.jobs').innerText(), stdout]) expect(text).toContain(told);
});

test.each([
  ['no jobs', 'No workflow uses Holdfast', () => ADMIN_FORM],
  [
    'no run yet',
    'Nothing shows that post has run',
    (world: World) => {
      const files = { ...scheduled(world, 'post', HOURLY, []), ...scheduled(world, 'watch', HOURLY, [[1, 'success']]) };
      world.api.workflows[0].createdAt = hoursAgo(1);
      return files;
    },
  ],
])('with %s the badge is neutral, and the page says why and what to do', async (status, reason, seed) => {
  const world = await freshWorld();
  world.remote.commit(seed(world));

  const { page, badge } = await publish(world);

  expect(badge).toMatch(new RegExp(`${status}.*#59636e|#59636e.*${status}`, 's'));
  expect(await page.locator('body > header').innerText()).toMatch(new RegExp(`${reason}.*holdfast init`));
  expect(await page.content()).not.toMatch(/healthy/i);
});

test('a repository with no commit has a neutral page too', async () => {
  const world = await freshWorld();
  const laptop = await world.laptop();

  await laptop.sh('git init -q empty; cd empty; holdfast status --html site');

  const { page } = await visit(world, laptop.read('empty/site/index.html'));
  expect(await page.locator('body > header').innerText()).toMatch(/^No jobs.*holdfast init/s);
});

test('the page, the badge and `check` agree, before and after a failing job is retired as its card advises', async () => {
  const world = await freshWorld(threeFailures('old'));
  const before = await publish(world);
  expect([await before.page.title(), (await before.checked()).code]).toEqual(['1 alert · acme/data', 1]);

  world.remote.commit(config({ 'skip-checks': [await card(before.page, 'old').locator('code').first().innerText()] }));
  const { page, badge, checked } = await publish(world);

  expect([await page.title(), (await checked()).code]).toEqual(['Healthy · acme/data', 0]);
  expect(badge).toContain('healthy');
  expect(await page.locator('.alert').count()).toBe(0);
});

describe('failures that the ledger does not have', () => {
  test('are counted from GitHub, and those that it has are counted once', async () => {
    const world = await freshWorld();
    const runs = [5, 3, 2, 1].map((hours): [number, string] => [hours, 'failure']);
    world.remote.commit({ ...scheduled(world, 'post', HOURLY, [...runs, [4, 'success']]) });
    const unrecorded = await publish(world);
    expect(await card(unrecorded.page, 'The last 3 runs of post failed').count()).toBe(1);
    expect((await unrecorded.checked()).levels['failures:post']).toBe('warn');

    world.remote.commit(ledger(failed('post', 5, { run: '1' }), succeeded('post', 4)));
    const text = await (await publish(world)).page.locator('main').innerText();

    expect(text).toMatch(/4 failures in 7d.*run 1\s*unrecorded 3/s);
  });

  test.each([
    [
      'the ledger has a broken line',
      { '.holdfast/ledger/post/2026-01.jsonl': '{"job":\n' },
      {},
      'Cannot tell for post',
    ],
    ['GitHub cannot be asked', {}, { GH_TOKEN: '' }, 'never reached the ledger are not counted'],
  ])('are not said to be none when %s', async (_name, files, env, words) => {
    const world = await freshWorld(files);
    world.remote.commit(scheduled(world, 'post', HOURLY, [[1, 'success']]));

    const text = await (await publish(world, {}, env)).page.locator('main').innerText();

    expect(text).toContain(words);
    expect(text).not.toMatch(/None\.|OK\s*0 failures/);
  });
});

describe('a queue that lags', () => {
  async function lagging(more: object = {}) {
    const world = await freshWorld();
    const rows = ['a', 'b'].map((id, index) => ({ id, at: hoursAgo(120 - 24 * index) }));
    const queues = { posts: { file: 'posts.jsonl', 'not-before': 'at', ...more } };
    world.remote.commit(
      { ...config({ queues }), 'posts.jsonl': jsonLines(rows), ...ledger(succeeded('post', 1)) },
      { date: hoursAgo(200) },
    );
    return world;
  }
  const inDays = (lag: string) => Number.parseFloat(lag) / (lag.endsWith('h') ? 24 : 1);
  const lagByDay = (page: Page) => page.locator('figure', { hasText: 'posts' }).locator('td').allTextContents();

  test("keeps its past when a row is resolved, and when the card's `realign` is followed", async () => {
    const world = await lagging({ slots: ['09:00'] });
    const first = await publish(world);
    const [today, ...past] = await lagByDay(first.page);
    expect([today, past[0], past[1]]).toEqual([
      '5d',
      expect.stringMatching(/^[45].*d$/),
      expect.stringMatching(/^[34].*d$/),
    ]);
    expect(await card(first.page, 'late').innerText()).toContain('is 5d late');

    for (const line of ['queue resolve posts a --as sent', await first.page.locator('pre').innerText()]) {
      expect((await first.cli(line)).code).toBe(0);
      const days = (await lagByDay((await publish(world)).page)).slice(1);
      expect(days.map(inDays)).toEqual(past.map((lag) => expect.closeTo(inDays(lag), 0.8)));
    }
    expect((await lagByDay((await publish(world)).page))[0]).toBe('0h');
  });

  test.each([{}, { slots: ['09:00'], fresh: { field: 'at', within: '5.001d' }, 'per-day': 1 }])(
    'is not told to realign where that would be refused: %j',
    async (settings) => {
      const { page, cli } = await publish(await lagging(settings));

      expect((await cli('queue realign posts')).code).not.toBe(0);
      expect(await card(page, 'late').innerText()).not.toContain('realign');
    },
  );
});

test.each([
  [{ status: 403, body: { message: 'Resource not accessible by integration' } }, /answered 403.*Grant actions: read/s],
  [
    { status: 403, headers: { 'retry-after': '55' }, body: { message: 'You have exceeded a secondary rate limit' } },
    /secondary rate limit.*lifts the rate limit/s,
  ],
  [{ status: 500, body: { message: 'Server Error' } }, /answered 500.*githubstatus/s],
  [undefined, /did not answer \(nothing came in 10s\).*githubstatus/s],
])(
  'an API that answers %j makes one card with the cause, and is not asked again for each workflow',
  async (reply, cause) => {
    const world = await freshWorld();
    const names = Array.from({ length: 13 }, (_none, index) => `job${index}`);
    world.remote.commit(Object.assign({}, ...names.map((name) => scheduled(world, name, HOURLY, [[1, 'success']]))));
    world.api.onCall = ({ path }) => (path.includes('/actions/') ? (reply ?? new Promise(() => {})) : undefined);

    const { page } = await publish(world);

    expect(await page.locator('article').allInnerTexts()).toEqual([expect.stringMatching(cause)]);
    expect(world.api.calls.length).toBeLessThanOrEqual(7);
  },
);

test.each(['one tap', 'the keyboard'])(
  'each choice is a whole line that %s selects, and works in a shell',
  async (by) => {
    const ids = ['two  spaces', "a `tick`'s", 'new\nline'];
    const world = await freshWorld(effects('once', 2, ...ids.map(abandoned)));
    const { page, laptop } = await publish(world, by === 'one tap' ? PHONE : {});

    for (const choice of await page.locator('pre', { hasText: '--as sent' }).all()) {
      if (by === 'one tap') await choice.click();
      else while (!(await choice.evaluate((line) => line.matches(':focus + pre')))) await page.keyboard.press('Tab');
      const copied: string = await page.evaluate('getSelection().toString()');
      expect(await laptop.sh(copied)).toMatchObject({ code: 0 });
    }

    expect(story(world, 'once').slice(3)).toEqual(ids.map((id) => `sent ${id}`));
    expect(await card(page, 'in doubt').locator('ul').innerText()).toContain("a `tick`'s is in doubt");
  },
);

test('a run that failed and then could not push counts once, and every time is in the configured zone', async () => {
  const once = (hours: number) => [
    failed('post', hours, { stage: 'fetch' }),
    failed('post', hours, { id: `post-${hours}-push`, stage: 'push' }),
  ];
  const rows = [3, 2, 1].flatMap(once);
  const world = await freshWorld({ ...config({ timezone: 'Asia/Tokyo' }), ...ledger(...rows) });

  const { page, cli } = await publish(world);

  const text = await page.locator('body').innerText();
  expect(text).toMatch(/failed 3 times.*3 failures in 7d.*fetch 3/s);
  expect(text).not.toMatch(/push|UTC|GMT/);
  const inTokyo = new Date(Date.parse(rows[0].timestamp) + 9 * 3_600_000).toISOString().slice(0, 16);
  expect(text).toContain(`since ${inTokyo.replace('T', ' ')} Asia/Tokyo`);
  expect((await cli('ledger')).stdout).toMatch(/^3 failures/);
});

test.each([
  ['', 'is empty'],
  ['README.md', 'is a file'],
  ['README.md/site', 'lies under one'],
])('--html %j exits 2 with the cause', async (folder, cause) => {
  const laptop = await (await freshWorld()).laptop();

  expect(await laptop.cli(['status', '--html', folder])).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
