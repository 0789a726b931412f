import { type BuildRequest, type BuiltCommits, buildCommits } from '../commits/build-commits.js';
import { type ChangeSet, changedPaths } from '../commits/change-set.js';
import type { Rejection } from '../git/rejection.js';
import { listed, log } from '../messages/index.js';
import { workPolicy } from '../publish/policies.js';
import type { Push } from '../publish/update-ref.js';
import type { Receipts } from '../state/receipts.js';
import type { Target } from '../target/target.js';
import { changeSetsIn, emptiedArtifacts, type Rescue } from './rescue.js';

export interface PushRequest extends Omit<BuildRequest, 'earlier' | 'emptiedArtifacts'> {
  rescues: readonly Rescue[];
}

/** `paths` is what reached the branch, and the obstacles in `built` say what did not. */
export type Pushed = { paths: string[]; unanswered: ChangeSet['unanswered'] } & (
  | { built: BuiltCommits; rejection?: undefined }
  | { built?: undefined; rejection: Rejection }
);

export function commitsFor(target: Target, { rescues, ...request }: PushRequest): Promise<BuiltCommits> {
  const emptied = (receipts: Receipts) => emptiedArtifacts(rescues, receipts);
  return buildCommits(target, { ...request, earlier: changeSetsIn(rescues), emptiedArtifacts: emptied });
}

/**
 * Pushes, and when that is rejected, fetches, rebases and pushes again. `beforePush` is given the pushes of `own` that
 * whoever takes over from a killed process would have to look for.
 */
export async function pushToBranch(
  target: Target,
  request: PushRequest,
  beforePush?: (unanswered: Pushed['unanswered']) => void,
): Promise<Pushed> {
  const { branch, remote, publisher } = target;
  const { own } = request;
  const isInDoubt = own !== undefined && own.unanswered.length > 0;
  const withoutReceipt = (pushes: readonly Push<BuiltCommits>[]): Pushed['unanswered'] => [
    ...(own?.unanswered ?? []),
    ...pushes.flatMap(({ commit = '', base = '', value }) =>
      own && !own.copied && !value.obstacles.has(own.id) ? { commit, parent: base } : [],
    ),
  ];

  const updated = await branch.update<BuiltCommits>({
    publisher,
    policy: workPolicy(remote, isInDoubt),
    beforePush: (pushes) => beforePush?.(withoutReceipt(pushes)),
    async build({ rejections, unanswered }) {
      if (isInDoubt && rejections.length === 0) await branch.refresh();
      const current = own && { ...own, unanswered: withoutReceipt(unanswered) };
      const built = await commitsFor(target, { ...request, own: current });
      return { value: built, head: built.head };
    },
  });
  const unanswered = withoutReceipt(updated.unanswered);
  if (updated.status !== 'landed') return { paths: [], unanswered, rejection: updated.rejection };

  const { value: built, commit } = updated;
  if (built.folded.length > 0) {
    log.warn(
      `Two writers made the same change to ${listed(built.folded)}, and it is kept once. If each should count, give rows an \`id\` or a time, or move the job into \`run\` so that it starts from the tip.`,
    );
  }
  const landedEarlier = updated.unanswered.at(-1)?.value.paths ?? (isInDoubt ? changedPaths(own) : []);
  return { paths: commit ? built.paths : landedEarlier, unanswered, built };
}
