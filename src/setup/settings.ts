import type { Api } from '../github/api.js';
import { isBranchProtected, readSettings } from '../github/settings.js';
import { listWorkflows } from '../github/workflows.js';
import { shellWord } from '../messages/phrases.js';
import { type Diagnosis, placeOf } from './diagnosis.js';
import { hasOwnToken, isForPullRequests, isScheduled, type Writer, wantsIssues } from './writers.js';

/** What only GitHub knows. A fork starts with its schedules and its issues off. */
export async function diagnoseSettings(api: Api, calls: Writer[]): Promise<Diagnosis[]> {
  const [{ hasIssues, defaultBranch }, states] = await Promise.all([readSettings(api), listWorkflows(api)]);
  const isProtected = await isBranchProtected(api, defaultBranch);

  return calls.flatMap((writer) => {
    const { workflow, path, name, given } = writer;
    const state = states.find(({ file }) => file === workflow.file)?.state;
    const found: Diagnosis[] = [];
    if (isScheduled(workflow) && state !== 'active') {
      found.push({
        ...placeOf(workflow, ['on', 'schedule']),
        level: state ? 'error' : 'warning',
        what: state ? `The schedule is switched off (${state}).` : 'GitHub does not know this workflow yet.',
        fix: state
          ? `Run \`gh workflow enable ${shellWord(workflow.file)}\`.`
          : `Push it to ${defaultBranch}. In a fork, also enable workflows on the Actions tab.`,
      });
    }
    if (!hasIssues && wantsIssues(writer)) {
      found.push({
        ...placeOf(workflow, path),
        level: given['alert-webhook'] ? 'warning' : 'error',
        what: `Issues are switched off, so job ${name} can alert only through \`alert-webhook\`.`,
        fix: 'Run `gh repo edit --enable-issues`.',
      });
    }
    const writesElsewhere = given.branch || given['repository-path'] || isForPullRequests(writer);
    if (isProtected && !writesElsewhere && !hasOwnToken(writer)) {
      found.push({
        ...placeOf(workflow, path),
        level: 'warning',
        what: `${defaultBranch} is protected. If its rules refuse direct pushes, every result of job ${name} ends in a rescue branch.`,
        fix: 'Write to another `branch`, or check out with a `token` that may bypass the rules.',
      });
    }
    return found;
  });
}
