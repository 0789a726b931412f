import type { Remote } from '../rig/git/remote.js';
import { type Change, cellsIn, DOCUMENTS, ROW_FILES } from './cells.js';
import { QUEUES } from './platform.js';
import type { Run } from './run.js';

const FILES = [...ROW_FILES, ...DOCUMENTS, ...QUEUES.map((name) => `${name}.jsonl`)];

type Values = (change: Pick<Change, 'file' | 'key'>) => string | undefined;

export function valuesOn(remote: Remote): Values {
  const values = new Map(
    FILES.flatMap((file) => cellsIn(remote.read(file)).map(({ key, value }) => [`${file} ${key}`, value])),
  );
  return ({ file, key }) => values.get(`${file} ${key}`);
}

/** Whether the branch holds, in a cell that the run changed, neither what it read nor what it wrote. */
export function trulyConflicts({ changes }: Run, onBranch: Values): boolean {
  return changes.some((change) => change.before && ![change.before, change.after].includes(onBranch(change)));
}

/** Looks at every commit, since a later run may have consumed a row that was doubled or came back. */
export function historyViolations(remote: Remote): string[] {
  const markers = remote.git('log', '--format=%h', '-G^(<{7}|={7}|>{7})', 'main').split('\n').filter(Boolean);
  return [
    ...markers.map((commit) => `commit ${commit} holds a conflict marker`),
    ...FILES.flatMap((file) => doubledOrRevived(remote, file)),
  ];
}

function doubledOrRevived(remote: Remote, file: string): string[] {
  const violations: string[] = [];
  const copies = new Map<string, number>();
  const log = remote.git('log', '--reverse', '--format=%x00%h', '--unified=0', '--patch', 'main', '--', file);
  for (const commit of log.split('\0').slice(1)) {
    const [sha, ...lines] = commit.split('\n');
    const earlier = new Map(copies);
    for (const line of lines.filter((text) => /^[+-]/.test(text))) {
      for (const { key } of cellsIn(line)) copies.set(key, (copies.get(key) ?? 0) + (line.startsWith('+') ? 1 : -1));
    }
    for (const [key, count] of copies) {
      if (count > 1 && count !== earlier.get(key)) violations.push(`${file}: ${key} is doubled in ${sha}`);
      if (count > 0 && earlier.get(key) === 0) violations.push(`${file}: ${key} was removed, and is back in ${sha}`);
    }
  }
  return violations;
}

/** Of a run in `conflicted` only the added rows are owed, and of one that was killed without warning, nothing. */
export function tipViolations(remote: Remote, runs: Run[], conflicted: Set<Run>): string[] {
  const onBranch = valuesOn(remote);
  const everyChange = runs.flatMap(({ changes }) => changes);

  /** The cell's value and each one that it was made from, or undefined for its absence. */
  const lineageOf = ({ file, key }: Change) => {
    const rivals = everyChange.filter((change) => change.file === file && change.key === key);
    const lineage = new Set([onBranch({ file, key })]);
    for (const value of lineage)
      for (const { before, after } of rivals) if (before && after === value) lineage.add(before);
    return lineage;
  };

  return runs.flatMap((run) => {
    const isOwedWhole = run.succeeded && !conflicted.has(run);
    const owed = run.changes.filter(
      ({ isConfirmed, before }) => !run.wasKilled && isConfirmed && (isOwedWhole || !before),
    );
    return owed.flatMap((change) => {
      if (lineageOf(change).has(change.after)) return [];
      const what = change.after ? (change.before ? 'its edit is lost' : 'it is lost') : 'it is on the branch';
      return `${change.file}: run ${run.id} ${verbOf(change)} ${change.key}, and ${what}`;
    });
  });
}

export function verbOf({ before, after }: Change): string {
  return after ? (before ? 'edited' : 'added') : 'removed';
}
