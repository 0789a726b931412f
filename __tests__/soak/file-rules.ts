import type { Remote } from '../rig/git/remote.js';
import type { Contents } from './artifact-contents.js';
import { BOARD, cellsIn, DOCUMENTS, FILES_WITHOUT_IDS, REPEATS, ROW_FILES } from './cells.js';
import { cellsOf, type Patch } from './history.js';
import type { Project } from './project.js';
import { SIBLINGS } from './queues.js';
import type { Run } from './run.js';
import { hasMissedBranch } from './step-rules.js';
import { type Change, verbOf } from './witness.js';

const FILES_WITH_IDS = [...ROW_FILES, ...SIBLINGS.map((name) => `${name}.jsonl`)];

/** The files that many runs change in parts, and in which each key stands once. */
export const CELL_FILES = [...FILES_WITH_IDS, ...FILES_WITHOUT_IDS, ...DOCUMENTS];

type Values = (change: Pick<Change, 'file' | 'key'>) => string | undefined;

export function valuesOn(remote: Remote): Values {
  const files = remote.files().filter((file) => CELL_FILES.includes(file) || file.startsWith('reports/'));
  const values = new Map(
    files.flatMap((file) => cellsIn(remote.read(file)).map(({ key, value }) => [`${file} ${key}`, value])),
  );
  return ({ file, key }) => values.get(`${file} ${key}`);
}

/** Whether another writer changed something that the run changed too, in a way that no merge can be sure of. */
export function trulyConflicts({ witness, plan }: Run, onBranch: Values): boolean {
  if (plan.inputs.generated === BOARD) return true;
  return witness.changes.some((change) => {
    // Without ids, a removal on both sides cannot be told from an edit on one of them.
    const agreeable = FILES_WITHOUT_IDS.includes(change.file) ? [change.before] : [change.before, change.after];
    return change.before && !agreeable.includes(onBranch(change));
  });
}

/** Of a run that failed or is in `conflicted` only the added rows are owed, and of one that was killed, nothing. */
function owedBy(run: Run, conflicted: Set<Run>): Change[] {
  const { changes } = run.witness;
  const isAddedRow = ({ file, before, isStranded }: Change) => {
    const isOnlyAdding = !changes.some((change) => change.file === file && change.before);
    const isPlain = [...FILES_WITHOUT_IDS, REPEATS.file].includes(file);
    return !before && !isStranded && (FILES_WITH_IDS.includes(file) || (isPlain && isOnlyAdding));
  };
  const isOwedWhole = run.succeeded && !conflicted.has(run);
  return changes.filter((change) => !run.wasKilled && change.isConfirmed && (isOwedWhole || isAddedRow(change)));
}

export function tipViolations({ world, runs, rival }: Project, conflicted: Set<Run>): string[] {
  const onBranch = valuesOn(world.remote);
  const everyChange = runs.flatMap(({ witness }) => witness.changes);

  /** The cell's value and each one that it was made from, or undefined for its absence. */
  const lineageOf = ({ file, key }: Change) => {
    const rivals = everyChange.filter((change) => change.file === file && change.key === key);
    const lineage = new Set([onBranch({ file, key })]);
    for (const value of lineage)
      for (const { before, after } of rivals) if (before && after === value) lineage.add(before);
    return lineage;
  };

  const writers = runs.map((run) => ({ name: `run ${run.id}`, owed: owedBy(run, conflicted) }));
  return [...writers, { name: 'the rival', owed: rival.changes }].flatMap(({ name, owed }) =>
    owed.flatMap((change) => {
      const isJudged = CELL_FILES.includes(change.file) || change.file.startsWith('reports/');
      if (!isJudged || lineageOf(change).has(change.after)) return [];
      const what = change.after ? (change.before ? 'its edit is lost' : 'it is lost') : 'it is on the branch';
      return `${change.file}: ${name} ${verbOf(change)} ${change.key}, and ${what}`;
    }),
  );
}

/** A successful job's snapshot is in the history, and whatever else a job wrote is there or in one of its artifacts. */
export function unsavedViolations(
  runs: Run[],
  conflicted: Set<Run>,
  history: Patch[],
  artifacts: Contents[],
): string[] {
  const landed = new Set(
    history.flatMap(({ file, added }) => cellsOf(added).map(({ key, value }) => `${file} ${key} ${value}`)),
  );
  return runs.flatMap((run) => {
    if (run.wasKilled || conflicted.has(run) || !run.writesMain) return [];
    const { changes } = run.witness;
    const saved = artifacts.flatMap(({ runId, text }) => (runId === run.id ? cellsIn(text) : []));
    return changes.flatMap(({ file, key, after, isConfirmed }, index) => {
      const isUndone = changes.slice(index + 1).some((later) => later.file === file && later.key === key);
      if (!after || !isConfirmed || isUndone || file.startsWith('scratch/')) return [];
      if (landed.has(`${file} ${key} ${after}`)) return [];
      if (run.succeeded && file.startsWith('site/')) return `${file}: the snapshot of run ${run.id} is in no commit`;
      // The tip is judged for the rest of a successful job's work.
      if (run.succeeded && !file.startsWith('drafts/')) return [];
      const isSaved = saved.some((cell) => cell.key === key && cell.value === after);
      return isSaved ? [] : `${file}: run ${run.id} wrote ${key}, which neither landed nor was set aside`;
    });
  });
}

/** Identical rows that two sides add are kept once, but never in silence, and none is made up. */
export function repeatViolations({ world, runs, calmRuns }: Project, conflicted: Set<Run>): string[] {
  const count = (changes: Change[]) => changes.filter(({ file }) => file === REPEATS.file).length;
  const owedByAll = (some: Run[]) => count(some.flatMap((run) => owedBy(run, conflicted)));
  const warns = ({ warnings }: Run['result']) => warnings.some((warning) => warning.includes('kept once'));

  // A rescue is folded by whichever run lands it, and one that is stopped may not get to say so.
  const isAnyExcused = calmRuns.some(warns) || runs.some(({ result, ending }) => ending || warns(result));
  const unfolded = runs.filter((run) => !isAnyExcused || !(run.ending || hasMissedBranch(run) || warns(run.result)));
  const least = Math.max(owedByAll(unfolded), Math.min(1, owedByAll(runs)));
  const most = count(runs.flatMap(({ witness }) => witness.changes));
  const found = cellsIn(world.remote.read(REPEATS.file)).length;
  if (found > most) return [`${REPEATS.file}: its row was added ${most} times, and is there ${found} times`];
  return found < least ? [`${REPEATS.file}: ${least} rows drew no "kept once" warning, and ${found} are there`] : [];
}
