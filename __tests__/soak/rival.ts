import type { Remote } from '../rig/git/remote.js';
import { cellsIn, rowLine } from './cells.js';
import type { Change } from './witness.js';

/** Somebody who pushes with plain git, and may bypass every rule. */
export class Rival {
  readonly changes: Change[] = [];

  constructor(private readonly remote: Remote) {}

  append(file: string, branch = 'main'): void {
    const key = `r1-${this.changes.length}`;
    this.edit(file, (text) => `${text}${rowLine(file, key, 'v1')}\n`, branch);
    this.changes.push({ file, key, after: 'v1', isConfirmed: true });
  }

  /** Takes the newest row of a file that no run pushes to main. */
  consume(file: string): void {
    const newest = cellsIn(this.remote.read(file)).at(-1);
    if (!newest) return;
    this.edit(file, (text) => text.replace(`${rowLine(file, newest.key, newest.value)}\n`, ''));
    this.changes.push({ file, key: newest.key, before: newest.value, isConfirmed: true });
  }

  /** The commit is made on a branch of its own, because a run's push may land between the reading and the writing. */
  edit(file: string, change: (text: string) => string, branch = 'main'): string {
    const { remote } = this;
    for (;;) {
      const tip = remote.tip(branch);
      remote.git('update-ref', 'refs/heads/rival', tip);
      const commit = remote.commit({ [file]: change(remote.read(file, tip) ?? '') }, { branch: 'rival' });
      try {
        remote.git('-c', 'core.filesRefLockTimeout=5000', 'update-ref', `refs/heads/${branch}`, commit, tip);
        return commit;
      } catch (error) {
        if (remote.tip(branch) === tip) throw error;
      }
    }
  }
}
