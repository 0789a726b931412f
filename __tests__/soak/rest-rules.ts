import type { Remote } from '../rig/git/remote.js';
import { readHistory } from './history.js';
import type { Call } from './platform.js';
import type { Project } from './project.js';
import { recordBranches, STATE_BRANCH } from './record-rules.js';
import { hasMissedBranch } from './step-rules.js';

/** An event, and the commit that brought it. */
interface Landing {
  branch: string;
  sha: string;
  queue: string;
  key: string;
  run: string;
  event: string;
  until?: string;
}

/**
 * The platform says which requests came inside a rest. The branch says only whether their senders could have known,
 * and a rest that is missing from it excuses nothing unless something kept it away.
 */
export function restViolations(project: Project): string[] {
  const { world, platform, runs, tally } = project;
  const landings = readLandings(world.remote);
  const landingsOf = ({ queue, key, runId }: Call) =>
    landings.filter((landing) => landing.queue === queue && landing.key === key && landing.run === String(runId));
  const recordsOf = (rest: Call) => landingsOf(rest).filter(({ until }) => until);

  const inside = platform.calls.flatMap((call) => {
    const rests = platform.restsAround(call);
    if (rests.length === 0) return [];
    const seen = commitsSeenBy(call, landingsOf(call), project);
    const isKnown = (rest: Call) =>
      rest.runId === call.runId ||
      recordsOf(rest).some(({ sha }) => seen.some((tip) => world.remote.contains(tip, sha)));
    const excuses = rests.map((rest) => (isKnown(rest) ? undefined : excuseFor(call, rest, project)));
    const broken = rests.find((_, index) => !excuses[index]);
    if (broken) return `${nameOf(call)} came inside the rest that was asked of ${nameOf(broken)}`;
    tally.add('excused', String(excuses[0]));
    return [];
  });

  const isStopped = ({ runId }: Call) => runs.some(({ id, ending }) => id === runId && ending);
  const unrecorded = platform.calls.filter((call) => call.until && !isStopped(call) && recordsOf(call).length === 0);
  return [...inside, ...unrecorded.map((rest) => `no branch has the rest that was asked of ${nameOf(rest)}`)];
}

/** What was there as its drain began, and what its claim stands on, if it is made under one. */
function commitsSeenBy(call: Call, own: Landing[], project: Project): string[] {
  const { platform, stateBranchSince } = project;
  const isClaimed = platform.calls
    .slice(0, platform.calls.indexOf(call) + 1)
    .some((earlier) => nameOf(earlier) === nameOf({ ...call, path: '/log-in' }));
  const claim = isClaimed ? own.findLast(({ event }) => event === 'claimed') : undefined;
  const onMain = claim?.branch === STATE_BRANCH ? stateBranchSince : undefined;
  return [...(startOf(call, project)?.tips ?? []), claim?.sha, onMain].filter((commit) => commit !== undefined);
}

/** Why a rest had not reached the branch in time. */
function excuseFor(call: Call, rest: Call, project: Project): string | undefined {
  const { runs, racer } = project;
  const asked = runs.find(({ id }) => id === rest.runId);
  const around = asked ?? racer.races.find(({ runId }) => runId === rest.runId)?.against;
  if ((startOf(call, project)?.at ?? call.at) <= (around?.endedAt ?? 0)) return 'the runs overlapped';
  if (asked?.ending) return 'the run that was told was stopped';
  return asked && hasMissedBranch(asked) ? 'the rest was in a rescue' : undefined;
}

function startOf({ queue, runId }: Call, { drains }: Project) {
  return drains.find((drain) => drain.queue === queue && drain.runId === runId);
}

function readLandings(remote: Remote): Landing[] {
  return recordBranches(remote).flatMap((branch) =>
    readHistory(remote, branch).flatMap(({ sha, file, added }) => {
      const queue = file.match(/^\.holdfast\/effects\/([^/]+)\//)?.[1];
      return queue ? added.map((line) => ({ ...JSON.parse(line), branch, sha, queue })) : [];
    }),
  );
}

function nameOf({ path, queue, key, runId }: Call): string {
  return `run ${runId} at ${path} for ${key} of ${queue}`;
}
