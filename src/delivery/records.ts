import { type ChangeSet, changedPaths } from '../commits/change-set.js';
import { transact } from '../commits/transact.js';
import { LEDGER_FOLDER } from '../records/ledger.js';
import { joinRecords, RecordFiles, type Records, recordsWhere } from '../records/records.js';
import { detailsOf, log } from '../system/messages/index.js';
import { readReceipts, type Target } from '../target/target.js';
import { emptiedArtifacts, type Rescue } from './rescue.js';

/** Records in a pull request would be given up with it, and its base usually takes no push. */
export async function keepsLedger({ context, store, isPullRequest }: Target): Promise<boolean> {
  return !isPullRequest && (!context.options.proposes || store.usesStateBranch());
}

/** Whether these change sets have records that belong on another branch than their work. */
export async function hasRecordsApart({ store, branch }: Target, changeSets: ChangeSet[]): Promise<boolean> {
  const hasRecords = changeSets.some(({ records }) => Object.keys(records).length > 0);
  return hasRecords && (branch !== store.usual || store.usesStateBranch());
}

export async function pushRecords(target: Target, all: Records[]): Promise<void> {
  const hasLedger = await keepsLedger(target);
  const records = recordsWhere(joinRecords(...all), (path) => hasLedger || !path.startsWith(LEDGER_FOLDER));
  const message = `Record a run of ${target.identity.job}`;
  await transact(target, 'records', async () => ({ result: undefined, records: [records], message }));
}

/** A result that is only records is home once they are. Its receipt must not wait for a branch that takes no push. */
export async function receiptsWithoutFiles(
  target: Target,
  changeSets: ChangeSet[],
  rescues: readonly Rescue[],
): Promise<Records[]> {
  const receipts = await readReceipts(target);
  const landed = changeSets
    .filter((one) => one.copied && changedPaths(one).length === 0 && !one.tags?.length && !receipts.isSettled(one.id))
    .map(({ id }) => receipts.issue({ rescue: id, paths: [], settled: 'landed' }));
  const emptied = emptiedArtifacts(rescues, receipts);
  return [...landed, ...emptied.map((rescue) => receipts.issue({ rescue, paths: [], settled: 'replaced' }))];
}

/** Once the state branch is turned off, its records come back at once: a release that does not know it may be next. */
export async function bringRecordsBack(target: Target): Promise<void> {
  const { repo, source, branch, store } = target;
  if (!store.state.exists || branch !== source || !(await store.isStateBranchOff())) return;
  const [there, here] = await Promise.all([RecordFiles.at(repo, store.state.tip), RecordFiles.at(repo, source.tip)]);
  const records = await there.missingFrom(here);
  if (Object.keys(records).length === 0) return;
  const message = `Bring the records back from ${store.state.name}`;
  await transact(target, source, async () => ({ result: undefined, records: [records], message })).catch((error) =>
    log.warn(`Records are still on ${store.state.name}, so keep it. ${detailsOf(error).what}`),
  );
}
