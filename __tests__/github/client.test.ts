import { rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { freshWorld } from '../rig/fresh.js';

/** The API needs a name, because `@actions/github` never sends a call for 127.0.0.1 to a proxy. */
const API_HOST = 'api.localhost';

const closers: (() => void)[] = [];
afterEach(() => {
  for (const close of closers.splice(0)) close();
});

/** A job whose runner has a proxy. The proxy opens tunnels only, and only to the rig. Git goes around it. */
async function jobBehindProxy({ exempt = '' } = {}) {
  const world = await freshWorld();
  const { port } = new URL(world.apiUrl);
  const tunnels: { to?: string; password?: string }[] = [];
  const proxy = createServer((_request, response) => response.writeHead(405).end());
  proxy.on('connect', ({ url, headers }, socket) => {
    tunnels.push({ to: url, password: headers['proxy-authorization'] });
    const api = connect(Number(port), '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'));
    socket.on('error', () => api.destroy()).pipe(api);
    api.on('error', () => socket.destroy()).pipe(socket);
  });
  await new Promise<void>((resolve) => proxy.listen(0, '127.0.0.1', resolve));
  closers.push(() => proxy.close());

  const job = await world.job();
  Object.assign(job.env, {
    NODE_OPTIONS: `--require "${join(process.cwd(), '__tests__/github/loopback-names.cjs')}"`,
    GITHUB_API_URL: `http://${API_HOST}:${port}/api`,
    http_proxy: `http://mona:sesame@127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    no_proxy: `github.localhost,${exempt}`,
  });
  return { world, job, tunnels, apiAddress: `${API_HOST}:${port}` };
}

test("inside Actions, every call to the API goes through the runner's proxy", async () => {
  const { world, job, tunnels, apiAddress } = await jobBehindProxy();

  await job.step({ run: 'exit 1' });

  expect(world.api.issues).toHaveLength(1);
  // The toolkit keeps no connection alive, so each call has a tunnel of its own.
  expect(tunnels).toEqual(world.api.calls.map(() => ({ to: apiAddress, password: `Basic ${btoa('mona:sesame')}` })));
});

test('an API that `no_proxy` lists is reached directly', async () => {
  const { world, job, tunnels } = await jobBehindProxy({ exempt: API_HOST });

  await job.step({ run: 'exit 1' });

  expect({ issues: world.api.issues.length, tunnels }).toEqual({ issues: 1, tunnels: [] });
});

test('a call through the proxy keeps its time limit', async () => {
  const { world, job, tunnels } = await jobBehindProxy();
  world.api.onCall = () => new Promise(() => {});

  const { log } = await job.step({ run: 'true', 'alert-issue': 'false' }, { env: { HOLDFAST_NETWORK_TIMEOUT: '2s' } });

  expect(tunnels).not.toEqual([]);
  expect(log).toContain('aborted due to timeout');
});

test.each<[string, (file: string) => void]>([
  ['is not JSON', (file) => writeFileSync(file, '{')],
  ['is missing', (file) => rmSync(file)],
])('the client works, and prints nothing, when the event file %s', async (_name, damage) => {
  const world = await freshWorld();
  const job = await world.job();
  damage(job.env.GITHUB_EVENT_PATH as string);

  const { log } = await job.step({ run: 'exit 1' });

  expect(world.api.issues).toHaveLength(1);
  expect(log).not.toContain('GITHUB_EVENT_PATH');
});
