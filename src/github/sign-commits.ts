import { type Commit, listCommits, ORIGINAL_DATE, withTrailers } from '../git/commits.js';
import { type Remote, RemoteError } from '../git/remote.js';
import { ACTIONS_BOT, type Repository } from '../git/repository.js';
import { emptyTree } from '../git/tree-objects.js';
import { diffTrees } from '../git/trees.js';
import { MINUTE } from '../system/time/duration.js';
import { type Api, apiRejection, httpStatusOf } from './api.js';
import { type CreatedCommit, createCommit, createTree } from './commits.js';

export interface Signer {
  repo: Repository;
  remote: Remote;
  api: Api;
}

export const HOW_TO_SIGN =
  "Give `token` the workflow's token or an App's, or set up commit.gpgsign with a key of your own.";

/** Has GitHub make each commit after `base` again, signed, and returns the last. It must have their trees already. */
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
    throw cannotSign(`GitHub did not sign the commit (${created.reason}), as for a personal token`);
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
    // GitHub has been reported to refuse a tree that came by a push, and to take the same one from its API.
    const [parent] = parents;
    const baseTree = parent && (await repo.text(['rev-parse', `${parent}^{tree}`]));
    await createTree(api, baseTree, await diffTrees(repo, baseTree ?? (await emptyTree(repo)), tree));
    return createCommit(api, fields);
  }
}

/** GitHub sets the author and the date itself, so those that say something are kept as trailers. */
function withAuthor(repo: Repository, { message, author }: Commit): Promise<string> {
  return withTrailers(repo, message, [
    ...(author.email === ACTIONS_BOT.email ? [] : [`Co-authored-by: ${author.name} <${author.email}>`]),
    ...(Date.now() - Date.parse(author.date) < MINUTE ? [] : [`${ORIGINAL_DATE}: ${author.date}`]),
  ]);
}

/** The reply has all of the commit, which saves a fetch. Its SHA shows whether it was put together rightly. */
async function storeFromReply(repo: Repository, { payload, signature }: CreatedCommit): Promise<string | undefined> {
  if (!payload || !signature) return undefined;
  const input = payload.replace('\n\n', () => `\ngpgsig ${signature.replaceAll('\n', '\n ')}\n\n`);
  const { stdout } = await repo.attempt(['hash-object', '-w', '-t', 'commit', '--stdin'], { input });
  return stdout.toString().trim();
}
