// Exit with NO or TRY_LATER only if nothing was posted. After a timeout or a 5xx, verify.mjs looks for the post.
import { execFileSync } from 'node:child_process';
import { NO, publish, TRY_LATER } from './platform.mjs';

const { ok, status, headers } = await publish();
if (!ok) {
  console.error(`The platform answered ${status}.`);
  // A rate limit is not this row's fault, so the whole queue waits and the row keeps its place.
  if (headers.has('retry-after')) execFileSync('holdfast', ['later', headers.get('retry-after')]);
  process.exitCode = status === 422 ? NO : status < 500 ? TRY_LATER : 1;
}
