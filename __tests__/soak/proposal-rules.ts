import type { World } from '../rig/world.js';
import { cellsIn } from './cells.js';
import { cellsOf, type Patch } from './history.js';
import type { Project } from './project.js';
import { HEAD, PROPOSED } from './proposals.js';
import type { Run } from './run.js';
import type { Change } from './witness.js';

/** For a run that has just ended. Work on a head with no pull request would wait there unseen. */
export function unproposedViolations({ id, result, witness }: Run, { pulls, remote }: World): string[] {
  const violations = pulls.open().length > 1 ? [`run ${id} left more than one pull request open`] : [];
  const added = witness.changes.filter(({ file, after, isConfirmed }) => file === PROPOSED && after && isConfirmed);
  if (result.code !== 0 || added.length === 0) return violations;
  // A person may have merged it and consumed the row since.
  const heads = pulls.all.slice(-3).map(({ headSha }) => headSha);
  const shown = cellsIn(heads.length > 0 ? remote.git('log', '--format=', '--patch', ...heads, '--', PROPOSED) : '');
  const unseen = added.filter(({ key }) => !shown.some((cell) => cell.key === key));
  return [...violations, ...unseen.map(({ key }) => `run ${id} is green, and ${key} is in no pull request`)];
}

/** For when the last pull request has been merged, and the job has run again. */
export function spentHeadViolations({ pulls, remote }: World): string[] {
  return [
    ...pulls.open().map(({ number }) => `pull request ${number} is open, with nothing new to propose`),
    ...(remote.branches().includes(HEAD) ? [`${HEAD} is left after its pull request was merged`] : []),
  ];
}

/** For the same moment: by then every row has come home from its rescue and from the head, or has been given up. */
export function proposedRowViolations({ world, runs, rival, reviewer, tally }: Project, history: Patch[]): string[] {
  const onMain = cellsIn(world.remote.read(PROPOSED)).map(({ key }) => key);
  const landed = history.flatMap(({ file, added }) => (file === PROPOSED ? cellsOf(added).map(({ key }) => key) : []));
  const deeds = [
    ...runs.flatMap((run) => run.witness.changes.map((change) => ({ ...change, ...standingOf(run, change) }))),
    ...rival.changes.map((change) => ({ ...change, by: 'a person', isOwed: true, mayLand: true })),
  ].filter(({ file }) => file === PROPOSED);

  return [...new Set([...landed, ...deeds.map(({ key }) => key)])].flatMap((key) => {
    const addition = deeds.find((deed) => deed.key === key && deed.after);
    const removals = deeds.filter((deed) => deed.key === key && !deed.after && deed.mayLand);
    const timesSpared = reviewer.declined.filter(({ removed }) => removed.includes(key)).length;
    const isGivenUp = reviewer.declined.some(({ added }) => added.includes(key));
    const isThere = onMain.includes(key);
    const remover = removals.find(({ isOwed, by }) => isOwed && (timesSpared === 0 || by === 'a person'));
    const isConsumed = removals.length > timesSpared;
    const fate = isThere ? 'on main' : isGivenUp ? 'given up' : isConsumed ? 'consumed' : 'gone with its runner';
    tally.add('proposed', fate);

    if (isGivenUp && landed.includes(key)) return `${PROPOSED}: ${key} was in a closed pull request, and reached main`;
    if (isThere && remover) return `${PROPOSED}: ${remover.by} removed ${key}, and it is on main`;
    const isLost = fate === 'gone with its runner' && (addition?.isOwed || landed.includes(key));
    return isLost ? `${PROPOSED}: ${addition?.by ?? 'the first commit'} added ${key}, and it is lost` : [];
  });
}

/** A failed job's added rows land, and its removals do not. A killed one owes nothing, and may have landed anything. */
function standingOf({ id, succeeded, wasKilled }: Run, { after, isConfirmed }: Change) {
  const counts = succeeded || after !== undefined;
  return { by: `run ${id}`, isOwed: counts && isConfirmed && !wasKilled, mayLand: counts || wasKilled };
}
