import { existsSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../system/time/duration.js';

/** Git holds a lock only briefly, and does not record which process owns it. So age decides. */
const ABANDONED_AFTER_MS = 10 * SECOND;

/** Waits for the lock files that git's error names, and removes abandoned ones. Returns false if it names no lock. */
export async function clearLocks({ commonDir }: { commonDir: string }, complaint: string): Promise<boolean> {
  const named = complaint.matchAll(/^(?!remote:).*Unable to create '(.+\.lock)': File exists/gm);
  const locks = [...named].flatMap(([, file = '']) => (file.startsWith(`${commonDir}/`) ? file : []));
  // A reftable has one lock for all refs, and git's error does not name that file.
  const tablesLock = join(commonDir, 'reftable', 'tables.list.lock');
  if (/^(?!remote:).*cannot lock references/m.test(complaint) && existsSync(tablesLock)) locks.push(tablesLock);
  for (const file of locks) {
    const since = Date.now();
    const ageOf = () => {
      const written = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
      return written === undefined ? undefined : Date.now() - Math.min(written, since);
    };
    while ((ageOf() ?? Number.POSITIVE_INFINITY) < ABANDONED_AFTER_MS) await sleep(50);
    if (ageOf() !== undefined) rmSync(file, { force: true, recursive: true });
  }
  return locks.length > 0;
}
