import type { Settings } from '../config/schema.js';
import type { Api } from '../github/api.js';
import type { RepositorySettings } from '../github/settings.js';
import { requiresPinnedActions } from '../github/settings.js';
import { listWorkflows } from '../github/workflows.js';
import { shellWord } from '../system/messages/index.js';
import { type Diagnosis, errorAt, warningAt, warningIf } from './diagnosis.js';
import { diagnoseRules } from './rules.js';
import { isScheduled, type Writer, wantsIssues } from './writers.js';

/** What only GitHub knows. A fork starts with its schedules and its issues off. */
export async function diagnoseSettings(
  api: Api,
  repository: RepositorySettings,
  calls: Writer[],
  settings: Settings,
): Promise<Diagnosis[]> {
  const [states, mustPin] = await Promise.all([listWorkflows(api), requiresPinnedActions(api)]);
  const { hasIssues, defaultBranch } = repository;

  const switchedOff = calls.flatMap((writer) => {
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
    const { uses, kind } = writer;
    if (mustPin && /@(?![0-9a-f]{40}$)/.test(uses)) {
      const what = `This repository runs only actions that are pinned to a commit, and job ${name} uses ${uses}.`;
      const fix = "Put the release's full commit SHA after the `@`. `holdfast init --uses` takes one too.";
      // The policy lets a reusable workflow keep its tag. Whether the action inside it then counts as pinned is not known.
      found.push(warningIf(kind === 'workflow', errorAt(workflow, [...path, 'uses'], what, fix)));
    }
    return found;
  });
  return [...switchedOff, ...(await diagnoseRules(api, calls, repository, settings))];
}
