import type { Remote } from '../rig/git/remote.js';
import { rowLine } from './cells.js';
import type { Change } from './witness.js';

/** Somebody who pushes rows with plain git. */
export class Rival {
  readonly changes: Change[] = [];

  constructor(private readonly remote: Remote) {}

  append(file: string): void {
    const key = `r1-${this.changes.length}`;
    while (!this.#push(file, `${rowLine(file, key, 'v1')}\n`));
    this.changes.push({ file, key, after: 'v1', isConfirmed: true });
  }

  /** The commit is made on a branch of its own, because a run's push may land between the reading and the writing. */
  #push(file: string, row: string): boolean {
    const { remote } = this;
    const tip = remote.tip();
    remote.git('update-ref', 'refs/heads/rival', tip);
    const commit = remote.commit({ [file]: (remote.read(file, tip) ?? '') + row }, { branch: 'rival' });
    try {
      remote.git('-c', 'core.filesRefLockTimeout=5000', 'update-ref', 'refs/heads/main', commit, tip);
      return true;
    } catch (error) {
      if (remote.tip() === tip) throw error;
      return false;
    }
  }
}
