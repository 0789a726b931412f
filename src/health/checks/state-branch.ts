import type { Finding } from '../../messages/index.js';
import type { Target } from '../../target/target.js';

const check = 'state-branch';

/** None for a repository that has never had one. */
export async function stateBranchFindings({ store }: Target): Promise<Finding[]> {
  await store.state.refresh();
  const { deletion, exists, name } = store.state;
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
  const isInUse = exists || (await store.usesStateBranch());
  return isInUse ? [{ check, level: 'ok', summary: `${name} has not been deleted.`, evidence: [] }] : [];
}
