import { setTimeout as sleep } from 'node:timers/promises';
import { networkTimeoutMs, request } from '../system/http/request.js';
import { messageOf, UsageError } from '../system/messages/index.js';
import { SECOND } from '../system/time/duration.js';

const LONGEST_WAIT_MS = 10 * SECOND;

/** POSTs to a secret URL, which no error reveals. Only one short rate limit is retried before the next run. */
export async function post(url: URL, body: string, type: string, isRetry = false): Promise<string> {
  const response = await request(url, {
    method: 'POST',
    body,
    // Discord requires a user agent of this form, and other services accept it.
    headers: { 'content-type': type, 'user-agent': 'DiscordBot (holdfast, 1)' },
    signal: AbortSignal.timeout(Math.min(networkTimeoutMs(), LONGEST_WAIT_MS)),
  }).catch((error: Error & { cause?: { code?: string } }) => {
    if (error instanceof UsageError) throw error;
    throw new Error(
      error.cause?.code ?? (error.name === 'TimeoutError' ? messageOf(error) : 'the request could not be made'),
    );
  });
  const reply = await response.text().catch(() => '');
  if (response.ok) return reply;
  const waitMs =
    SECOND * Number(/"retry_after":\s*([\d.]+)/.exec(reply)?.[1] ?? response.headers.get('retry-after') ?? 1);
  if (response.status !== 429 || isRetry || !(waitMs <= LONGEST_WAIT_MS))
    throw new Error(`the server answered ${response.status}`);
  await sleep(waitMs);
  return post(url, body, type, true);
}
