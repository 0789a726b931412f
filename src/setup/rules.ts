import type { Settings } from '../config/schema.js';
import { STATE_BRANCH } from '../config/values.js';
import { isExpression } from '../config/workflow.js';
import { RESCUE_PREFIXES } from '../destinations/rescues/locations.js';
import { EXEMPT_FROM_REWRITES } from '../git/rejection.js';
import type { Api } from '../github/api.js';
import { MAY_OPEN_SETTING } from '../github/pull-requests.js';
import { type BranchRules, readRules } from '../github/rules.js';
import { isBranchProtected, mayActionsOpenPullRequests, type RepositorySettings } from '../github/settings.js';
import { type Diagnosis, errorAt, warningIf } from './diagnosis.js';
import { pullRequestOf } from './publishing.js';
import { hasOwnToken, isForPullRequests, jobNameOf, opensAsWorkflow, proposes, type Writer } from './writers.js';

const SIDE_EFFECT = /\bholdfast +(once|queue +drain)\b/;

interface Mistake {
  what: string;
  fix: string;
  /** The input that it is about. */
  input?: string;
  isMild?: boolean;
}

interface Facts {
  api: Api;
  repository: RepositorySettings;
  settings: Settings;
  rulesOf: (branch: string) => Promise<BranchRules>;
}

/** Holds each job against the rules of the branches that it writes, and names the lines that it lacks. */
export async function diagnoseRules(
  api: Api,
  calls: Writer[],
  repository: RepositorySettings,
  settings: Settings,
): Promise<Diagnosis[]> {
  const known = new Map<string, Promise<BranchRules>>();
  const rulesOf = (branch: string) =>
    known.get(branch) ?? (known.set(branch, readRules(api, branch)).get(branch) as Promise<BranchRules>);
  const facts = { api, repository, settings, rulesOf };
  const found: Diagnosis[] = [];
  for (const writer of calls) {
    const { workflow, path, given } = writer;
    const base = String(given.branch ?? repository.defaultBranch);
    if (given['repository-path'] || isForPullRequests(writer) || isExpression(base)) continue;
    const mistakes = [
      ...(await pushes(writer, base, facts)),
      ...(await signatures(writer, base, facts)),
      ...(await rewrites(writer, facts)),
      ...(proposes(writer) ? await pullRequestSettings(writer, facts) : []),
    ];
    for (const { what, fix, input, isMild } of mistakes)
      found.push(warningIf(isMild, errorAt(workflow, input ? [...path, 'with', input] : path, what, fix)));
  }
  return found;
}

async function pushes(writer: Writer, base: string, { api, settings, rulesOf, repository }: Facts): Promise<Mistake[]> {
  // Whether its token may bypass a rule cannot be told with another.
  if (hasOwnToken(writer) && !proposes(writer)) return [];
  const { name, given, job } = writer;
  const isMild = hasOwnToken(writer);
  const dataBranch = given['data-branch'] && String(given['data-branch']);
  const found: Mistake[] = [];
  for (const branch of [dataBranch, pullRequestOf(writer)?.head, settings['state-branch'] && STATE_BRANCH]) {
    if (typeof branch === 'string' && !isExpression(branch) && (await rulesOf(branch)).refusesPushes)
      found.push({
        what: `${branch} takes no direct push, and job ${name} writes it.`,
        fix: `Leave ${branch} out of that rule.`,
        isMild,
      });
  }
  if (dataBranch) return found;

  const { refusesPushes, requiresSignatures } = await rulesOf(base);
  const propose = `Under \`with\`, add \`pull-request: true\`${given.paths ? '' : ' and `paths`'}, and grant \`pull-requests: write\`. For no review, add \`data-branch: data\` in its place.`;
  if (refusesPushes && !proposes(writer)) {
    found.push({
      what: `${base} takes no direct push, so every result of job ${name} ends in a rescue branch.`,
      fix: propose,
    });
  } else if (
    !proposes(writer) &&
    !requiresSignatures &&
    base === repository.defaultBranch &&
    (await isBranchProtected(api, base))
  ) {
    const what = `${base} is protected. If its rules refuse direct pushes, every result of job ${name} ends in a rescue branch.`;
    found.push({ what, fix: propose, isMild: true });
  }
  const sends = SIDE_EFFECT.test([given.run, ...job.steps.map(({ run }) => run)].join('\n'));
  // The job may also drain a queue from a script, which is not read.
  if (refusesPushes && !settings['state-branch'] && (sends || Object.keys(settings.queues).length > 0)) {
    const what = `${base} takes no claim, so job ${name} can send nothing.`;
    found.push({ what, fix: 'Add `state-branch: true` to .github/holdfast.yml.', isMild: isMild || !sends });
  }
  return found;
}

/** A ruleset has both of these boxes ticked by default. */
async function rewrites(writer: Writer, { rulesOf }: Facts): Promise<Mistake[]> {
  const head = pullRequestOf(writer)?.head;
  const branch = head ?? `${RESCUE_PREFIXES[0]}${jobNameOf(writer)}-1`;
  if (isExpression(branch) || !(await rulesOf(branch)).refusesRewrites) return [];
  const what = head
    ? `${head} cannot be deleted or replaced, so job ${writer.name} cannot open a second pull request.`
    : 'A rescue branch cannot be deleted once its result has landed, so every later run warns of it.';
  return [{ what, fix: EXEMPT_FROM_REWRITES, isMild: !head || hasOwnToken(writer) }];
}

async function signatures(writer: Writer, base: string, { rulesOf }: Facts): Promise<Mistake[]> {
  const { name, given, job } = writer;
  const branch = String(given['data-branch'] ?? base);
  if (isExpression(branch) || !(await rulesOf(branch)).requiresSignatures) return [];
  const found: Mistake[] = [];
  const hasKey = /gpgsign|import-gpg/i.test(JSON.stringify([given.setup, given.run, job.steps]));
  if (/^false$/i.test(String(given.sign)) && !hasKey)
    found.push({
      input: 'sign',
      what: `${branch} takes only signed commits, and job ${name} signs none.`,
      fix: 'Remove `sign: false`.',
    });
  if (pullRequestOf(writer)?.['auto-merge'] === 'rebase')
    found.push({
      input: 'pull-request',
      what: `${branch} takes only signed commits, and a rebase drops signatures.`,
      fix: 'Write `auto-merge: squash`.',
    });
  return found;
}

async function pullRequestSettings(writer: Writer, { api, repository }: Facts): Promise<Mistake[]> {
  const input = 'pull-request';
  const found: Mistake[] = [];
  const mayOpen = !opensAsWorkflow(writer) || (await mayActionsOpenPullRequests(api));
  if (!mayOpen) {
    const isMild = mayOpen === undefined;
    const what = isMild
      ? 'Only an administrator can see whether Actions may open pull requests here. In a new repository they may not.'
      : `Actions may not open pull requests here, so the work of job ${writer.name} stays on its branch.`;
    found.push({ input, what, fix: `Turn on ${MAY_OPEN_SETTING}, or use an App.`, isMild });
  }
  if (pullRequestOf(writer)?.['auto-merge'] && repository.allowsAutoMerge === false)
    found.push({ input, what: 'Auto-merge is switched off.', fix: 'Run `gh repo edit --enable-auto-merge`.' });
  return found;
}
