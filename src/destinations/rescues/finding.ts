import { count, type Finding, idsOf, listed, type ProblemDetails } from '../../system/messages/index.js';
import { nameOf } from './locations.js';
import { type Outstanding, rescueChoices } from './outstanding.js';

export const RESCUES = 'rescues';
const MOST_NAMED = 10;

export const HOW_RESULTS_LAND =
  "The job's next run lands the result, and so does a re-run of its second job alone. A re-run of both jobs hides it.";

/**
 * `failures` says why this run's result did not land. `flag` selects the branch in `holdfast recover`.
 */
export function rescuesFinding(all: Outstanding[], failures: readonly ProblemDetails[] = [], flag = ''): Finding {
  if (all.length === 0) return { check: RESCUES, level: 'ok', summary: 'No result is waiting to land.', evidence: [] };
  const outstanding = all.filter(({ hasMovedOn }) => !hasMovedOn);
  // A warning leaves each incident as it is, including one that was opened where the job writes now.
  if (outstanding.length === 0) {
    const summary = `Waiting for a job that now writes another branch: ${listed(idsOf(all))}.`;
    return { check: RESCUES, level: 'warn', summary, evidence: [] };
  }
  // Results that need a person's decision come first, then the newest.
  const named = outstanding
    .toReversed()
    .sort((one, other) => Number(!one.obstacle) - Number(!other.obstacle))
    .slice(0, MOST_NAMED);
  const lines = named.map(({ id, job, location, obstacle }) => {
    if (job && isInOwnArtifact({ id, location }) && !obstacle) return `A result of ${job} is waiting in ${id}.`;
    const place = location ? `is in ${nameOf(location)}` : 'was not saved';
    return `${job ? `Result ${id} of ${job}` : id} ${place}.${obstacle ? ` It will not land by itself: ${obstacle}.` : ''}`;
  });
  // The job's later results wait behind one that the remote will never take.
  const isRefusedItself = failures.some(({ kind = '' }) =>
    ['unknown', 'secret', 'too-large', 'restricted'].includes(kind),
  );
  const stuck = isRefusedItself ? all.findLast((result) => isInOwnArtifact(result) && !result.obstacle) : undefined;
  const choices = [...named, ...(stuck ? [{ id: stuck.id }] : [])].flatMap((result) => rescueChoices(result, flag));
  const automatic = outstanding.filter(({ location, obstacle }) => location && !obstacle);
  const rescues = automatic.filter((result) => !isInOwnArtifact(result));
  const remedies = [
    choices.length > 0 && 'Choose what becomes of each result that will not land by itself.',
    ...failures.map(({ remedy }) => remedy),
    rescues.length < automatic.length && HOW_RESULTS_LAND,
    rescues.length > 0 &&
      `The next run that can push, has \`recover\` on and covers the files in \`paths\`, lands ${choices.length > 0 ? 'the rest' : 'the result'}.`,
    rescues.some(({ location }) => location?.kind === 'artifact') &&
      'To land it sooner, dispatch a new run; do not re-run the old run, because a re-run hides its artifact.',
  ];
  return {
    check: RESCUES,
    level: 'alert',
    summary: `${count(outstanding.length, 'result')} ${outstanding.length === 1 ? 'has' : 'have'} not reached the branch.`,
    evidence: [...failures.map(({ what }) => what), ...lines],
    remedy: [...new Set(remedies.filter(Boolean))].join(' '),
    choices,
    needsPerson: choices.length > 0,
    awaiting: outstanding.flatMap(({ id, job }) => (job ? id : [])),
  };
}

/** The result of an untrusted job has the name of the artifact that it came in. */
function isInOwnArtifact({ id, location }: Pick<Outstanding, 'id' | 'location'>): boolean {
  return location !== undefined && id === nameOf(location);
}
