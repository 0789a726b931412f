import { existsSync, readFileSync } from 'node:fs';
import { type Cell, cellsIn } from './cells.js';

/** What a job did to one cell. A missing value is an absent row. */
export interface Change {
  file: string;
  key: string;
  before?: string;
  after?: string;
  /** False if the job was stopped around it, and may not have made it. */
  isConfirmed: boolean;
  /** Whether the job ended off its branch, or amid a merge or a stash with this uncommitted. */
  isStranded?: boolean;
}

/** What a job says of itself, so that no rule has to take Holdfast's word. */
export interface Witness {
  changes: Change[];
  isFinished: boolean;
  /** Whether it left the branch, or a rebase or merge that had stopped. */
  isAstray: boolean;
  /** The id of a process that it left running. */
  daemon?: number;
}

/** Reads what body.sh wrote. `wasStopped` says that what it left to a background process may not have been done. */
export function readWitness(path: string, wasStopped: boolean): Witness {
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n') : [];
  const isAstray = lines.includes('astray');
  const isAdrift = isAstray || (lines.includes('stashed') && !lines.includes('popped'));
  const changes = lines.flatMap((line, index): Change | [] => {
    const [word, file = '', ...versions] = line.split('\t');
    if (word !== 'will' && word !== 'later') return [];
    const [before, after] = versions.map((version) => cellsIn(version)[0]);
    return {
      file,
      key: ((before ?? after) as Cell).key,
      before: before?.value,
      after: after?.value,
      isConfirmed: word === 'later' ? !wasStopped : lines[index + 1] === 'did',
      isStranded: lines.includes('left') || (isAdrift && index > lines.lastIndexOf('committed')),
    };
  });
  const daemon = Number(lines.find((line) => line.startsWith('daemon '))?.split(' ')[1]) || undefined;
  return { changes, isFinished: lines.includes('finished'), isAstray, daemon };
}

export function verbOf({ before, after }: Change): string {
  return after ? (before ? 'edited' : 'added') : 'removed';
}
