import type { Config } from '../config/config.js';
import type { Context } from '../config/context.js';
import { isTriedOut, workflowBranch } from '../config/context.js';
import type { Workflow } from '../config/workflow.js';
import { isExpression } from '../config/workflow.js';
import { DESTINATION_CHECKS } from '../destinations/declared.js';
import type { Target } from '../destinations/destination.js';
import { RESCUES } from '../destinations/rescues/finding.js';
import { otherRepository } from '../github/checkout.js';
import type { Finding, Look, Subject } from '../system/messages/index.js';
import { isJobIncident, jobIncident } from '../system/messages/index.js';
import { destinationsIn, filesBranchesIn } from './jobs.js';

/** Where the findings were made. `target` is absent if there is no clone, or if it has no remote or branch. */
export interface Viewer {
  context: Context;
  target?: Target;
  workflows?: Workflow[];
  config?: Config;
  /** Former destinations whose rescues were looked for together with the present one's. */
  givenUp?: string[];
}

interface Scope {
  /** The job whose run this is. Only a job's own run can say that the job is well again. */
  job?: string;
  /** True if every check has run, so that a check which is not among the findings no longer exists. */
  isComplete?: boolean;
}

/** The checks whose facts come from GitHub or from the repository's refs, and are the same on every branch. */
const REPOSITORY_WIDE = ['schedules', 'schedule:', 'state-branch', ...DESTINATION_CHECKS];

/** Gives each finding its subject, and says which subjects were covered. */
export async function lookOf(viewer: Viewer, found: Finding[], { job, isComplete }: Scope = {}): Promise<Look> {
  const { about, covered } = await subjectsFor(viewer);
  const findings = found.map((finding) => ({ ...finding, about: about(finding.incident ?? finding.check) }));
  const unsure = found.flatMap(({ check, isUnsure }) => (isUnsure ? check : []));
  // A check that throws is filed under its own name, and not under the incident that it shares, so both are covered.
  const judged = found
    .flatMap(({ check, incident = check }) => [check, incident])
    .filter((topic) => !isJobIncident(topic) && !unsure.includes(topic));
  const covers: Look['covers'] = [...new Set([...judged, ...(job ? topicsOfJob(viewer, job) : [])])].map(covered);
  if (job && viewer.context.options.root !== '.') covers.push(withoutCheckout(viewer.context, jobIncident(job)));

  // In a key, a space follows the topic.
  const allBut = unsure.map((topic) => `${topic} `);
  // The held rows of all queues are checked together, so a queue that has no such finding is gone.
  if (isComplete || judged.some((topic) => /^held:(?!once$)/.test(topic))) covers.push({ ...covered('held:'), allBut });
  // Every budget of a valid configuration is checked, so one that has no finding is gone.
  if (['configuration', 'checks'].every((name) => found.some(({ check, level }) => check === name && level === 'ok')))
    covers.push({ ...covered('budget:'), allBut });
  if (isComplete)
    covers.push({ ...covered(''), allBut: [...allBut, jobIncident(''), RESCUES, ...hiddenChecks(viewer)] });
  return { findings, covers, flag: viewer.target?.destination.flag };
}

type SubjectOf = (topic: string) => Subject;

/**
 * `about` gives the subject of a finding. `covered` is the same, unless the look has read only part of that subject.
 */
async function subjectsFor({
  context,
  target,
  workflows = [],
  givenUp,
}: Viewer): Promise<Record<'about' | 'covered', SubjectOf>> {
  if (!target)
    return { about: (topic) => withoutCheckout(context, topic), covered: (topic) => withoutCheckout(context, topic) };

  const { source, destination, records } = target;
  const repository = otherRepository(target);
  const defaultBranch = (!repository && context.defaultBranch) || source.name;
  const written = [destination.filesBranch?.name ?? []].flat();
  const declared = filesBranchesIn(workflows);
  const withClaims = await records.branchesWithClaims().catch(() => []);
  // A branch that a workflow has given up has no job left to end what was filed under its name.
  const uses = await records.uses.lastSeen().catch(() => []);
  const former = uses.flatMap(({ job, branch, base, workflow }) =>
    base === source.name && (workflow || job === context.options.job) ? branch : [],
  );
  const isTryingOut = isTriedOut(context, source.name);
  // The default branch's looks read the branches that its workflows name. Any other is read by its own job alone.
  const isUnshared = (name: string) => !declared.includes(name) || (isTryingOut && !repository);
  const unshared = (await records.haveOwnBranch().catch(() => false)) ? undefined : written.find(isUnshared);
  const on = (branch: string, formerBranches: string[] = []) => ({ branch, repository, formerBranches });

  const covered: SubjectOf = (topic) => {
    if (isJobIncident(topic)) return isTryingOut ? { topic, branch: source.name, formerBranches: written } : { topic };
    if (topic === RESCUES) return { topic, ...on(destination.branch.name, givenUp) };
    // Every look reads all claims, on whichever branch they are.
    if (topic.startsWith('held:'))
      return { topic, ...on(source.name, [...declared, ...withClaims, ...written, ...former]) };
    if (context.options.branch && REPOSITORY_WIDE.some((prefix) => topic.startsWith(prefix)))
      return { topic, ...on(defaultBranch, [source.name, ...written]) };
    return { topic, ...(unshared ? on(unshared) : on(source.name, [...declared, ...written, ...former])) };
  };
  // A job that is tried out on another branch still claims on the repository's shared branch. But that job has only an
  // old copy of the default branch's own claims, so it cannot say that nothing is held.
  const claimsForAll = isTryingOut && written.length > 0;
  const about: SubjectOf = (topic) => ({
    ...covered(topic),
    // Results that have followed their job get an incident of the new branch, where other jobs do not look for them.
    ...(topic === RESCUES && { formerBranches: [] }),
    ...(claimsForAll && topic.startsWith('held:') && { branch: defaultBranch }),
  });
  return { about, covered };
}

/** A run whose checkout has failed knows only the branch on which its workflow was started. */
function withoutCheckout(context: Context, topic: string): Subject {
  const branch = workflowBranch(context);
  if (isJobIncident(topic)) return { topic, branch: isTriedOut(context, branch) ? branch : undefined };
  // Without a branch, earlier releases stored a key that ends in `on undefined`.
  return { topic, formerBranches: ['undefined'] };
}

/** A job's run covers the job, and the check of a destination that the job no longer has. */
function topicsOfJob({ target, workflows }: Viewer, job: string): string[] {
  const checks = workflows && !target?.destination.conclude ? DESTINATION_CHECKS.map((prefix) => prefix + job) : [];
  // Another step under the same job name may still have that destination.
  const declared = destinationsIn(workflows ?? []).flatMap(({ check }) => check?.name ?? []);
  return [
    jobIncident(job),
    ...checks.filter((check) => !declared.some((name) => name === check || isExpression(name))),
  ];
}

/** A watchdog cannot make a destination's check if an expression hides it, or if the job may run on a laptop. */
function hiddenChecks({ workflows = [], config }: Viewer): string[] {
  const hidden = destinationsIn(workflows).flatMap(({ check }) => (check && !check.run ? check.name : []));
  return config?.writer === 'anywhere' || hidden.some(isExpression)
    ? DESTINATION_CHECKS
    : hidden.map((name) => `${name} `);
}
