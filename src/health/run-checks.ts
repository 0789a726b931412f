import { budgetsOfJobs } from '../budgets/use.js';
import type { CheckSettings } from '../config/check-schema.js';
import type { Config } from '../config/config.js';
import { explainReadFailure } from '../github/api.js';
import { COVERAGE_FOLDER } from '../records/coverage.js';
import { eventScopes, goneQueues, ONCE } from '../records/events.js';
import type { RecordFiles } from '../records/files.js';
import { ledgerJobs } from '../records/ledger.js';
import { jobsWithTimes } from '../records/times.js';
import { callsThatCatchUp } from '../schedule/declared.js';
import { detailsOf, type Finding, jobIncident, Problem } from '../system/messages/index.js';
import type { CheckContext } from './check-context.js';
import { budgetUse, jobsDrawingOn } from './checks/budget.js';
import type { CheckResult } from './checks/check.js';
import { putOffJob } from './checks/put-off.js';
import { queueIsOff, resultIfDisabled } from './disabled-queues.js';
import { workflowOf } from './jobs.js';
import { checkerFor, DEFAULT_CHECK, listChecks, NEEDS } from './list-checks.js';

/** After a job only `files` are checked. For a `past` commit, checks that ask a live service are left out. */
export type Reach = 'files' | 'past' | 'everything';

/** Runs every check within `reach`. A check that throws does not stop the others. */
export async function runChecks(context: CheckContext, reach: Reach): Promise<Finding[]> {
  const isInReach = ({ type }: CheckSettings): boolean => {
    const need = NEEDS[type];
    if (reach === 'files') return !need || (need === 'history' && !context.inputs.repo.isShallow);
    return reach === 'everything' || need !== 'present';
  };
  const { isConfigBroken } = context.inputs;
  const findings: Finding[] = [];
  for (const [name, settings] of isConfigBroken ? [] : await listChecks(context)) {
    if (isInReach(settings)) findings.push(withSkipHint(await runCheck(name, settings, context)));
  }
  // Skipped checks are reported as ok, so that their open alerts end.
  for (const check of context.config['skip-checks'].filter((name) => DEFAULT_CHECK.test(name)))
    findings.push(skipped(check, context.config) as Finding);

  const records = await context.records();
  const held = () => import('./checks/held.js');
  const rejected = () => import('./checks/rejected.js');
  const [scopes, queues] = [eventScopes(records), Object.keys(context.config.queues)];
  // A renamed queue has no events under its new name yet, so every configured queue is a candidate.
  const mayBeRenamed = goneQueues(scopes, queues).length > 0 ? queues : [];
  for (const scope of [...new Set([...scopes, ...mayBeRenamed])].filter((name) => !isConfigBroken || name === ONCE))
    findings.push(await findingOf(`held:${scope}`, async () => (await held()).heldEffects(scope, context)));
  for (const queue of scopes.filter((name) => queues.includes(name))) {
    if (context.config['skip-checks'].includes(`rejected:${queue}`)) continue;
    const enabled = context.config.queues[queue]?.enabled;
    const judge = async () => (enabled ? (await rejected()).rejectedRows(queue, context) : queueIsOff(queue));
    findings.push(await findingOf(`rejected:${queue}`, judge));
  }
  for (const job of isConfigBroken || reach === 'past' ? [] : jobsThatMayOwe(context, records)) {
    if (context.config['skip-checks'].includes(`missed:${job}`)) continue;
    const judge = async () => (await import('./checks/missed.js')).missedTimes(job, context);
    findings.push(withSkipHint(await findingOf(`missed:${job}`, judge)));
  }
  for (const name of records.foldersIn(COVERAGE_FOLDER))
    findings.push(await findingOf(`each:${name}`, async () => (await held()).uncollected(name, context)));
  return isConfigBroken ? findings : withLimits(findings, context);
}

/** Adds the checks of budgets and quotas. A job that one of those has stopped gets no alert for its silence. */
async function withLimits(findings: Finding[], context: CheckContext): Promise<Finding[]> {
  const limits: Finding[] = [];
  const stopped = new Set<string>();
  for (const { name } of budgetsOfJobs(context.config)) {
    const finding = await findingOf(`budget:${name}`, () => budgetUse(name, context));
    for (const job of finding.level === 'alert' ? await jobsDrawingOn(name, context) : []) stopped.add(job);
    limits.push(finding);
  }
  for (const job of ledgerJobs(await context.records())) {
    const hasWaited = (await context.ledger(job).catch(() => [])).some(({ until }) => until);
    if (!hasWaited || context.config['skip-checks'].includes(`later:${job}`)) continue;
    const finding = withSkipHint(await findingOf(`later:${job}`, () => putOffJob(job, context)));
    if (finding.level === 'alert') stopped.add(job);
    limits.push(finding);
  }
  const isExplained = ({ level, signal, job = '' }: Finding) =>
    level === 'alert' && signal === 'produced' && stopped.has(job);
  return [...findings.map((one): Finding => (isExplained(one) ? { ...one, level: 'warn' } : one)), ...limits];
}

/** A job that has just been renamed has no records under its new name, and owes what it did before. */
function jobsThatMayOwe({ inputs }: CheckContext, records: RecordFiles): Set<string> {
  const declared = inputs.workflows.flatMap(callsThatCatchUp).flatMap(({ names = [] }) => names);
  return new Set(inputs.standingOf ? [...jobsWithTimes(records), ...declared] : []);
}

/** Returns the finding that replaces a check listed in `skip-checks`. */
export function skipped(check: string, config: Config): Finding | undefined {
  if (!config['skip-checks'].includes(check)) return undefined;
  return { check, level: 'ok', summary: 'Turned off in `skip-checks`.', evidence: [] };
}

/** Says how to skip a default check, which would otherwise alert for ever about a job that was retired on purpose. */
function withSkipHint(finding: Finding): Finding {
  const { check, level, job, remedy, incident, signal } = finding;
  const isLasting = level === 'alert' || (level === 'warn' && signal === 'ended');
  if (!isLasting || !job || !DEFAULT_CHECK.test(check)) return finding;
  // Only a run of the job itself ends the job's incident, so a retired job's issue must be closed by hand.
  const hint = `If ${job} is retired, add \`${check}\` to \`skip-checks\`${incident === jobIncident(job) ? ', and close its issue' : ''}.`;
  return { ...finding, remedy: `${remedy} ${hint}` };
}

export async function runCheck(name: string, settings: CheckSettings, context: CheckContext): Promise<Finding> {
  const judge = async () =>
    (await resultIfDisabled(settings, context)) ?? (await checkerFor(settings)).judge(settings, context);
  const finding = await findingOf(name, judge);
  if (settings.type !== 'schedule')
    return { workflow: finding.job && workflowOf(context.inputs.workflows, finding.job)?.file, ...finding };
  // All schedule checks share one incident, because whatever breaks one of them usually breaks them all.
  return { brief: 'cannot tell', incident: 'schedules', ...finding, signal: 'scheduled', workflow: settings.workflow };
}

/** A check that cannot read its input reports an error, and never ok. */
async function findingOf(check: string, judge: () => Promise<CheckResult>): Promise<Finding> {
  try {
    const { evidence = [], remedy, choices, ...result } = await judge();
    return { check, ...result, evidence, ...(result.level !== 'ok' && { remedy, choices }) };
  } catch (error) {
    return errorFinding(check, error);
  }
}

/** `permission` is the token permission that the check's API calls need. */
export function errorFinding(check: string, error: unknown, permission = 'actions: read'): Finding {
  const cause = error instanceof Problem ? error.cause : error;
  const { what, remedy } = explainReadFailure(cause, permission) ?? detailsOf(error);
  const [summary = '', ...evidence] = what.split('\n');
  return { check, level: 'error', summary, evidence, remedy: remedy || 'Correct it.' };
}
