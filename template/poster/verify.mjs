// Asks whether the platform has this row. A new post can be slow to appear, so keep looking for half a minute.
import { setTimeout as sleep } from 'node:timers/promises';
import { isPublished, NO } from './platform.mjs';

for (const seconds of [0, 1, 2, 4, 8, 15]) {
  await sleep(seconds * 1000);
  if (await isPublished()) process.exit(0);
}
process.exitCode = NO;
