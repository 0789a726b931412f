import { account, github, payloadOf, readCommit, storeCommit } from '../git/commits.js';
import type { Remote } from '../git/remote.js';
import { OWNER } from '../site.js';

export type MergeMethod = 'merge' | 'squash' | 'rebase';

export interface Wording {
  title?: string;
  message?: string;
}

interface Proposal {
  number: number;
  title: string;
  head: string;
  headSha: string;
  user: string;
}

/** Undefined if the two conflict. */
export function mergedTree(remote: Remote, ours: string, theirs: string): string | undefined {
  return remote.attempt('merge-tree', '--write-tree', ours, theirs);
}

/** The base's next tip, or undefined if there is a conflict. No ref moves. */
export function mergeCommit(
  remote: Remote,
  base: string,
  pull: Proposal,
  method: MergeMethod,
  by: string,
  wording: Wording,
): string | undefined {
  const { number, title, head, headSha, user } = pull;
  const tree = mergedTree(remote, base, headSha);
  if (!tree) return undefined;
  if (method === 'rebase') return rebase(remote, base, headSha, by);

  const isSquash = method === 'squash';
  const subject = isSquash ? `${title} (#${number})` : `Merge pull request #${number} from ${OWNER}/${head}`;
  const details = isSquash
    ? remote.git('log', '--reverse', '--no-merges', '--format=* %B', `${base}..${headSha}`)
    : title;
  const payload = payloadOf({
    tree,
    parents: isSquash ? [base] : [base, headSha],
    author: account(isSquash ? user : by),
    committer: github(),
    message: `${wording.title ?? subject}\n\n${wording.message ?? details}`,
  });
  return storeCommit(remote, payload, remote.signer.sign(payload));
}

function rebase(remote: Remote, base: string, head: string, by: string): string | undefined {
  let tip = base;
  const commits = remote.git('rev-list', '--reverse', '--topo-order', '--no-merges', `${base}..${head}`);
  for (const commit of commits.split('\n').filter(Boolean)) {
    // Git 2.39 cannot be told a merge base, so the tip's tree is put on the commit's own parent.
    const ours = remote.git('commit-tree', '-m', 'Tip', '-p', `${commit}^`, `${tip}^{tree}`);
    const tree = mergedTree(remote, ours, commit);
    if (!tree) return undefined;
    if (tree === remote.tip(`${tip}^{tree}`)) continue;
    tip = storeCommit(
      remote,
      payloadOf({ ...readCommit(remote, commit), tree, parents: [tip], committer: account(by) }),
    );
  }
  return tip;
}
