import type { Landing } from '../land/ladder.js';
import type { Outstanding } from '../land/recover.js';
import { nameOf, type Place } from '../land/rescue.js';
import { log } from '../messages/log.js';
import { listed, shellWord } from '../messages/phrases.js';
import type { Trouble } from '../messages/problem.js';
import type { Report } from '../state/ledger.js';
import { isStatePath } from '../state/store.js';
import type { Run, RunFailure, Sealed } from './journal.js';
import type { Aside, AsidePart } from './set-aside.js';

export interface RunResult {
  job: string;
  branch?: string;
  outcome: Landing['outcome'];
  /** What reached the branch, or would have in a dry run, less Holdfast's own files. */
  paths: string[];
  /** Changed files that `paths` kept off the branch. */
  outside?: string[];
  sha?: string;
  rescueBranch?: string;
  artifactId?: number;
  /** The body's exit code; or, when the run failed outside the body, the ledger's. */
  exitCode: number;
  /** Where it failed. */
  stage?: string;
  report: Report;
  /** What went wrong with the job or its files. */
  jobTroubles: Trouble[];
  /** What kept its result off the branch. */
  landingTroubles: Trouble[];
  outstanding: Outstanding[];
}

export function troublesOf({ jobTroubles, landingTroubles }: RunResult): Trouble[] {
  return [...jobTroubles, ...landingTroubles];
}

/** A run that stopped before it had a branch to write to. */
export function abortedResult(job: string, failure: RunFailure): RunResult {
  const { exitCode, stage } = failure;
  return {
    job,
    outcome: 'unchanged',
    paths: [],
    exitCode,
    stage,
    report: {},
    jobTroubles: [failure],
    landingTroubles: [],
    outstanding: [],
  };
}

export function resultOf({ site, journal }: Run, sealed: Sealed, landing: Landing): RunResult {
  const { failure, recovery, aside } = journal;
  const { place } = landing;
  const withheld = sealed.withheld.map(({ change, what, remedy }) => ({
    what: `${change.path} was withheld. ${what}`,
    remedy,
  }));
  const jobTroubles = [...(failure ? [failure] : []), ...withheld];
  for (const part of aside?.parts ?? []) {
    const trouble = asideTrouble(aside as Aside, part);
    if (part.isFailure) jobTroubles.push(trouble);
    else log.warn(`${trouble.what} ${trouble.remedy}`);
  }
  const whereabouts = landing.setbacks.length > 0 ? [whereItWent(landing, journal.id, site.branch.name)] : [];
  const landingTroubles = [...landing.setbacks, ...whereabouts];
  const paths = [...new Set([...(recovery?.paths ?? []), ...landing.paths])];
  const artifact = [place, aside?.place].find((candidate) => candidate?.kind === 'artifact');
  const saved = landing.parcels.map(({ id, job, createdAt }) => ({
    id,
    job,
    createdAt,
    where: place ? nameOf(place) : 'nowhere',
    obstacle: id === journal.id ? landing.obstacle : recovery?.outstanding.find((known) => known.id === id)?.obstacle,
  }));
  const earlier = (recovery?.outstanding ?? []).filter(({ id }) => !saved.some((parcel) => parcel.id === id));
  const isRed = jobTroubles.length + landingTroubles.length > 0;
  return {
    job: site.origin.job,
    branch: site.branch.name,
    outcome: landing.outcome === 'unchanged' && paths.length > 0 ? 'pushed' : landing.outcome,
    paths: paths.filter((path) => !isStatePath(path)),
    outside: sealed.outside,
    sha: journal.damage && journal.hasNoAddedRows ? undefined : site.branch.tip,
    rescueBranch: place?.kind === 'branch' ? place.name : undefined,
    artifactId: artifact?.id,
    exitCode: failure?.exitCode ?? 0,
    stage: failure?.stage ?? (isRed ? 'push' : undefined),
    report: sealed.report,
    jobTroubles,
    landingTroubles,
    outstanding: [...earlier.filter(({ id }) => !landing.settled?.includes(id)), ...saved],
  };
}

function whereItWent({ outcome, place, setbacks, obstacle }: Landing, id: string, branch: string): Trouble {
  if (outcome === 'lost' || !place) {
    const what = place
      ? `The result is only in ${describe(place)}, and goes when this machine does.`
      : 'The result could not be saved.';
    return { what, remedy: 'Check what the job did before it runs again: it may repeat that.' };
  }
  const what = `The result is safe in ${describe(place)}.`;
  if (setbacks[0]?.kind === 'conflict')
    return { what, remedy: 'It stays there until you decide, and the job keeps running.' };
  if (setbacks[0]?.kind === 'gone')
    return {
      what,
      remedy: `To land it, run \`holdfast recover --from ${shellWord(branch)} --apply ${id}\` on another branch.`,
    };
  if (obstacle)
    return { what, remedy: `It will not all land by itself: ${obstacle}. Run \`holdfast recover --apply ${id}\`.` };
  if (place.kind === 'branch') return { what, remedy: 'The next run that can push brings it home.' };
  if (place.kind === 'local') return { what, remedy: 'The next run in this same clone brings it home.' };
  return {
    what,
    remedy:
      'The next run that can push brings it home. To hurry it, dispatch a new run; do not re-run this one, which would hide the artifact.',
  };
}

function asideTrouble({ place, error }: Aside, { id, paths, from, obstacle }: AsidePart): Trouble {
  const what = `Set aside${from ? ` from ${from}` : ''}${place ? ` in ${describe(place)}` : ''}: ${listed(paths)}.`;
  const remedy =
    obstacle ?? (place ? `To land it anyway: \`holdfast recover --apply ${id}\`.` : 'It is only on this machine.');
  return { what: error ? `${what} It could not be uploaded (${error}).` : what, remedy };
}

function describe(place: Place): string {
  return place.kind === 'branch'
    ? `branch \`${place.name}\``
    : place.kind === 'artifact'
      ? `artifact ${place.id}`
      : place.file;
}
