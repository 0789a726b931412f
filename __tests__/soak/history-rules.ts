import type { Remote } from '../rig/git/remote.js';
import { BOARD, boardOf } from './cells.js';
import { CELL_FILES } from './file-rules.js';
import { cellsOf, type Patch } from './history.js';
import { PROPOSED } from './proposals.js';
import type { Run } from './run.js';

/** What no commit may do, whatever a person has asked for. */
export function forbiddenCommits(history: Patch[]): string[] {
  return history.flatMap(({ sha, file, added, removed }) => {
    if (added.some((line) => /^(<{7}|={7}|>{7})/.test(line))) return `${file}: ${sha} holds a conflict marker`;
    if (file.startsWith('.holdfast/') && removed.length > 0) return `${file}: ${sha} removes records`;
    return file.startsWith('scratch/') ? `${file}: it is outside \`paths\`, and landed in ${sha}` : [];
  });
}

export function doubledOrRevived(history: Patch[]): string[] {
  const violations: string[] = [];
  const copies = new Map<string, number>();
  const files = [...CELL_FILES, PROPOSED];
  for (const { sha, file, added, removed } of history.filter((patch) => files.includes(patch.file))) {
    const earlier = new Map(copies);
    const names = (lines: string[]) => cellsOf(lines).map(({ key }) => `${file}: ${key}`);
    for (const name of names(removed)) copies.set(name, (copies.get(name) ?? 0) - 1);
    for (const name of names(added)) copies.set(name, (copies.get(name) ?? 0) + 1);
    for (const name of new Set(names(added))) {
      if (Number(copies.get(name)) > Math.max(1, earlier.get(name) ?? 0))
        violations.push(`${name} is doubled in ${sha}`);
      if (earlier.get(name) === 0) violations.push(`${name} was removed, and is back in ${sha}`);
    }
  }
  return violations;
}

/** Each version of the board is all of one that a job finished. */
export function blendedSnapshots(history: Patch[], remote: Remote, runs: Run[]): string[] {
  const finished = runs.filter(({ succeeded, wasKilled, witness }) => succeeded || (wasKilled && witness.isFinished));
  const boards = [0, ...finished.map(({ id }) => id)].map(boardOf);
  return history
    .filter(({ sha, file }) => file === BOARD && !boards.includes(remote.read(BOARD, sha) ?? ''))
    .map(({ sha }) => `${BOARD}: ${sha} holds no snapshot that a successful job wrote`);
}
