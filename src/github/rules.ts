import { type Api, isForbidden } from './api.js';

export interface BranchRules {
  /** Whether a push needs a pull request, or a check that only one can run. */
  refusesPushes: boolean;
  /** Whether it cannot be deleted, or replaced by a forced push. */
  refusesRewrites: boolean;
  requiresSignatures: boolean;
  /** Whether a pull request must have the branch's tip before it is merged. */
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

/** Rulesets, which also cover a branch that does not exist yet, and classic protection. */
export async function readRules(api: Api, branch: string): Promise<BranchRules> {
  const octokit = await api.client();
  // The REST route for classic protection is for administrators only.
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

/** A plan without rulesets answers 403. GraphQL lists what it refuses in `errors`. */
function unlessHidden(error: Error): undefined {
  if (!isForbidden(error) && !('errors' in error)) throw error;
}
