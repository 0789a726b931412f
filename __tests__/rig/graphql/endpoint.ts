import { buildSchema, graphql } from 'graphql';
import type { Remote } from '../git/remote.js';
import { protects, protectsClassically } from '../git/rules.js';
import type { GitServer } from '../git/server.js';
import type { Reply } from '../http.js';
import type { Pull, Pulls } from '../pulls/pulls.js';
import { pullNodeId } from '../rest/pull-shapes.js';
import { SCHEMA } from './schema.js';

interface AutoMergeInput {
  pullRequestId: string;
  mergeMethod: Pull['autoMerge'];
  expectedHeadOid?: string;
  clientMutationId?: string;
}

class Refusal extends Error {
  constructor(
    readonly type: 'FORBIDDEN' | 'NOT_FOUND' | 'UNPROCESSABLE',
    message: string,
  ) {
    super(message);
  }
}

export function graphqlEndpoint(
  remote: Remote,
  git: GitServer,
  pulls: Pulls,
  isKnownAs: (name: string) => boolean,
): (body: unknown) => Promise<Reply> {
  function ref({ qualifiedName }: { qualifiedName: string }) {
    const name = qualifiedName.replace(/^refs\/heads\//, '');
    if (!remote.branches().includes(name)) return null;
    const refUpdateRule = {
      requiresSignatures: git.rules.classicSignatures.includes(name),
      requiredApprovingReviewCount: git.rules.protect.includes(name) ? 1 : null,
      // Taken to tell only of a list of who may push, so that no client can lean on it to find a review rule.
      viewerCanPush: !git.writeDenial(),
    };
    return { name, refUpdateRule: protectsClassically(git.rules, name) ? refUpdateRule : null };
  }

  function obstacle({ state, draft, base, headSha }: Pull, expectedHead?: string): string | undefined {
    if (!pulls.allowAutoMerge) return 'Auto merge is not allowed for this repository';
    if (state === 'closed') return 'Pull request is closed';
    if (draft) return 'Pull request is a draft';
    if (expectedHead && expectedHead !== headSha) return 'Head branch was modified. Review and try the merge again.';
    // GitHub doubles these words.
    if (pulls.status !== 'blocked') return `Pull request Pull request is in ${pulls.status} status`;
    if (protects(git.rules, base) || git.rules.strictChecks.includes(base)) return undefined;
    return 'Protected branch rules not configured for this branch';
  }

  const rootValue = {
    repository({ owner, name }: { owner: string; name: string }) {
      if (isKnownAs(`${owner}/${name}`)) return { autoMergeAllowed: pulls.allowAutoMerge, ref };
      throw new Refusal('NOT_FOUND', `Could not resolve to a Repository with the name '${owner}/${name}'.`);
    },

    enablePullRequestAutoMerge({ input }: { input: AutoMergeInput }) {
      const { pullRequestId: id, mergeMethod, expectedHeadOid, clientMutationId } = input;
      const pull = pulls.all.find((candidate) => pullNodeId(candidate) === id);
      if (!pull) throw new Refusal('NOT_FOUND', `Could not resolve to a node with the global id of '${id}'`);
      if (git.writeDenial()) throw new Refusal('FORBIDDEN', 'Resource not accessible by integration');
      const refusal = obstacle(pull, expectedHeadOid);
      if (refusal) throw new Refusal('UNPROCESSABLE', refusal);
      pull.autoMerge = mergeMethod;
      const autoMergeRequest = { mergeMethod, enabledAt: new Date().toISOString() };
      return { clientMutationId, pullRequest: { id, number: pull.number, autoMergeRequest } };
    },
  };

  return async (body) => {
    const { query: source = '', variables } = body as { query?: string; variables?: Record<string, unknown> };
    const { data, errors } = await graphql({
      schema: buildSchema(SCHEMA),
      source,
      rootValue,
      variableValues: variables,
    });
    const typed = errors?.map((error) => ({
      ...(error.originalError instanceof Refusal && { type: error.originalError.type }),
      ...error.toJSON(),
    }));
    return { body: { data, errors: typed } };
  };
}
