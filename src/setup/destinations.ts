// The checks of where a job's result goes: a branch, a data branch or a pull request.

import type { Settings } from '../config/schema.js';
import { STATE_BRANCH } from '../config/values.js';
import { isExpression, type Workflow } from '../config/workflow.js';
import { MAY_OPEN_SETTING, mayActionsOpenPullRequests } from '../destinations/pull-request/api.js';
import { type PullRequestSettings, parsePullRequest } from '../destinations/pull-request/settings.js';
import { RESCUE_PREFIXES } from '../destinations/rescues/locations.js';
import { EXEMPT_FROM_REWRITES } from '../git/rejection.js';
import type { Api } from '../github/api.js';
import type { BranchRules } from '../github/rules.js';
import { isBranchProtected, type RepositorySettings } from '../github/settings.js';
import { detailsOf } from '../system/messages/index.js';
import { type Diagnosis, warningIf } from './diagnosis.js';
import type { Writer } from './writers.js';

const SIDE_EFFECT = /\bholdfast +(once|queue +drain)\b/;
const PULL_REQUEST = ['with', 'pull-request'];

interface Facts {
  api: Api;
  repository: RepositorySettings;
  settings: Settings;
  rulesOf: (branch: string) => Promise<BranchRules>;
}

/** Whether the job writes to something other than the checked-out branch. */
export function writesElsewhere({ given }: Writer): boolean {
  return ['branch', 'data-branch', 'pull-request', 'repository-path'].some((input) => given[input]);
}

/** The checks that need only the workflow files. */
export function* diagnoseDestination(writer: Writer, workflows: Workflow[]): Generator<Diagnosis> {
  const { kind, name, given, callsApiAsWorkflow } = writer;
  const isLastStep =
    kind !== 'workflow' && !given.run && given.result === undefined && String(given.wrap ?? false) === 'false';
  if (isLastStep && !given.generated && (proposes(writer) || given['data-branch'])) {
    const what = `The earlier steps of job ${name} do not see what its last run wrote, so any file that they rewrite will conflict.`;
    yield writer.warning(what, 'Move the work into `run`, or list such files in `generated`.');
  }
  if (!proposes(writer)) return;
  if (callsApiAsWorkflow) yield* writer.needs('pull-requests', 'write', 'no pull request opens');

  const { mistake } = pullRequestOf(writer);
  const checks = workflows.find(({ on }) => on.events.includes('pull_request'));
  if (mistake) yield mistake;
  else if (checks && callsApiAsWorkflow) {
    const what = `Job ${name} opens its pull request with the workflow's token, so ${checks.file} waits for a person's approval before it runs.`;
    yield writer.warning(what, 'Use an App, with `app-client-id` and the secret `app-private-key`.', ...PULL_REQUEST);
  }
}

/** Checks a job against the rules of each branch that it writes. */
export async function* diagnoseRules(writer: Writer, facts: Facts): AsyncGenerator<Diagnosis> {
  const base = String(writer.given.branch ?? facts.repository.defaultBranch);
  if (writer.given['repository-path'] || !writer.keepsRecords || isExpression(base)) return;
  // A job's own token may be allowed to bypass a rule, and doctor's token cannot find that out.
  if (writer.pushesAsWorkflow || proposes(writer)) yield* pushes(writer, base, facts);
  yield* signatures(writer, base, facts);
  yield* rewrites(writer, facts);
  if (proposes(writer)) yield* pullRequestSettings(writer, facts);
}

async function* pushes(writer: Writer, base: string, facts: Facts): AsyncGenerator<Diagnosis> {
  const { api, settings, rulesOf, repository } = facts;
  const { name, given, job } = writer;
  const mayBypass = !writer.pushesAsWorkflow;
  const dataBranch = given['data-branch'] && String(given['data-branch']);
  for (const branch of [dataBranch, pullRequestOf(writer).head, settings['state-branch'] && STATE_BRANCH]) {
    if (typeof branch !== 'string' || isExpression(branch) || !(await rulesOf(branch)).refusesPushes) continue;
    const what = `${branch} takes no direct push, and job ${name} writes it.`;
    yield warningIf(mayBypass, writer.error(what, `Leave ${branch} out of that rule.`));
  }
  if (dataBranch) return;

  const { refusesPushes, requiresSignatures } = await rulesOf(base);
  if (!proposes(writer)) {
    const outcome = `every result of job ${name} ends in a rescue branch.`;
    const fix = `Under \`with\`, add \`pull-request: true\`${given.paths ? '' : ' and `paths`'}, and grant \`pull-requests: write\`. To skip the review, add \`data-branch: data\` instead.`;
    if (refusesPushes) yield writer.error(`${base} takes no direct push, so ${outcome}`, fix);
    else if (!requiresSignatures && base === repository.defaultBranch && (await isBranchProtected(api, base)))
      yield writer.warning(`${base} is protected. If its rules refuse direct pushes, ${outcome}`, fix);
  }
  if (refusesPushes && proposes(writer) && given['catch-up'] && !settings['state-branch']) {
    const what = `${base} refuses the push that records a scheduled time, so every run of job ${name} ends in a rescue branch.`;
    yield warningIf(mayBypass, writer.error(what, 'Add `state-branch: true` to .github/holdfast.yml.'));
  }
  const sends = SIDE_EFFECT.test([given.run, given.then, ...job.steps.map(({ run }) => run)].join('\n'));
  // A script may also drain a queue, and doctor does not read scripts. So any queue earns a warning.
  if (refusesPushes && !settings['state-branch'] && (sends || Object.keys(settings.queues).length > 0)) {
    const what = `${base} refuses the push that claims a side effect, so job ${name} can send nothing.`;
    yield warningIf(mayBypass || !sends, writer.error(what, 'Add `state-branch: true` to .github/holdfast.yml.'));
  }
}

async function* signatures(writer: Writer, base: string, { rulesOf }: Facts): AsyncGenerator<Diagnosis> {
  const { name, given, job } = writer;
  const branch = String(given['data-branch'] ?? base);
  if (isExpression(branch) || !(await rulesOf(branch)).requiresSignatures) return;
  const rule = `${branch} takes only signed commits`;
  const hasKey = /gpgsign|import-gpg/i.test(JSON.stringify([given.setup, given.run, job.steps]));
  if (/^false$/i.test(String(given.sign)) && !hasKey)
    yield writer.error(`${rule}, and job ${name} signs none.`, 'Remove `sign: false`.', 'with', 'sign');
  if (pullRequestOf(writer)['auto-merge'] === 'rebase')
    yield writer.error(`${rule}, and a rebase drops signatures.`, 'Write `auto-merge: squash`.', ...PULL_REQUEST);
}

/** A new ruleset forbids deletions and force pushes by default. */
async function* rewrites(writer: Writer, { rulesOf }: Facts): AsyncGenerator<Diagnosis> {
  const { head } = pullRequestOf(writer);
  const branch = head ?? `${RESCUE_PREFIXES[0]}${writer.ledgerName}-1`;
  if (isExpression(branch) || !(await rulesOf(branch)).refusesRewrites) return;
  const what = head
    ? `${head} cannot be deleted or replaced, so job ${writer.name} cannot open a second pull request.`
    : 'A rescue branch cannot be deleted once its result has landed, so every later run warns about the branch.';
  yield warningIf(!head || !writer.pushesAsWorkflow, writer.error(what, EXEMPT_FROM_REWRITES));
}

async function* pullRequestSettings(writer: Writer, { api, repository }: Facts): AsyncGenerator<Diagnosis> {
  const mayOpen = !writer.callsApiAsWorkflow || (await mayActionsOpenPullRequests(api));
  if (!mayOpen) {
    const isUnknown = mayOpen === undefined;
    const what = isUnknown
      ? 'Only an administrator can see whether Actions may open pull requests here. In a new repository they may not.'
      : `Actions may not open pull requests here, so the work of job ${writer.name} stays on its branch.`;
    yield warningIf(isUnknown, writer.error(what, `Turn on ${MAY_OPEN_SETTING}, or use an App.`, ...PULL_REQUEST));
  }
  if (pullRequestOf(writer)['auto-merge'] && repository.allowsAutoMerge === false)
    yield writer.error('Auto-merge is switched off.', 'Run `gh repo edit --enable-auto-merge`.', ...PULL_REQUEST);
}

function proposes({ given }: Writer): boolean {
  return !/^(false)?$/i.test(String(given['pull-request'] ?? '').trim());
}

/** The settings in the input `pull-request`, or the mistake in it. Empty if the input is absent or an expression. */
function pullRequestOf(writer: Writer): Partial<PullRequestSettings> & { mistake?: Diagnosis } {
  const input = writer.given['pull-request'];
  if (!proposes(writer) || isExpression(input) || typeof input === 'object') return {};
  try {
    return parsePullRequest(String(input).trim(), writer.ledgerName);
  } catch (error) {
    const { what, remedy } = detailsOf(error);
    return { mistake: writer.error(what, remedy, ...PULL_REQUEST) };
  }
}
