import { getOctokit } from '@actions/github';
import { defaults as runnerDefaults } from '@actions/github/lib/utils';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import { machineSettings } from '../system/environment.js';
import { networkTimeoutMs, request } from '../system/http/request.js';
import { formatDuration, MINUTE, SECOND } from '../system/time/duration.js';

export type Client = Pick<Octokit, 'rest' | 'paginate' | 'graphql'>;

interface ClientOptions {
  baseUrl: string;
  token: string;
  inActions: boolean;
  /** Asked before each request, since `Api.limitWaits` may be called after the client was made. */
  waitLimitMs: () => number | undefined;
}

/** Inside Actions the client is that of `@actions/github`. In a terminal it is that of `@octokit/rest`. */
export function createClient({ baseUrl, token, inActions, waitLimitMs }: ClientOptions): Client {
  const waitOnce = (seconds: number, _request: unknown, _client: unknown, retries: number): boolean =>
    seconds * SECOND <= (waitLimitMs() ?? MINUTE) && retries === 0;
  const silent = (): void => {};
  const options = {
    baseUrl,
    userAgent: 'holdfast',
    request: { fetch: withTimeLimit(inActions ? runnerFetch(baseUrl) : request, waitLimitMs) },
    retry: { retries: 2, retryAfterBaseValue: 500 },
    throttle: { onRateLimit: waitOnce, onSecondaryRateLimit: waitOnce },
    // Callers report each failure themselves, with a remedy.
    log: { debug: silent, info: silent, warn: silent, error: silent },
  };
  const octokit = inActions
    ? getOctokit(token, options, retry, throttling)
    : new (Octokit.plugin(retry, throttling))({ ...options, auth: token });
  // The retry plugin counts retries in an object that all requests share, so each request would wait longer than the
  // last.
  octokit.hook.before('request', (call) => {
    if (waitLimitMs()) Object.assign(call, { request: { ...call.request } });
  });
  return octokit;
}

/**
 * The `fetch` of `@actions/github` follows the runner's proxy settings. It is used only with a proxy, because it is
 * slow to load, and only if the proxy's address has a scheme, because it ignores an address such as `proxy:3128`.
 */
function runnerFetch(baseUrl: string): typeof fetch {
  const proxy = machineSettings()[baseUrl.startsWith('https:') ? 'https_proxy' : 'http_proxy'];
  return proxy?.includes('://') ? runnerDefaults.request?.fetch : request;
}

/** Under a wait limit, the first request that times out makes every later request fail at once. */
function withTimeLimit(send: typeof fetch, waitLimitMs: ClientOptions['waitLimitMs']): typeof fetch {
  let timedOut: Error | undefined;
  return async (url, init) => {
    if (timedOut) throw timedOut;
    const limitMs = Math.min(networkTimeoutMs(), waitLimitMs() ?? Infinity);
    return send(url, { ...init, signal: init?.signal ?? AbortSignal.timeout(limitMs) }).catch((error: Error) => {
      if (waitLimitMs() && error.name === 'TimeoutError')
        timedOut = new Error(`nothing came in ${formatDuration(limitMs)}`);
      throw timedOut ?? error;
    });
  };
}
