import type { Settings } from '../config/schema.js';
import { isScheduled } from '../config/workflow.js';
import type { Api } from '../github/api.js';
import { type BranchRules, readRules } from '../github/rules.js';
import { type RepositorySettings, requiresPinnedActions } from '../github/settings.js';
import { listWorkflows } from '../github/workflows.js';
import { shellWord } from '../system/messages/index.js';
import { diagnoseRules } from './destinations.js';
import { type Diagnosis, errorAt, warningAt, warningIf } from './diagnosis.js';
import type { Writer } from './writers.js';

/** Checks the settings that only GitHub's API shows. A fork starts with its schedules and its issues switched off. */
export async function diagnoseSettings(
  api: Api,
  repository: RepositorySettings,
  calls: Writer[],
  settings: Settings,
): Promise<Diagnosis[]> {
  const [states, mustPin] = await Promise.all([listWorkflows(api), requiresPinnedActions(api)]);
  const rules = new Map<string, BranchRules>();
  const rulesOf = async (branch: string): Promise<BranchRules> => {
    if (!rules.has(branch)) rules.set(branch, await readRules(api, branch));
    return rules.get(branch) as BranchRules;
  };

  const found: Diagnosis[] = [];
  for (const writer of calls) {
    const { workflow, name, given, uses, kind } = writer;
    const state = states.find(({ file }) => file === workflow.file)?.state;
    if (isScheduled(workflow) && !state) {
      const fix = `Push it to ${repository.defaultBranch}. In a fork, also enable workflows on the Actions tab.`;
      found.push(warningAt(workflow, ['on', 'schedule'], 'GitHub does not know this workflow yet.', fix));
    } else if (isScheduled(workflow) && state !== 'active') {
      const fix = `Run \`gh workflow enable ${shellWord(workflow.file)}\`.`;
      found.push(errorAt(workflow, ['on', 'schedule'], `The schedule is switched off (${state}).`, fix));
    }
    if (!repository.hasIssues && writer.wantsIssues) {
      const what = `Issues are switched off, so job ${name} can alert only through \`alert-webhook\`.`;
      found.push(warningIf(given['alert-webhook'], writer.error(what, 'Run `gh repo edit --enable-issues`.')));
    }
    if (mustPin && /@(?![0-9a-f]{40}$)/.test(uses)) {
      const what = `This repository runs only actions that are pinned to a commit, and job ${name} uses ${uses}.`;
      const fix = "Put the release's full commit SHA after the `@`. `holdfast init --uses` accepts a SHA too.";
      // The policy lets a reusable workflow keep its tag. It is not known whether the action inside counts as pinned.
      found.push(warningIf(kind === 'workflow', writer.error(what, fix, 'uses')));
    }
    for await (const diagnosis of diagnoseRules(writer, { api, repository, settings, rulesOf })) found.push(diagnosis);
  }
  return found;
}
