import type { ChangeSet } from '../commits/change-set.js';
import { transact } from '../commits/transact.js';
import { LEDGER_FOLDER } from '../state/ledger.js';
import { joinRecords, type Records, recordsWhere } from '../state/records.js';
import type { Target } from '../target/target.js';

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
