import { once } from 'node:events';
import { get as getPlain, type IncomingMessage } from 'node:http';
import { get as getSecure } from 'node:https';
import { json } from 'node:stream/consumers';
import { machineSettings } from '../environment.js';
import { UsageError } from '../messages/index.js';
import { DAY, DURATION_PATTERN, parseDuration, SECOND } from '../time/duration.js';

let client: Promise<typeof fetch> | undefined;

/** How long a network call may make no progress. */
export function networkTimeoutMs(): number {
  const text = machineSettings().networkTimeout;
  if (!text) return 45 * SECOND;
  const ms = DURATION_PATTERN.test(text) ? parseDuration(text) : 0;
  // Node's timers overflow after 24 days.
  if (ms > 0 && ms <= 24 * DAY) return ms;
  const remedy = 'Expected a duration such as 90s, above 0s and up to 24d.';
  throw new UsageError(`HOLDFAST_NETWORK_TIMEOUT is ${JSON.stringify(text)}.`, remedy);
}

/** Like `fetch`, but follows `http_proxy`, `https_proxy` and `no_proxy`, which Node's `fetch` ignores. */
export async function request(url: string | URL | Request, init?: RequestInit): Promise<Response> {
  client ??= createClient();
  return (await client)(url, init);
}

/**
 * Tries once to get JSON with `node:http`, which loads much faster than `fetch`. Returns undefined if a proxy is set or
 * the status is not 200, so that the caller can repeat the request with a full client.
 */
export async function tryGetJson<T>(url: string, headers: Record<string, string>): Promise<T | undefined> {
  if (readProxies().some(Boolean)) return undefined;
  const get = url.startsWith('https:') ? getSecure : getPlain;
  const signal = AbortSignal.timeout(Math.min(5 * SECOND, networkTimeoutMs()));
  // An error after the headers also rejects `json(reply)`. Without a listener here it would end the process.
  const sent = get(url, { headers, signal, agent: false }).on('error', () => {});
  const [reply] = (await once(sent, 'response')) as [IncomingMessage];
  if (reply.statusCode === 200) return (await json(reply)) as T;
  sent.destroy();
  return undefined;
}

/** The proxies for HTTP and for HTTPS. Git and curl read the same variables, and accept a value without a scheme. */
export function readProxies(): (string | undefined)[] {
  return (['http_proxy', 'https_proxy'] as const).map((variable) => {
    const value = machineSettings()[variable];
    if (!value) return undefined;
    const address = value.includes('://') ? value : `http://${value}`;
    if (URL.canParse(address)) return address;
    // The message leaves the value out, since it may hold a password.
    throw new UsageError(`The variable ${variable} is not an address.`, 'Expected a URL such as http://proxy:3128.');
  });
}

async function createClient(): Promise<typeof fetch> {
  const [httpProxy, httpsProxy] = readProxies();
  // Loading undici takes as long as the rest of a short run, so it is loaded only for a proxy.
  if (!httpProxy && !httpsProxy) return fetch;
  const undici = await import('undici');
  // Most proxies open a tunnel only for HTTPS.
  const dispatcher = new undici.EnvHttpProxyAgent({ httpProxy, httpsProxy, proxyTunnel: false });
  const send = undici.fetch as unknown as typeof fetch;
  return (url, init) => send(url, { ...init, dispatcher } as unknown as RequestInit);
}
