import { fstatSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import { tellRun } from '../config/session.js';
import type { Target } from '../destinations/destination.js';
import { readStatus } from '../git/workspace.js';

/** A file's modification time can lag behind `Date.now()` by one kernel tick. */
const TICK_MS = 20;

/**
 * Tells the run which files were written during a side effect. If the job then fails, the run must keep those files:
 * a re-run skips the side effect, and so would not write them again.
 */
export async function reportWrittenFiles({ context, repo }: Target, since: number): Promise<void> {
  if (!context.session) return;
  try {
    const output = fstatSync(1);
    const writtenOnce = (await readStatus(repo)).changed.filter((path) => {
      const file = lstatSync(join(repo.root, path), { throwIfNoEntry: false });
      // Skip the file that standard output is redirected to, since a repeat of `once` prints the same output again.
      return file && file.mtimeMs >= since - TICK_MS && (file.ino !== output.ino || file.dev !== output.dev);
    });
    if (writtenOnce.length > 0) tellRun(context, { writtenOnce });
  } catch {
    // The outcome must be recorded even if the job has broken the clone or filled the disk. The run reports that.
  }
}
