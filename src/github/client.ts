import { setFlagsFromString } from 'node:v8';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import { networkTimeoutMs } from '../config/values.js';
import { request } from '../http/request.js';

const LONGEST_WAIT_SECONDS = 60;
const RETRIES = 2;

export async function connect(baseUrl: string, auth: string): Promise<Octokit> {
  if (process.version.startsWith('v20.')) leaveFetchUnoptimised();
  const waitOnce = (seconds: number, _request: unknown, _client: unknown, retries: number): boolean =>
    seconds <= LONGEST_WAIT_SECONDS && retries === 0;
  const silent = (): void => {};
  const withDeadline: typeof fetch = (url, init) =>
    request(url, { ...init, signal: init?.signal ?? AbortSignal.timeout(networkTimeoutMs()) });
  return new (Octokit.plugin(retry, throttling))({
    auth,
    baseUrl,
    userAgent: 'holdfast',
    request: { fetch: withDeadline },
    retry: { retries: RETRIES, retryAfterBaseValue: 500 },
    throttle: { onRateLimit: waitOnce, onSecondaryRateLimit: waitOnce },
    // Callers explain failures themselves, with the remedy.
    log: { debug: silent, info: silent, warn: silent, error: silent },
  });
}

/** Node 20 will not exit until it has optimised the WebAssembly inside `fetch`, at a cost of 140 ms and 30 MB. */
function leaveFetchUnoptimised(): void {
  // A changed flag voids Node's cache of its compiled built-ins, so this one is loaded first.
  void Response;
  setFlagsFromString('--liftoff-only');
}
