import { type Commit, listCommits, ORIGINAL_DATE, withTrailers } from '../git/commits.js';
import { type Remote, RemoteError } from '../git/remote.js';
import { ACTIONS_BOT, type Repository } from '../git/repository.js';
import { type Change, diffTrees, emptyTree, FILE, SUBMODULE } from '../git/trees.js';
import { MINUTE } from '../system/time/duration.js';
import { type Api, apiRejection, httpStatusOf } from './api.js';

export interface Signer {
  repo: Repository;
  remote: Remote;
  api: Api;
}

export const HOW_TO_SIGN =
  "Give `token` the workflow's token or an App's, or set up commit.gpgsign with a key of your own.";

/** Has GitHub recreate and sign each commit after `base`, and returns the last. GitHub must have the trees already. */
export async function signCommits(signer: Signer, last: string, base: string | undefined): Promise<string> {
  const commits = await listCommits(signer.repo, ['--first-parent', '--reverse', last, ...(base ? [`^${base}`] : [])]);
  let signed = commits[0]?.parents[0];
  for (const commit of commits) {
    const parents = [...(signed ? [signed] : []), ...commit.parents.slice(1)];
    signed = await signCommit(signer, { ...commit, parents });
  }
  return signed ?? last;
}

export function cannotSign(why: string): RemoteError {
  return new RemoteError({ kind: 'signature', what: `${why}.`, remedy: HOW_TO_SIGN, files: [] });
}

async function signCommit(signer: Signer, commit: Commit): Promise<string> {
  const { repo, remote } = signer;
  const created = await create(signer, commit).catch((error) => {
    if (httpStatusOf(error) === 404) throw cannotSign('The server does not sign commits for this token');
    throw httpStatusOf(error) ? new RemoteError(apiRejection(error, 'have a commit signed', 'contents: write')) : error;
  });
  if (!created.isVerified)
    throw cannotSign(`GitHub did not sign the commit (${created.reason}), which happens with a personal token`);
  if ((await storeFromReply(repo, created)) !== created.sha) await remote.fetch([created.sha]);

  const [{ tree, parents }] = (await listCommits(repo, ['-1', created.sha])) as [Commit];
  if (tree !== commit.tree || parents.join() !== commit.parents.join())
    throw cannotSign('GitHub signed a commit with other files or parents than it was given');
  return created.sha;
}

async function create({ repo, api }: Signer, commit: Commit): Promise<CreatedCommit> {
  const { tree, parents } = commit;
  const fields = { message: await withAuthor(repo, commit), tree, parents };
  try {
    return await createCommit(api, fields);
  } catch (error) {
    if (httpStatusOf(error) !== 422) throw error;
    // GitHub has been reported to refuse a tree that was pushed, and to accept the same tree once its API has created
    // it.
    const [parent] = parents;
    const baseTree = parent && (await repo.text(['rev-parse', `${parent}^{tree}`]));
    await createTree(api, baseTree, await diffTrees(repo, baseTree ?? emptyTree(repo), tree));
    return createCommit(api, fields);
  }
}

/** GitHub replaces the author and the date. A real author, or a date in the past, is kept as a trailer. */
function withAuthor(repo: Repository, { message, author }: Commit): Promise<string> {
  return withTrailers(repo, message, [
    ...(author.email === ACTIONS_BOT.email ? [] : [`Co-authored-by: ${author.name} <${author.email}>`]),
    ...(Date.now() - Date.parse(author.date) < MINUTE ? [] : [`${ORIGINAL_DATE}: ${author.date}`]),
  ]);
}

/** Rebuilds the commit from GitHub's reply, which saves a fetch. The caller compares the SHA to check the result. */
async function storeFromReply(repo: Repository, { payload, signature }: CreatedCommit): Promise<string | undefined> {
  if (!payload || !signature) return undefined;
  const input = payload.replace('\n\n', () => `\ngpgsig ${signature.replaceAll('\n', '\n ')}\n\n`);
  const { stdout } = await repo.attempt(['hash-object', '-w', '-t', 'commit', '--stdin'], { input });
  return stdout.toString().trim();
}

interface CreatedCommit {
  sha: string;
  isVerified: boolean;
  /** GitHub's reason, if the commit is not verified. */
  reason: string;
  /** The commit object without its signature. */
  payload: string | null;
  signature: string | null;
}

/** GitHub signs only a commit that is given no author, committer or signature. */
async function createCommit(
  api: Api,
  commit: { message: string; tree: string; parents: string[] },
): Promise<CreatedCommit> {
  const octokit = await api.client();
  const { sha, verification } = (await octokit.rest.git.createCommit({ ...api.repo, ...commit })).data;
  const { verified = false, reason = 'unsigned', payload = null, signature = null } = verification ?? {};
  return { sha, isVerified: verified, reason, payload, signature };
}

/** GitHub must have the blobs already. */
async function createTree(api: Api, baseTree: string | undefined, changes: Change[]): Promise<void> {
  const octokit = await api.client();
  const tree = changes.map(({ path, after }) => ({
    path,
    mode: (after?.mode ?? FILE) as typeof FILE,
    type: after?.mode === SUBMODULE ? ('commit' as const) : ('blob' as const),
    sha: after?.oid ?? null,
  }));
  await octokit.rest.git.createTree({ ...api.repo, base_tree: baseTree, tree });
}
