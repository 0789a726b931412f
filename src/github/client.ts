import { setFlagsFromString } from 'node:v8';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import { networkTimeoutMs } from '../config/values.js';
import { request } from '../system/http/request.js';
import { formatDuration, MINUTE, SECOND } from '../system/time/duration.js';

const RETRIES = 2;

export async function connect(baseUrl: string, auth: string, patienceMs: () => number | undefined): Promise<Octokit> {
  if (process.version.startsWith('v20.')) leaveFetchUnoptimised();
  const waitOnce = (seconds: number, _request: unknown, _client: unknown, retries: number): boolean =>
    seconds * SECOND <= (patienceMs() ?? MINUTE) && retries === 0;
  const silent = (): void => {};
  let silence: Error | undefined;
  const withDeadline: typeof fetch = async (url, init) => {
    if (silence) throw silence;
    const limitMs = Math.min(networkTimeoutMs(), patienceMs() ?? Infinity);
    return request(url, { ...init, signal: init?.signal ?? AbortSignal.timeout(limitMs) }).catch((error: Error) => {
      if (patienceMs() && error.name === 'TimeoutError')
        silence = new Error(`nothing came in ${formatDuration(limitMs)}`);
      throw silence ?? error;
    });
  };
  const octokit = new (Octokit.plugin(retry, throttling))({
    auth,
    baseUrl,
    userAgent: 'holdfast',
    request: { fetch: withDeadline },
    retry: { retries: RETRIES, retryAfterBaseValue: 500 },
    throttle: { onRateLimit: waitOnce, onSecondaryRateLimit: waitOnce },
    // Callers explain failures themselves, with the remedy.
    log: { debug: silent, info: silent, warn: silent, error: silent },
  });
  // The plugin counts retries in settings that requests share, so that each would wait longer than the last.
  octokit.hook.before('request', (options) => {
    if (patienceMs()) Object.assign(options, { request: { ...options.request } });
  });
  return octokit;
}

/** Node 20 will not exit until it has optimised the WebAssembly inside `fetch`, at a cost of 140 ms and 30 MB. */
function leaveFetchUnoptimised(): void {
  // A changed flag voids Node's cache of its compiled built-ins, so this one is loaded first.
  void Response;
  setFlagsFromString('--liftoff-only');
}
