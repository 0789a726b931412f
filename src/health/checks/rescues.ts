import { count, type ErrorDetails, type Finding, shellWord } from '../../messages/index.js';
import type { Outstanding } from '../../recovery/outstanding.js';
import { nameOf } from '../../target/rescue-locations.js';

export const RESCUES = 'rescues';
const MOST_NAMED = 10;

/** `failures` is why the present run added to them, if it did. `flag` names their branch to `holdfast recover`. */
export function rescuesFinding(outstanding: Outstanding[], failures: readonly ErrorDetails[] = [], flag = ''): Finding {
  if (outstanding.length === 0)
    return { check: RESCUES, level: 'ok', summary: 'No result is waiting to land.', evidence: [] };
  // Those that need a person come first, then the newest.
  const named = outstanding.toReversed().sort((one, other) => Number(!one.obstacle) - Number(!other.obstacle));
  const lines = named.slice(0, MOST_NAMED).map(({ id, job, location, obstacle }) => {
    const choice = job ? `\`holdfast recover --apply ${shellWord(id)} --prefer rescue${flag}\` or ` : '';
    const stuck = obstacle
      ? ` It will not land by itself: ${obstacle}. Run ${choice}\`holdfast recover --discard ${shellWord(id)}${flag}\`.`
      : '';
    const place = location ? `is in ${nameOf(location)}` : 'was not saved';
    return `${job ? `Result ${id} of ${job}` : id} ${place}.${stuck}`;
  });
  const isArchived = outstanding.some(({ location }) => location?.kind === 'artifact');
  const hurry = isArchived
    ? ' To hurry it, dispatch a new run; do not re-run the old one, which would hide its artifact.'
    : '';
  return {
    check: RESCUES,
    level: 'alert',
    summary: `${count(outstanding.length, 'result')} ${outstanding.length === 1 ? 'has' : 'have'} not reached the branch.`,
    evidence: [...failures.map(({ what, remedy }) => `${what} ${remedy}`), ...lines],
    remedy: `The next run that can push, and whose \`paths\` cover it, recovers whatever does not conflict.${hurry} \`holdfast recover${flag}\` lists them.`,
    awaiting: outstanding.flatMap(({ id, job }) => (job ? id : [])),
  };
}
