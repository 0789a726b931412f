import type { World } from '../../rig/world.js';

/** The subjects of the commits that Holdfast added to a branch, each after `signed` or `unsigned`. */
export function signatures({ remote }: World, ref = 'main'): string[] {
  const lines = remote.git('log', '--reverse', '--format=%H %an %s', ref).split('\n');
  return lines
    .map((line) => line.split(' ') as [string, string, ...string[]])
    .filter(([, author]) => author !== 'Rival')
    .map(([sha, , ...subject]) => `${remote.isSigned(sha) ? 'signed' : 'unsigned'} ${subject.join(' ')}`);
}
