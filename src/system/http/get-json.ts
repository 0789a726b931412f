import { once } from 'node:events';
import { get as getPlain, type IncomingMessage } from 'node:http';
import { get as getSecure } from 'node:https';
import { json } from 'node:stream/consumers';
import { networkTimeoutMs } from '../../config/values.js';
import { machineSettings } from '../environment.js';
import { SECOND } from '../time/duration.js';

const LONGEST_WAIT_MS = 5 * SECOND;

/** One quick try, without `fetch`. Undefined unless it is answered with a 200, and where there is a proxy to follow. */
export async function getJson<T>(url: string, headers: Record<string, string>): Promise<T | undefined> {
  const { http_proxy, https_proxy } = machineSettings();
  if (http_proxy || https_proxy) return undefined;
  const get = url.startsWith('https:') ? getSecure : getPlain;
  const signal = AbortSignal.timeout(Math.min(LONGEST_WAIT_MS, networkTimeoutMs()));
  // An error after the reply has begun comes to whoever reads that.
  const sent = get(url, { headers, signal, agent: false }).on('error', () => {});
  const [reply] = (await once(sent, 'response')) as [IncomingMessage];
  if (reply.statusCode === 200) return (await json(reply)) as T;
  sent.destroy();
  return undefined;
}
