// A branch that is built again may have work that no longer fits. That work becomes a rescue before the branch moves.

import type { ChangeSet } from '../../changes/commits/change-set.js';
import type { Conflict } from '../../changes/commits/merge-changes.js';
import { describeConflicts } from '../../changes/commits/merge-changes.js';
import type { Rejection } from '../../git/rejection.js';
import type { ProblemDetails } from '../../system/messages/index.js';
import { pushRescueBranch } from '../delivery/rescue-branch.js';
import type { Target } from '../destination.js';
import type { RescueBranch } from './locations.js';
import { newManifest } from './manifest.js';
import type { Outstanding } from './outstanding.js';
import { rescueChoices } from './outstanding.js';

export interface Displaced {
  changeSet: ChangeSet;
  conflicts: Conflict[];
}

type Saved = Outstanding & { location: RescueBranch };

/** The displaced work of one branch, over all the times that a run fetches that branch. */
export class DisplacedWork {
  /** As of the last fetch. */
  current?: Displaced;
  private saved?: Saved;

  /** Returns the rejection if there is work to save, and the remote refuses it. */
  async rescue(target: Target): Promise<Rejection | undefined> {
    const { current } = this;
    if (!current || current.changeSet.id === this.saved?.id) return undefined;
    const own = current.changeSet;
    const manifest = newManifest(target, target.destination.branch.name, [own]);
    const location = await pushRescueBranch(target, { rescues: [], own }, manifest);
    if (location.kind !== 'branch') return location;
    const { id, job, createdAt } = own;
    this.saved = { id, job, createdAt, location, obstacle: describeConflicts(current.conflicts), isConflict: true };
    target.findRescues({ afresh: true });
    return undefined;
  }

  /** Present if this run has rescued displaced work that has not landed since. */
  async outstanding({ records }: Target): Promise<Saved | undefined> {
    return this.saved && !(await records.receipts()).isSettled(this.saved.id) ? this.saved : undefined;
  }
}

export function problemOfDisplaced({ destination, source }: Target, saved: Saved): ProblemDetails {
  return {
    what: `${destination.branch.name} was built again on ${source.name}, without its changes to ${saved.obstacle}. Those changes are saved in ${saved.location.name}.`,
    remedy: `Land those changes or discard them. Discard them if they have anything that was purged from ${source.name}.`,
    choices: rescueChoices(saved, destination.flag),
  };
}
