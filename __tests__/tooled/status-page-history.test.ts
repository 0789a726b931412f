// What the page says of when each job ran, on a phone.
import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { failed, hoursAgo, ledger, scheduled, succeeded } from '../health/seeds.js';
import { blankPage, PHONE, visit } from '../rig/browser.js';
import { freshWorld } from '../rig/fresh.js';
import { HOUR } from '../rig/time.js';
import type { World } from '../rig/world.js';
import { evenings, freshJob, HOURLY, march, type ScheduledJob } from '../schedule/scenarios.js';

async function pageAt(job: ScheduledJob, when: string): Promise<Page> {
  const { laptop } = await job.cli(when, 'status', '--html', 'site');
  return (await visit(job.world, laptop.read('site/index.html'), PHONE)).page;
}

async function publish(world: World) {
  const laptop = await world.laptop();
  await laptop.cli(['status', '--html', 'site'], { env: { GH_TOKEN: world.token } });
  return { ...(await visit(world, laptop.read('site/index.html'), PHONE)), badge: laptop.read('site/badge.svg') };
}

const marksOn = (page: Page) =>
  page.locator('.strip a').evaluateAll((links) =>
    links.map((link) => ({
      label: link.getAttribute('aria-label'),
      shape: link.querySelector('.shape')?.textContent,
      leadsTo: link.getAttribute('href')?.split('/actions/')[1],
    })),
  );

test('each time of a daily job has a shape, words and a link that a finger can hit', async () => {
  const digest = await freshJob({ 'catch-up': '1d' });
  Object.assign(digest.world.api.workflows[0], { createdAt: new Date(march('2 12:00')) });
  await digest.fire('2 22:05');
  await digest.fire('4 03:00');
  await digest.fire('6 21:00', { event: 'workflow_dispatch' });
  await digest.fire('6 22:05', { fails: evenings(6) });

  const page = await pageAt(digest, '7 23:00');

  const marks = await marksOn(page);
  expect(marks).toMatchObject([
    { label: '2026-03-02: on time', leadsTo: 'runs/1001' },
    { label: '2026-03-03: 5 hours late', leadsTo: 'runs/1002' },
    { label: '2026-03-04: missed', leadsTo: 'workflows/digest.yml' },
    { label: '2026-03-05: made up, 23 hours late', leadsTo: 'runs/1003' },
    { label: '2026-03-06: failed', leadsTo: 'runs/1004' },
    { label: '2026-03-07: due' },
  ]);
  expect(new Set(marks.map(({ shape }) => shape)).size).toBe(marks.length);
  const { width = 0, height = 0 } = (await page.locator('.strip a').first().boundingBox()) ?? {};
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(24);
  expect(await page.locator('.jobs').innerText()).toMatch(/Every day at 22:00 \(UTC\).*2026-03-08 22:00 UTC.*26h ago/s);
});

test("a frequent job without `catch-up` has a mark a day, with counts, from GitHub's list of runs", async () => {
  const digest = await freshJob({}, [HOURLY]);
  const { api } = digest.world;
  for (let hour = 0; hour < 29 * 24; hour += 4) {
    const [createdAt, conclusion] = [new Date(march('1 00:05') + hour * HOUR), hour === 28 ? 'failure' : 'success'];
    api.runs.push({ id: hour + 1, workflowId: 1, event: 'schedule', status: 'completed', conclusion, createdAt });
  }

  const page = await pageAt(digest, '29 23:30');

  const marks = await marksOn(page);
  expect(marks).toHaveLength(30);
  expect(marks.slice(1, 3)).toMatchObject([
    { label: '2026-03-01: 6 on time, 18 missed' },
    { label: '2026-03-02: 5 on time, 18 missed, 1 failed', leadsTo: 'runs/29' },
  ]);
  expect(await page.locator('.strip a').nth(1).innerText()).toContain('6/24');
  for (const summary of await page.locator('summary').all()) await summary.tap();
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
});

test('every failed run is counted and can be reached, past a thousand, and after the job is well again', async () => {
  const world = await freshWorld(ledger(failed('poll', 200, { run: '77777' }), succeeded('poll', 190)));
  const failures = Array.from({ length: 1100 }, (_none, index): [number, string] => [2 + index / 12, 'failure']);
  world.remote.commit(scheduled(world, 'poll', '*/5 * * * *', [...failures, [1, 'success']]));

  const { page } = await publish(world);

  expect(await page.locator('.jobs').innerText()).toContain('1100 failures in 7d');
  await page.getByText('1101 failed runs in 30 days').tap();
  const oldest = page.locator('.runs a').last();
  expect({ isVisible: await oldest.isVisible(), url: await oldest.getAttribute('href') }).toEqual({
    isVisible: true,
    url: `${world.serverUrl}/acme/data/actions/runs/77777`,
  });
});

test("a watchdog's row says that it is red", async () => {
  const world = await freshWorld();
  const runs: [number, string][] = [1, 2].map((hours) => [hours, 'failure']);
  const [[path, text]] = Object.entries(scheduled(world, 'watchdog', HOURLY, [...runs, [3, 'success']]));
  world.remote.commit({ [path]: `${text}    with: { run: holdfast check }\n` });

  const { page } = await publish(world);

  expect(await page.locator('.jobs').innerText()).toMatch(/red 1h ago, as when a check alerts; 2 failures in 7d/);
  expect(await page.locator('.runs a').count()).toBe(2);
});

test('"last" is the last run\'s count, and a sum of fractions is exact', async () => {
  const world = await freshWorld(
    ledger(succeeded('agent', 0.002, { cost: 0.1 }), succeeded('agent', 0.001, { cost: 0.2 })),
  );

  const { page } = await publish(world);

  expect(await page.locator('figcaption').innerText()).toContain(
    `last: 0.2 on ${hoursAgo(0).slice(0, 10)} · peak: 0.3`,
  );
  expect(await page.content()).not.toContain('0.30000');
});

test.each([
  ['healthy', () => ledger(succeeded('post', 1))],
  ['1 warning', () => ledger(failed('post', 1))],
  ['1 alert', () => ledger(...[1, 2, 3].map((hours) => failed('post', hours)))],
  ['no jobs', () => ({})],
])('the badge that says %s has a contrast of 4.5 to 1', async (status, files) => {
  const { badge = '' } = await publish(await freshWorld(files()));
  const page = await blankPage();
  await page.setContent(badge);

  const fills = await page.locator('g > rect').evaluateAll((rects) => rects.map((rect) => getComputedStyle(rect).fill));

  const linear = (value: number) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const contrasts = fills
    .filter((fill) => fill.startsWith('rgb'))
    .map((fill) => {
      const [red, green, blue] = (fill.match(/\d+/g) ?? []).map(Number).map(linear);
      return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
    });
  expect({ badge, amount: contrasts.length }).toEqual({ badge: expect.stringContaining(status), amount: 2 });
  expect(Math.min(...contrasts)).toBeGreaterThanOrEqual(4.5);
});
