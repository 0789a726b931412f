import { type Api, isForbidden } from './api.js';

export interface BranchRules {
  /** Whether a direct push is refused, because the branch needs a pull request or a passed check. */
  refusesPushes: boolean;
  /** Whether the branch cannot be deleted or force-pushed. */
  refusesRewrites: boolean;
  requiresSignatures: boolean;
  /** Whether a pull request must contain the branch's tip before it is merged. */
  requiresUpToDate: boolean;
}

const REFUSE_PUSHES = ['pull_request', 'update', 'required_status_checks', 'required_deployments', 'merge_queue'];

const CLASSIC_RULE = `query ($owner: String!, $repo: String!, $ref: String!) {
  repository(owner: $owner, name: $repo) {
    ref(qualifiedName: $ref) { refUpdateRule { requiresSignatures requiredApprovingReviewCount } }
  }
}`;

interface ClassicRule {
  requiresSignatures: boolean;
  requiredApprovingReviewCount: number | null;
}

/** Reads both rulesets and classic branch protection. Rulesets also apply to a branch that does not exist yet. */
export async function readRules(api: Api, branch: string): Promise<BranchRules> {
  const octokit = await api.client();
  // Classic protection is read through GraphQL, because its REST route is for administrators only.
  type Reply = { repository: { ref: { refUpdateRule: ClassicRule | null } | null } };
  const [rules = [], reply] = await Promise.all([
    octokit.paginate(octokit.rest.repos.getBranchRules, { ...api.repo, branch, per_page: 100 }).catch(unlessHidden),
    octokit.graphql<Reply>(CLASSIC_RULE, { ...api.repo, ref: `refs/heads/${branch}` }).catch(unlessHidden),
  ]);
  const classic = reply?.repository.ref?.refUpdateRule;
  return {
    refusesPushes:
      rules.some(({ type }) => REFUSE_PUSHES.includes(type)) || Boolean(classic?.requiredApprovingReviewCount),
    refusesRewrites: rules.some(({ type }) => type === 'deletion' || type === 'non_fast_forward'),
    requiresSignatures:
      rules.some(({ type }) => type === 'required_signatures') || Boolean(classic?.requiresSignatures),
    requiresUpToDate: rules.some(
      (rule) => rule.type === 'required_status_checks' && rule.parameters?.strict_required_status_checks_policy,
    ),
  };
}

/** Ignores unreadable rules. REST answers 403 on a plan without rulesets, and GraphQL answers with `errors`. */
function unlessHidden(error: Error): undefined {
  if (!isForbidden(error) && !('errors' in error)) throw error;
}
