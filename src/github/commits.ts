import { type Change, FILE, SUBMODULE } from '../git/trees.js';
import type { Api } from './api.js';

export interface CreatedCommit {
  sha: string;
  isVerified: boolean;
  /** GitHub's word for why it is not. */
  reason: string;
  /** The commit without its signature, and the signature. */
  payload: string | null;
  signature: string | null;
}

/** GitHub signs only a commit that is given no author, committer or signature. */
export async function createCommit(
  api: Api,
  commit: { message: string; tree: string; parents: string[] },
): Promise<CreatedCommit> {
  const octokit = await api.client();
  const { sha, verification } = (await octokit.rest.git.createCommit({ ...api.repo, ...commit })).data;
  const { verified = false, reason = 'unsigned', payload = null, signature = null } = verification ?? {};
  return { sha, isVerified: verified, reason, payload, signature };
}

/** Of blobs that GitHub has already. */
export async function createTree(api: Api, baseTree: string | undefined, changes: Change[]): Promise<void> {
  const octokit = await api.client();
  const tree = changes.map(({ path, after }) => ({
    path,
    mode: (after?.mode ?? FILE) as typeof FILE,
    type: after?.mode === SUBMODULE ? ('commit' as const) : ('blob' as const),
    sha: after?.oid ?? null,
  }));
  await octokit.rest.git.createTree({ ...api.repo, base_tree: baseTree, tree });
}
