import type { ChangeSet } from '../../changes/commits/change-set.js';
import { changedPaths, distinct, recordsTiedToWork } from '../../changes/commits/change-set.js';
import type { Branch } from '../../git/branch.js';
import type { Rejection } from '../../git/rejection.js';
import { RemoteError } from '../../git/remote.js';
import { workPolicy } from '../../git/retry-policies.js';
import type { Push } from '../../git/update-ref.js';
import { asRejection, updateRef } from '../../git/update-ref.js';
import type { RecordLines } from '../../records/files.js';
import { joinRecords, recordsWhere } from '../../records/files.js';
import { LEDGER_FOLDER } from '../../records/ledger.js';
import type { Receipts } from '../../records/receipts.js';
import { RECEIPTS_FOLDER } from '../../records/receipts.js';
import { describeError, detailsOf, listed, log, shellWord } from '../../system/messages/index.js';
import type { Target } from '../destination.js';
import { keepsLedger } from '../destination.js';
import type { Rescue } from '../rescues/rescue.js';
import { changeSetsIn, emptiedArtifacts } from '../rescues/rescue.js';
import type { BuildRequest, BuiltCommits } from './build-commits.js';
import { buildCommits } from './build-commits.js';
import type { Tagged } from './delivery.js';
import { pushTags } from './tags.js';

const MOST_OVERWRITES_EXPLAINED = 10;

/** `paths` is what reached the branch, and the obstacles in `built` say what did not. */
export type Pushed = { paths: string[]; unanswered: ChangeSet['unanswered'] } & (
  | { built: BuiltCommits; tagged: Tagged; rejection?: undefined }
  | { built?: undefined; tagged?: undefined; rejection: Rejection }
);

/**
 * Pushes, and when the push is rejected, fetches, rebases and pushes again. `beforePush` is given the pushes of this
 * run's result that a post step would have to look for if this process were killed.
 */
export async function pushToBranch(
  target: Target,
  request: BuildRequest,
  beforePush?: (unanswered: Pushed['unanswered']) => void,
): Promise<Pushed> {
  const { destination, remote, publisher } = target;
  const { branch } = destination;
  const { own, rescues } = request;
  const isInDoubt = own !== undefined && own.unanswered.length > 0;
  const withoutReceipt = (pushes: readonly Push<BuiltCommits>[]): Pushed['unanswered'] => [
    ...(own?.unanswered ?? []),
    // The push that creates an orphan branch has no base.
    ...pushes.flatMap(({ commit = '', base = commit, value }) =>
      own && !own.copied && !value.obstacles.has(own.id) ? { commit, parent: base } : [],
    ),
  ];

  const earlier = distinct(changeSetsIn(rescues));
  const { withoutRecords, rejection } = await pushRecordsFirst(target, own ? [...earlier, own] : earlier, rescues);
  if (rejection) return { paths: [], unanswered: withoutReceipt([]), rejection };

  const updated = await updateRef<BuiltCommits>({
    publisher,
    policy: workPolicy(remote, isInDoubt),
    beforePush: (pushes) => beforePush?.(withoutReceipt(pushes)),
    async build({ rejections, unanswered }) {
      if (rejections.length > 0 || isInDoubt || branch.state.isUnknown) await destination.refresh();
      const refusal = await destination.rescueDisplacedWork?.(target);
      if (refusal) throw new RemoteError(refusal, '');
      const current = own && { ...own, unanswered: withoutReceipt(unanswered) };
      const built = await buildCommits(target, { ...request, own: current, withoutRecords });
      return { value: built, update: await destination.preparePush(built.head) };
    },
  });
  const unanswered = withoutReceipt(updated.unanswered);
  if (updated.status !== 'landed') {
    const remedy = destination.remedyFor?.(updated.rejection) ?? updated.rejection.remedy;
    return { paths: [], unanswered, rejection: { ...updated.rejection, remedy } };
  }

  const { value: built, commit } = updated;
  if (commit) branch.moveTo(commit);
  await destination.afterPush?.(updated);
  await warnOfOtherWriters(branch, built);
  const landedEarlier = updated.unanswered.at(-1)?.value.paths ?? (isInDoubt ? changedPaths(own) : []);
  const landed = [
    ...earlier.filter(({ id }) => built.receipts.isSettled(id)),
    ...(own && !built.obstacles.has(own.id) ? [{ ...own, unanswered }] : []),
  ];
  return { paths: commit ? built.paths : landedEarlier, unanswered, built, tagged: await pushTags(target, landed) };
}

/** Whether these change sets have records that belong on another branch than their work. */
export async function hasRecordsApart({ records, destination }: Target, changeSets: ChangeSet[]): Promise<boolean> {
  // Receipts stay with their work.
  const hasRecords = changeSets.some((one) =>
    Object.keys(one.records).some((path) => !path.startsWith(RECEIPTS_FOLDER)),
  );
  return hasRecords && (!destination.holdsRecords || records.haveOwnBranch());
}

export async function pushRecords(target: Target, all: RecordLines[]): Promise<void> {
  const hasLedger = await keepsLedger(target);
  const lines = recordsWhere(joinRecords(...all), (path) => hasLedger || !path.startsWith(LEDGER_FOLDER));
  await target.records.append([lines], `Record a run of ${target.identity.job}`);
}

/** Records that belong on another branch go first, because the work's receipt will say that nothing is left to land. */
async function pushRecordsFirst(
  target: Target,
  changeSets: ChangeSet[],
  rescues: readonly Rescue[],
): Promise<{ withoutRecords?: boolean; rejection?: Rejection }> {
  const { branch, holdsRecords } = target.destination;
  try {
    if (!(await hasRecordsApart(target, changeSets))) return {};
    const receipts = holdsRecords ? receiptsWithoutFiles(await target.records.receipts(), changeSets, rescues) : [];
    const ahead = changeSets.map((one) => recordsWhere(one.records, (path) => !recordsTiedToWork(one)[path]));
    await pushRecords(target, [...ahead, ...receipts]);
    return { withoutRecords: true };
  } catch (error) {
    if (!holdsRecords) return { rejection: asRejection(error) };
    const why = describeError(detailsOf(error));
    log.warn(`The run's records go to ${branch.name}, where they are read too, and not to their own branch. ${why}`);
    return {};
  }
}

/** A branch that holds no records cannot take the record of a scheduled time in the work's own commit. */
export async function pushRecordsAfterWork(target: Target, own: ChangeSet): Promise<Rejection | undefined> {
  const tied = recordsTiedToWork(own);
  if (target.destination.holdsRecords || Object.keys(tied).length === 0) return undefined;
  return pushRecords(target, [tied]).then(() => undefined, asRejection);
}

/** A result that has only records has landed once they have. Its receipt must not wait for a protected branch. */
function receiptsWithoutFiles(receipts: Receipts, changeSets: ChangeSet[], rescues: readonly Rescue[]): RecordLines[] {
  const landed = changeSets
    .filter((one) => one.copied && changedPaths(one).length === 0 && !one.tags?.length && !receipts.isSettled(one.id))
    .map(({ id }) => receipts.issue({ rescue: id, paths: [], settled: 'landed' }));
  const emptied = emptiedArtifacts(rescues, receipts);
  return [...landed, ...emptied.map((rescue) => receipts.issue({ rescue, paths: [], settled: 'replaced' }))];
}

async function warnOfOtherWriters(
  branch: Branch,
  { base, folded, followed = new Map(), overwritten }: BuiltCommits,
): Promise<void> {
  if (followed.size > 0)
    log.notice(
      `Changes followed files that had been moved: ${listed([...followed].map((move) => move.join(' to ')))}.`,
    );
  if (folded.length > 0)
    log.warn(
      `Two writers made the same change to ${listed(folded)}, and it is kept once. If each should count, give rows an \`id\` or a time, or move the job into \`run\` so that it starts from the tip.`,
    );
  // `generated` asks for the overwrite, but the other writer may have been a person who made a correction.
  for (const path of overwritten.slice(0, MOST_OVERWRITES_EXPLAINED)) {
    const commit = await branch.lastChangeOf(path, base).catch(() => undefined);
    const sha = (commit?.sha ?? base).slice(0, 12);
    const version = commit ? `that ${commit.author.name} wrote in commit ${sha}` : `in commit ${sha}`;
    log.warn(
      `${path} is \`generated\`, so this run overwrote the version ${version}. To see it: \`git show ${shellWord(`${sha}:${path}`)}\`.`,
    );
  }
  const others = overwritten.slice(MOST_OVERWRITES_EXPLAINED);
  if (others.length > 0)
    log.warn(`This run also overwrote ${listed(others)}, as they were in commit ${base.slice(0, 12)}.`);
}
