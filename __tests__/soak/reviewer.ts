import type { MergeMethod } from '../rig/pulls/merging.js';
import { Unmergeable } from '../rig/pulls/pulls.js';
import type { World } from '../rig/world.js';
import { cellsIn } from './cells.js';
import type { Dice } from './dice.js';
import { HEAD, PROPOSED } from './proposals.js';
import type { Rival } from './rival.js';
import type { Tally } from './tally.js';

/** The keys of the rows that a pull request would have added and removed. */
export interface Difference {
  added: string[];
  removed: string[];
}

/** The person who decides on pull requests. */
export class Reviewer {
  /** Only a person gives work up: a pull request that Holdfast closes excuses nothing. */
  readonly declined: Difference[] = [];

  constructor(
    private readonly world: World,
    private readonly rival: Rival,
    private readonly tally: Tally,
  ) {}

  act(dice: Dice, when: string): void {
    const isOpen = this.world.pulls.open().length > 0;
    const deed = dice.weighted({ merge: 12, close: 4, 'add to the head': 1, 'add to main': 2, consume: 1 });
    if (deed === 'add to main') this.rival.append(PROPOSED);
    else if (deed === 'consume') this.rival.consume(PROPOSED);
    else if (!isOpen) return;
    else if (deed === 'add to the head') this.rival.append(PROPOSED, HEAD);
    else if (deed === 'close') this.close(dice.percent(50));
    else if (!this.merge(dice.pick(['squash', 'merge', 'rebase']), dice.percent(50))) return;
    // The newest row is the one that a spent head would bring back.
    else if (dice.percent(60)) this.rival.consume(PROPOSED);
    this.tally.add('reviewer', `${deed} ${when}`);
  }

  /** False if GitHub refuses. */
  merge(method: MergeMethod, deleteHead: boolean): boolean {
    try {
      for (const { number } of this.world.pulls.open()) this.world.pulls.merge(number, method, { deleteHead });
    } catch (error) {
      if (!(error instanceof Unmergeable)) throw error;
      this.tally.add('pulls', /sign/.test(error.message) ? 'held for signatures' : 'held by a conflict');
      return false;
    }
    this.#count(`merged by ${method}`, deleteHead);
    return true;
  }

  close(deleteHead: boolean): void {
    const { pulls, remote } = this.world;
    const keysAt = (commit: string) => cellsIn(remote.read(PROPOSED, commit)).map(({ key }) => key);
    for (const pull of pulls.open()) {
      pulls.close(pull.number, { deleteHead });
      const [before, after] = [keysAt(remote.git('merge-base', 'main', pull.headSha)), keysAt(pull.headSha)];
      this.declined.push({
        added: after.filter((key) => !before.includes(key)),
        removed: before.filter((key) => !after.includes(key)),
      });
    }
    this.#count('closed unmerged', deleteHead);
  }

  #count(ending: string, deleteHead: boolean): void {
    this.tally.add('pulls', ending);
    this.tally.add('pulls', deleteHead ? 'head deleted' : 'head kept');
  }
}
