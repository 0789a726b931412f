import { type Config, loadConfig } from '../config/config.js';
import { readWorkflowSources } from '../config/workflow-sources.js';
import { findRoot } from '../git/repository.js';
import { isSameRepository, readContext, repositoryInEvent, repositoryOf } from '../github/context.js';
import { openCurrentSite, type Site } from '../land/site.js';
import { shellWord } from '../messages/phrases.js';
import { Problem } from '../messages/problem.js';
import { joinSession } from '../state/session.js';

export interface Venue {
  site: Site;
  config: Config;
}

export function loadCurrentConfig(): Promise<Config> {
  return loadConfig(joinSession()?.root, findRoot('.'));
}

/** Opens the site for an operator's command, which may run anywhere. */
export async function openVenue(branch?: string): Promise<Venue> {
  return { config: await loadCurrentConfig(), site: await openCurrentSite(branch) };
}

/** Opens the site for side effects, or refuses. A dry run makes none, and may be tried anywhere. */
export async function openGuardedVenue(subject: string, branch?: string): Promise<Venue> {
  if (readContext().dryRun) return openVenue(branch);
  const config = await loadCurrentConfig();
  refuseOutsideCi(config, subject);
  const site = await openCurrentSite(branch);
  if (!(branch ?? joinSession()?.branch)) await refuseOffDefaultBranch(site);
  return { site, config };
}

/** For a script to call before a side effect of its own. */
export async function guard(branch?: string): Promise<void> {
  if (readContext().dryRun) throw new Problem('This is a dry run.', 'Side effects are skipped.');
  await openGuardedVenue('guard', branch);
}

/** `subject` is words that the workflow to dispatch is likely to contain. */
export function refuseOutsideCi({ writer, root }: Config, subject: string): void {
  if (writer === 'anywhere' || readContext().inActions) return;
  const dispatchable = readWorkflowSources(root).filter(({ text }) => text.includes('workflow_dispatch'));
  const wordsOf = (text: string) => ` ${text.match(/[\w-]+/g)?.join(' ')} `;
  const mentioning = (words: string) =>
    dispatchable.filter(({ file, text }) => wordsOf(`${file} ${text}`).includes(wordsOf(words)));
  const likely = [mentioning(subject), mentioning('holdfast'), dispatchable].find((found) => found.length > 0);
  const lines = (likely ?? [{ file: 'WORKFLOW.yml' }]).map(({ file }) => `\n  gh workflow run ${shellWord(file)}`);
  throw new Problem(
    'Refused outside GitHub Actions: a second writer is how things get done twice.',
    `Dispatch the workflow instead:${lines.join('')}`,
  );
}

async function refuseOffDefaultBranch({ repo, remote, branch, context }: Site): Promise<void> {
  const isWorkflowsOwn = isSameRepository(context.repository, repositoryOf(repo.originUrl));
  const expected =
    (isWorkflowsOwn && repositoryInEvent().default_branch) || (await remote.persist(() => remote.defaultBranch()));
  if (expected === undefined || expected === branch.name) return;
  throw new Problem(
    `Refused on ${branch.name}: what has been sent is recorded on ${expected}, and this branch would keep a record of its own.`,
    `Dispatch the workflow on ${expected}, or name the branch that holds the record in \`branch\`.`,
  );
}
