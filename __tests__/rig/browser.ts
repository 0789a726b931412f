import { execFileSync } from 'node:child_process';
import { afterAll, beforeAll } from '@jest/globals';
import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core';
import type { World } from './world.js';

export const PHONE = { viewport: { width: 320, height: 640 }, isMobile: true, hasTouch: true };

let browser: Browser;

beforeAll(async () => {
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
  browser = await chromium.launch({ executablePath });
});

afterAll(() => browser?.close());

export const blankPage = () => browser.newPage();

/** Serves a page on loopback, and opens it in Chromium. */
export async function visit(world: World, body: string | undefined, options: BrowserContextOptions = {}) {
  const { url } = await world.serve(() => ({ headers: { 'content-type': 'text/html' }, body }));
  const page = await browser.newPage(options);
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url().replace(url, '')));
  await page.goto(url);
  return { page, requests };
}
