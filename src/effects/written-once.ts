import { fstatSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import { tellRun } from '../config/session.js';
import type { Target } from '../destinations/destination.js';
import { readStatus } from '../git/workspace.js';

/** A file's time comes from a clock that lags by up to a tick of the kernel. */
const TICK_MS = 20;

/**
 * Tells the run which files were written since a side effect began. If the job then fails, those files are set aside,
 * and running the job again does not write them again.
 */
export async function reportWrittenFiles({ context, repo }: Target, since: number): Promise<void> {
  if (!context.session) return;
  try {
    const output = fstatSync(1);
    const writtenOnce = (await readStatus(repo)).changed.filter((path) => {
      const file = lstatSync(join(repo.root, path), { throwIfNoEntry: false });
      // A repeat prints the same output again, into whatever file that is sent to.
      return file && file.mtimeMs >= since - TICK_MS && (file.ino !== output.ino || file.dev !== output.dev);
    });
    if (writtenOnce.length > 0) tellRun(context, { writtenOnce });
  } catch {
    // The job has broken the clone or filled the disk, which its run will say. The outcome must still be recorded.
  }
}
