import type { Remote } from '../rig/git/remote.js';
import type { Project } from './project.js';
import type { Run } from './run.js';

const SCRATCH = 'refs/holdfast/tmp';

/** The rival may bypass the rule. */
export function unsignedViolations({ world: { remote }, signatures, tally }: Project): string[] {
  return signatures.spans.flatMap(({ from, to }) => {
    const lines = remote.git('log', '--format=%G? %h %cn: %s', ...to, '--not', ...from).split('\n');
    const commits = lines.filter((line) => line && !/^. \w+ Rival:/.test(line));
    tally.add('signing', 'commits under the rule', commits.length);
    return commits.flatMap((line) => (line.startsWith('G') ? [] : `unsigned where that is refused: ${line.slice(2)}`));
  });
}

export function scratchRefs(remote: Remote): string[] {
  return remote.refs(SCRATCH);
}

/** For a run that has just ended. Only a fault can keep it from removing its own. */
export function scratchViolations({ id, ending, hasMetFault }: Run, remote: Remote): string[] {
  const own = ending || hasMetFault ? [] : remote.refs(`${SCRATCH}/${id}-*`);
  return own.map((ref) => `run ${id} met no fault, and left ${ref}`);
}
