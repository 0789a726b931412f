import { afterAll, beforeAll, expect, test } from '@jest/globals';
import type { BrowserContextOptions } from 'playwright-core';
import { config, failed, hoursAgo, jsonLines, ledger, scheduled, succeeded } from '../health/seeds.js';
import { visit as open, PHONE } from '../rig/browser.js';
import { type Clone, startWorld, type World } from '../rig/world.js';

const MARKUP = '"><img src=x onerror=alert(1)></style><script>alert(2)</script>';
const UNBROKEN = 'w'.repeat(80);

let world: World;
let laptop: Clone;

beforeAll(async () => {
  world = await startWorld();
  world.remote.commit({
    ...config({ queues: { posts: { file: 'posts.jsonl', 'not-before': 'at' } } }),
    'posts.jsonl': jsonLines([{ id: `${MARKUP} \`${UNBROKEN}\``, at: hoursAgo(77) }]),
    ...ledger(
      succeeded('post', 0, { sent: 5, [MARKUP]: 1 }),
      failed('post', 30, { stage: MARKUP }),
      failed(UNBROKEN, 1, { stage: UNBROKEN }),
    ),
    ...scheduled(world, 'post', '0 * * * *', [[1, 'success']]),
  });
  laptop = await world.laptop();
  await laptop.cli(['status', '--html', 'site'], { env: { GH_TOKEN: world.token } });
});

afterAll(() => world.close());

const visit = (options?: BrowserContextOptions) => open(world, laptop.read('site/index.html'), options);

test('what needs attention comes first, then the charts, and the badge agrees', async () => {
  const { page } = await visit();

  expect(await page.locator('h2').allTextContents()).toEqual(
    ['Needs attention', 'Jobs', 'Failures', 'Output', 'Queue lag'].map((words) => expect.stringContaining(words)),
  );
  expect(await page.locator('article').count()).toBe(2);
  expect(await page.getByRole('img', { name: /^post: sent, by day: (0, ){29}5$/ }).count()).toBe(1);
  expect(await page.getByRole('img', { name: /^posts, by day: .*, 77h$/ }).count()).toBe(1);
  expect(laptop.read('site/badge.svg')).toContain('1 alert');
});

test('it loads nothing, and text from the data stays text', async () => {
  const { page, requests } = await visit();

  expect(requests).toEqual(['/']);
  expect(await page.locator('script, img, [onerror]').count()).toBe(0);
  expect(await page.locator('article').first().textContent()).toContain(MARKUP);
});

test('the badge carries its date', () => {
  expect(laptop.read('site/badge.svg')).toMatch(/holdfast, \d+ [A-Z][a-z]{2}/);
});

test('a phone need not scroll sideways', async () => {
  const { page } = await visit(PHONE);
  for (const summary of await page.locator('summary').all()) await summary.click();

  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
});

test.each(['light', 'dark'] as const)('it follows a %s setting', async (colorScheme) => {
  const { page } = await visit({ colorScheme });
  const brightness = async (property: string) =>
    Number(/\d+/.exec(await page.evaluate(`getComputedStyle(document.body).${property}`))?.[0]);

  const contrast = (await brightness('color')) - (await brightness('backgroundColor'));

  expect(colorScheme === 'dark' ? contrast : -contrast).toBeGreaterThan(180);
});
