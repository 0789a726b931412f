import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isAlive, ownProcessId } from './descendants.js';

/**
 * Takes a lock, or returns undefined once `signal` aborts. Each contender writes its process id into the folder, and
 * proceeds only if no other live process has done so. The lock needs no timeout, since it ends when its holder dies.
 */
export async function takeLock(
  folder: string,
  signal: AbortSignal,
  onWait: () => void,
): Promise<(() => void) | undefined> {
  const self = ownProcessId();
  const release = () => rmSync(join(folder, self), { force: true });
  mkdirSync(folder, { recursive: true });
  for (let tries = 0; !signal.aborted; tries++) {
    writeFileSync(join(folder, self), '');
    const others = readdirSync(folder).filter((name) => name !== self);
    if (!others.some(isAlive)) {
      for (const dead of others) rmSync(join(folder, dead), { force: true });
      return release;
    }
    release();
    if (tries === 0) onWait();
    await sleep(100 + Math.random() * 400);
  }
  return undefined;
}
