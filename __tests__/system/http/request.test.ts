import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';

/** A site, and a proxy that answers in its place. */
async function behindProxy() {
  const world = await freshWorld();
  const site = await world.serve(() => ({ body: 'direct' }));
  const proxy = await world.serve(() => ({ body: 'proxied' }));
  const laptop = await world.laptop();
  const fetch = (env: Record<string, string>, url = site.url) => laptop.cli(['fetch', url, '--retries', '0'], { env });
  return { world, site, proxy, fetch };
}

test.each<[string, (proxy: string) => Record<string, string>, string]>([
  ['http_proxy', (proxy) => ({ http_proxy: proxy }), 'proxied'],
  ['HTTP_PROXY', (proxy) => ({ http_proxy: '', HTTP_PROXY: proxy }), 'proxied'],
  ['a proxy without a scheme', (proxy) => ({ http_proxy: new URL(proxy).host }), 'proxied'],
  ['no_proxy', (proxy) => ({ http_proxy: proxy, no_proxy: 'localhost,127.0.0.1' }), 'direct'],
  ['https_proxy only for HTTPS', (proxy) => ({ https_proxy: proxy }), 'direct'],
])('`fetch` follows %s', async (_what, env, stdout) => {
  const { proxy, fetch } = await behindProxy();

  expect(await fetch(env(proxy.url))).toMatchObject({ code: 0, stdout });
});

test("HTTPS asks the proxy for a tunnel, with the proxy's password", async () => {
  const { site, fetch } = await behindProxy();
  const asked: unknown[] = [];
  const proxy = createServer().on('connect', ({ url, headers }, socket) => {
    asked.push([url, headers['proxy-authorization']]);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  await new Promise<void>((resolve) => proxy.listen(0, '127.0.0.1', resolve));
  const https_proxy = `http://mona:sesame@127.0.0.1:${(proxy.address() as AddressInfo).port}`;

  const { code, stderr } = await fetch({ https_proxy }, site.url.replace('http', 'https')).finally(() => proxy.close());

  expect([code, asked]).toEqual([1, [[new URL(site.url).host, `Basic ${btoa('mona:sesame')}`]]]);
  expect(stderr).toContain('403');
  expect(stderr).not.toContain('sesame');
});

test('a proxy that is no address is named, and not shown', async () => {
  const { fetch } = await behindProxy();

  const { code, stderr } = await fetch({ http_proxy: 'http://mona:sesame@' });

  expect([code, stderr]).toEqual([2, expect.stringContaining('http_proxy is not an address')]);
  expect(stderr).not.toContain('sesame');
});

test('webhooks, heartbeats and the API go through a proxy that has no scheme', async () => {
  const { world, site, proxy } = await behindProxy();
  const job = await world.job();
  Object.assign(job.env, { http_proxy: new URL(proxy.url).host, no_proxy: 'github.localhost' });

  await job.step({ run: 'exit 1', 'alert-webhook': `${site.url}/hook`, 'heartbeat-url': `${site.url}/ping` });

  expect([site.received, world.api.calls]).toEqual([[], []]);
  expect(proxy.received.map(({ path }) => path)).toEqual(
    expect.arrayContaining(['/hook', '/ping/start', '/api/repos/acme/data/issues']),
  );
});

test('in a terminal, calls to the API go through the proxy', async () => {
  const { world, proxy } = await behindProxy();
  const laptop = await world.laptop();

  await laptop.cli(['doctor'], { env: { GH_TOKEN: world.token, http_proxy: proxy.url, no_proxy: 'github.localhost' } });

  expect(world.api.calls).toEqual([]);
  expect(proxy.received.map(({ path }) => path)).toContain('/api/repos/acme/data');
});
