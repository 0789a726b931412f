import { type BuildRequest, type BuiltCommits, buildCommits } from '../commits/build-commits.js';
import { type ChangeSet, changedPaths, distinct } from '../commits/change-set.js';
import type { Rejection } from '../git/rejection.js';
import { workPolicy } from '../git/retry-policies.js';
import { asRejection, type Push } from '../git/update-ref.js';
import type { Receipts } from '../records/receipts.js';
import { detailsOf, listed, log } from '../system/messages/index.js';
import type { Target } from '../target/target.js';
import { warnOfOverwrites } from './overwrites.js';
import { hasRecordsApart, pushRecords, receiptsWithoutFiles } from './records.js';
import { changeSetsIn, emptiedArtifacts, type Rescue } from './rescue.js';
import type { Tagged } from './tags.js';
import { pushTags } from './tags.js';

export interface PushRequest extends Omit<BuildRequest, 'earlier' | 'emptiedArtifacts'> {
  rescues: readonly Rescue[];
}

/** `paths` is what reached the branch, and the obstacles in `built` say what did not. */
export type Pushed = { paths: string[]; unanswered: ChangeSet['unanswered'] } & (
  | { built: BuiltCommits; tagged: Tagged; rejection?: undefined }
  | { built?: undefined; tagged?: undefined; rejection: Rejection }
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
  const { own, rescues } = request;
  const isInDoubt = own !== undefined && own.unanswered.length > 0;
  const withoutReceipt = (pushes: readonly Push<BuiltCommits>[]): Pushed['unanswered'] => [
    ...(own?.unanswered ?? []),
    // The push that starts a data branch has nothing under it.
    ...pushes.flatMap(({ commit = '', base = commit, value }) =>
      own && !own.copied && !value.obstacles.has(own.id) ? { commit, parent: base } : [],
    ),
  ];

  const earlier = distinct(changeSetsIn(rescues));
  const { withoutRecords, rejection } = await pushRecordsFirst(target, own ? [...earlier, own] : earlier, rescues);
  if (rejection) return { paths: [], unanswered: withoutReceipt([]), rejection };

  const updated = await branch.update<BuiltCommits>({
    publisher,
    policy: workPolicy(remote, isInDoubt),
    beforePush: (pushes) => beforePush?.(withoutReceipt(pushes)),
    async build({ rejections, unanswered }) {
      if (isInDoubt && rejections.length === 0) await branch.refresh();
      const current = own && { ...own, unanswered: withoutReceipt(unanswered) };
      const built = await commitsFor(target, { ...request, own: current, withoutRecords });
      return { value: built, head: built.head };
    },
  });
  const unanswered = withoutReceipt(updated.unanswered);
  if (updated.status !== 'landed') return { paths: [], unanswered, rejection: branch.explain(updated.rejection) };

  const { value: built, commit } = updated;
  if (built.folded.length > 0) {
    log.warn(
      `Two writers made the same change to ${listed(built.folded)}, and it is kept once. If each should count, give rows an \`id\` or a time, or move the job into \`run\` so that it starts from the tip.`,
    );
  }
  await warnOfOverwrites(branch, built);
  const landedEarlier = updated.unanswered.at(-1)?.value.paths ?? (isInDoubt ? changedPaths(own) : []);
  const landed = [
    ...earlier.filter(({ id }) => built.receipts.isSettled(id)),
    ...(own && !built.obstacles.has(own.id) ? [{ ...own, unanswered }] : []),
  ];
  return { paths: commit ? built.paths : landedEarlier, unanswered, built, tagged: await pushTags(target, landed) };
}

/** Records that belong on another branch go before the work, whose receipt will say that nothing is left to land. */
async function pushRecordsFirst(
  target: Target,
  changeSets: ChangeSet[],
  rescues: readonly Rescue[],
): Promise<{ withoutRecords?: boolean; rejection?: Rejection }> {
  const { branch, store } = target;
  try {
    if (!(await hasRecordsApart(target, changeSets))) return {};
    const receipts = branch === store.usual ? await receiptsWithoutFiles(target, changeSets, rescues) : [];
    await pushRecords(target, [...changeSets.map(({ records }) => records), ...receipts]);
    return { withoutRecords: true };
  } catch (error) {
    if (branch !== store.usual) return { rejection: asRejection(error) };
    const { what, remedy } = detailsOf(error);
    log.warn(
      `The run's records go to ${branch.name}, where they are read too, and not to ${store.state.name}. ${what} ${remedy}`,
    );
    return {};
  }
}
