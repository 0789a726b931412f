import type { Finding } from '../../system/messages/index.js';
import type { Target } from '../../target/target.js';

const check = 'state-branch';

/** None for a repository whose records are all on the checked-out branch. */
export async function stateBranchFindings({ store }: Target): Promise<Finding[]> {
  const deletion = await store.deletion();
  if (deletion)
    return [
      {
        check,
        level: 'alert',
        summary: deletion.what,
        evidence: ['Nothing is sent meanwhile.'],
        remedy: deletion.remedy,
      },
    ];
  const hasData = store.usual !== store.source || (await store.otherDataBranches()).length > 0;
  const isInUse = hasData || store.state.exists || (await store.usesStateBranch());
  return isInUse ? [{ check, level: 'ok', summary: 'No branch with records has been deleted.', evidence: [] }] : [];
}
