// Say NO or TRY_LATER only when nothing can have been posted. After a timeout or a 5xx, verify.mjs finds out.
import { NO, publish, TRY_LATER } from './platform.mjs';

const { ok, status } = await publish();
if (!ok) {
  console.error(`The platform answered ${status}.`);
  process.exitCode = status === 422 ? NO : status < 500 ? TRY_LATER : 1;
}
