import { LOGINS } from '../actors.js';
import { account, type CommitDraft, github, type Person, payloadOf, readCommit, storeCommit } from '../git/commits.js';
import type { Remote } from '../git/remote.js';
import type { GitServer } from '../git/server.js';
import type { Reply } from '../http.js';
import { REPOSITORY, type Site } from '../site.js';
import { failure, forbidden, type Routes, timestamp } from './route.js';

export interface Signing {
  /** Only a tree from `POST /git/trees` can be committed. Reports differ on whether GitHub is so strict. */
  refusesPushedTrees: boolean;
  /** The reply's payload is not the commit's, so the commit cannot be rebuilt from it. */
  garblesPayload: boolean;
  /** How many more commits are made before the secondary rate limit strikes. */
  writesLeft?: number;
  retryAfterSeconds: number;
}

interface Draft {
  message?: string;
  tree?: string;
  parents?: string[];
  author?: Partial<Person>;
  committer?: Partial<Person>;
  signature?: string;
}

const LIMITED =
  'You have exceeded a secondary rate limit and have been temporarily blocked from content creation. Please retry your request again later.';

export function commitRoutes(
  site: Site,
  state: { signing: Signing },
  remote: Remote,
  git: GitServer,
  postedTrees: Set<string>,
): Routes {
  const api = `${site.apiUrl}/repos/${REPOSITORY}/git`;
  const link = (sha: string) => ({
    sha,
    url: `${api}/commits/${sha}`,
    html_url: `${site.serverUrl}/${REPOSITORY}/commit/${sha}`,
  });
  const personShape = (person: Person) => ({ ...person, date: timestamp(person.date) });

  function refuse({ message, tree, parents = [] }: Draft): Reply | undefined {
    if (message === undefined || tree === undefined)
      return failure(422, `Invalid request.\n\n"${tree === undefined ? 'tree' : 'message'}" wasn't supplied.`);
    if (!remote.has('tree', tree) || (state.signing.refusesPushedTrees && !postedTrees.has(tree)))
      return failure(422, 'Tree SHA does not exist');
    if (parents.every((parent) => remote.has('commit', parent))) return undefined;
    return failure(422, 'Parent SHA does not exist or is not a commit object');
  }

  function verificationShape(payload: string, signature: string | undefined, verified: boolean) {
    if (!signature) return { verified, reason: 'unsigned', signature: null, payload: null, verified_at: null };
    return {
      verified,
      reason: verified ? 'valid' : 'invalid',
      signature,
      payload: state.signing.garblesPayload ? payload.replace(/^(committer .*) \S+$/m, '$1 +0545') : payload,
      verified_at: verified ? timestamp(new Date()) : null,
    };
  }

  function commitShape(sha: string, { tree, parents, author, committer, message }: CommitDraft, verification: object) {
    return {
      ...link(sha),
      node_id: `C_${sha}`,
      author: personShape(author),
      committer: personShape(committer),
      message: message.trimEnd(),
      tree: { sha: tree, url: `${api}/trees/${tree}` },
      parents: parents.map(link),
      verification,
    };
  }

  return {
    'GET /git/commits/(\\w+)': ({ id: sha }) => {
      if (!remote.has('commit', sha)) return undefined;
      const { payload, signature, ...commit } = readCommit(remote, sha);
      return { body: commitShape(sha, commit, verificationShape(payload, signature, remote.isSigned(sha))) };
    },

    'POST /git/commits': ({ body, by }) => {
      const { signing } = state;
      if (git.writeDenial()) return forbidden(by);
      if (signing.writesLeft === 0)
        return { ...failure(403, LIMITED), headers: { 'retry-after': String(signing.retryAfterSeconds) } };
      const draft = body as Draft;
      const refusal = refuse(draft);
      if (refusal) return refusal;
      if (signing.writesLeft) signing.writesLeft -= 1;

      const { message = '', tree = '', parents = [] } = draft;
      const signs = by !== 'personal' && !draft.author && !draft.committer && !draft.signature;
      const author = { ...account(LOGINS[by]), ...draft.author };
      const committer = signs ? github() : { ...author, ...draft.committer };
      const commit = { tree, parents, author, committer, message };
      const payload = payloadOf(commit);
      const signature = signs ? remote.signer.sign(payload) : draft.signature;
      const sha = storeCommit(remote, payload, signature);
      return { status: 201, body: commitShape(sha, commit, verificationShape(payload, signature, signs)) };
    },
  };
}
