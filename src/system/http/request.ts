import { machineSettings } from '../environment.js';
import { UsageError } from '../messages/index.js';

let client: Promise<typeof fetch> | undefined;

/** `fetch`, but it follows `http_proxy`, `https_proxy` and `no_proxy`, which Node's own ignores. */
export async function request(url: string | URL | Request, init?: RequestInit): Promise<Response> {
  client ??= createClient();
  return (await client)(url, init);
}

async function createClient(): Promise<typeof fetch> {
  const [httpProxy, httpsProxy] = (['http_proxy', 'https_proxy'] as const).map(proxyIn);
  // Loading undici takes as long as the rest of a short run.
  if (!httpProxy && !httpsProxy) return fetch;
  const undici = await import('undici');
  // Most proxies open a tunnel only for HTTPS.
  const dispatcher = new undici.EnvHttpProxyAgent({ httpProxy, httpsProxy, proxyTunnel: false });
  const send = undici.fetch as unknown as typeof fetch;
  return (url, init) => send(url, { ...init, dispatcher } as unknown as RequestInit);
}

/** Git and curl read the same variables, and let them leave out the scheme. */
function proxyIn(variable: 'http_proxy' | 'https_proxy'): string | undefined {
  const value = machineSettings()[variable];
  if (!value) return undefined;
  const address = value.includes('://') ? value : `http://${value}`;
  if (URL.canParse(address)) return address;
  // The value is not shown, since it may hold a password.
  throw new UsageError(`The variable ${variable} is not an address.`, 'Expected one such as http://proxy:3128.');
}
