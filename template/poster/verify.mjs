// Does the platform have this row? Its list lags a new post, so a no is given only after half a minute.
import { setTimeout as sleep } from 'node:timers/promises';
import { isPublished, NO } from './platform.mjs';

for (const seconds of [0, 1, 2, 4, 8, 15]) {
  await sleep(seconds * 1000);
  if (await isPublished()) process.exit(0);
}
process.exitCode = NO;
