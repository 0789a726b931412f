import { rulesetWantsSignatures } from '../git/rules.js';
import type { GitServer } from '../git/server.js';
import { REPOSITORY } from '../site.js';
import { paginate, type Routes } from './route.js';

const SOURCE = { ruleset_source_type: 'Repository', ruleset_source: REPOSITORY, ruleset_id: 1 };
const PULL_REQUEST = {
  type: 'pull_request',
  parameters: {
    allowed_merge_methods: ['merge', 'squash', 'rebase'],
    dismiss_stale_reviews_on_push: false,
    require_code_owner_review: false,
    require_last_push_approval: false,
    required_approving_review_count: 1,
    required_review_thread_resolution: false,
  },
};
const STRICT_CHECKS = {
  type: 'required_status_checks',
  parameters: { required_status_checks: [{ context: 'test' }], strict_required_status_checks_policy: true },
};

export function ruleRoutes(git: GitServer): Routes {
  return {
    // Rulesets only: GitHub leaves classic protection out of this list.
    'GET /rules/branches/(.+)': (call) => {
      const active = [
        ...(git.rules.ruleset.includes(call.id) ? [PULL_REQUEST] : []),
        ...(rulesetWantsSignatures(git.rules, call.id) ? [{ type: 'required_signatures' }] : []),
        ...(git.rules.strictChecks.includes(call.id) ? [STRICT_CHECKS] : []),
        ...(git.rules.noRewrites ? [{ type: 'deletion' }, { type: 'non_fast_forward' }] : []),
      ];
      return paginate(call, active, (rule) => ({ ...rule, ...SOURCE }));
    },
  };
}
