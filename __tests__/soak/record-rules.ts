import type { Remote } from '../rig/git/remote.js';
import type { Project } from './project.js';

export const STATE_BRANCH = 'holdfast/state';

interface EffectEvent {
  id: string;
  key: string;
  event: string;
}

export function recordBranches(remote: Remote): string[] {
  return remote.branches().filter((branch) => branch === 'main' || branch === STATE_BRANCH);
}

/** Each send has a claim in one of the two places, and main takes none once the state branch is on. */
export function claimViolations({ world: { remote }, platform, stateBranchSince, tally }: Project): string[] {
  const claimsAt = (ref: string) =>
    remote.rows<EffectEvent>('.holdfast/effects', ref).filter(({ event }) => event === 'claimed');
  const places = new Map(recordBranches(remote).map((branch) => [branch, claimsAt(branch)]));
  for (const [branch, claims] of places) tally.add('claims', `on ${branch}`, claims.length);

  const claimed = [...places.values()].flat().map(({ key }) => key);
  const onMain = places.get('main') ?? [];
  const late = stateBranchSince ? onMain.length - claimsAt(stateBranchSince).length : 0;
  return [
    ...platform.deliveries.flatMap(({ queue, key }) =>
      claimed.includes(key) ? [] : `${key} of ${queue} was sent, and no branch has its claim`,
    ),
    ...(late > 0 ? [`main took ${late} claims after the state branch was turned on`] : []),
  ];
}
