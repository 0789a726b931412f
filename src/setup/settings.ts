import type { Api } from '../github/api.js';
import { isBranchProtected, readSettings } from '../github/settings.js';
import { listWorkflows } from '../github/workflows.js';
import { shellWord } from '../messages/index.js';
import { type Diagnosis, errorAt, warningAt, warningIf } from './diagnosis.js';
import { hasOwnToken, isForPullRequests, isScheduled, type Writer, wantsIssues } from './writers.js';

/** What only GitHub knows. A fork starts with its schedules and its issues off. */
export async function diagnoseSettings(api: Api, calls: Writer[]): Promise<Diagnosis[]> {
  const [{ hasIssues, defaultBranch }, states] = await Promise.all([readSettings(api), listWorkflows(api)]);
  const isProtected = await isBranchProtected(api, defaultBranch);

  return calls.flatMap((writer) => {
    const { workflow, path, name, given } = writer;
    const state = states.find(({ file }) => file === workflow.file)?.state;
    const found: Diagnosis[] = [];
    if (isScheduled(workflow) && !state) {
      const fix = `Push it to ${defaultBranch}. In a fork, also enable workflows on the Actions tab.`;
      found.push(warningAt(workflow, ['on', 'schedule'], 'GitHub does not know this workflow yet.', fix));
    } else if (isScheduled(workflow) && state !== 'active') {
      const fix = `Run \`gh workflow enable ${shellWord(workflow.file)}\`.`;
      found.push(errorAt(workflow, ['on', 'schedule'], `The schedule is switched off (${state}).`, fix));
    }
    if (!hasIssues && wantsIssues(writer)) {
      const what = `Issues are switched off, so job ${name} can alert only through \`alert-webhook\`.`;
      found.push(
        warningIf(given['alert-webhook'], errorAt(workflow, path, what, 'Run `gh repo edit --enable-issues`.')),
      );
    }
    const writesElsewhere = given.branch || given['repository-path'] || isForPullRequests(writer);
    if (isProtected && !writesElsewhere && !hasOwnToken(writer)) {
      const what = `${defaultBranch} is protected. If its rules refuse direct pushes, every result of job ${name} ends in a rescue branch.`;
      const fix = 'Write to another `branch`, or check out with a `token` that may bypass the rules.';
      found.push(warningAt(workflow, path, what, fix));
    }
    return found;
  });
}
