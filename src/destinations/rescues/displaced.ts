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
import { rescueChoices } from './outstanding.js';

export interface Displaced {
  changeSet: ChangeSet;
  conflicts: Conflict[];
}

/** The displaced work of one branch, over all the times that a run fetches that branch. */
export class DisplacedWork {
  /** As of the last fetch. */
  current?: Displaced;
  private saved?: Displaced & { location: RescueBranch };

  /** Returns the rejection if there is work to save, and the remote refuses it. */
  async rescue(target: Target): Promise<Rejection | undefined> {
    const { current } = this;
    if (!current || current.changeSet.id === this.saved?.changeSet.id) return undefined;
    const own = current.changeSet;
    const manifest = newManifest(target, target.destination.branch.name, [own]);
    const location = await pushRescueBranch(target, { rescues: [], own }, manifest);
    if (location.kind !== 'branch') return location;
    this.saved = { ...current, location };
    target.findRescues({ afresh: true });
    return undefined;
  }

  /** Present if this run has rescued displaced work that has not landed since. */
  async problem({ records, destination, source }: Target): Promise<ProblemDetails | undefined> {
    if (!this.saved) return undefined;
    const { changeSet, conflicts, location } = this.saved;
    if ((await records.receipts()).isSettled(changeSet.id)) return undefined;
    const obstacle = describeConflicts(conflicts);
    return {
      what: `${destination.branch.name} was built again on ${source.name}, without its changes to ${obstacle}. Those changes are saved in ${location.name}.`,
      remedy: `Land those changes or discard them. Discard them if they have anything that was purged from ${source.name}.`,
      choices: rescueChoices({ ...changeSet, location, obstacle, isConflict: true }, destination.flag),
    };
  }
}
