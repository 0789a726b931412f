import { parsePullRequest } from '../config/pull-request.js';
import type { Api } from '../github/api.js';
import { listPullRequests } from '../github/pull-requests.js';
import type { Finding } from '../system/messages/index.js';
import type { CheckContext } from './check-context.js';
import { pullRequestCheck, waitFinding } from './checks/pull-request.js';
import { errorFinding } from './run-checks.js';

/** For each job, with its input `pull-request`. A job that has stopped running cannot tell of its own. */
export function checkPullRequests(
  api: Api,
  jobs: Map<string, string>,
  { config, now }: CheckContext,
): Promise<Finding[]> {
  const check = async ([job, input]: [string, string]): Promise<Finding> => {
    try {
      const { head, 'auto-merge': method } = parsePullRequest(input, job);
      const isSkipped = config['skip-checks'].includes(pullRequestCheck(job));
      const open = (isSkipped ? [] : await listPullRequests(api, head)).find(({ state }) => state === 'open');
      return waitFinding({ job, mergesItself: Boolean(method) }, open, config, now);
    } catch (error) {
      return errorFinding(pullRequestCheck(job), error, 'pull-requests: read');
    }
  };
  return Promise.all([...jobs].map(check));
}
