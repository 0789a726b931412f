import type { Config } from '../config/config.js';
import type { Context } from '../config/context.js';
import type { Workflow } from '../config/workflow.js';
import { DESTINATION_CHECKS } from '../destinations/declared.js';
import type { Target } from '../destinations/destination.js';
import { RESCUES } from '../destinations/rescues/finding.js';
import { otherRepository, workflowBranch } from '../github/checkout.js';
import type { Finding, Look, Subject } from '../system/messages/index.js';
import { isJobIncident, jobIncident } from '../system/messages/index.js';
import { destinationsIn, filesBranchesIn } from './jobs.js';

/** Where the findings were made. `target` is absent in a clone that has no remote or no branch, or if there is no clone. */
export interface Viewer {
  context: Context;
  target?: Target;
  workflows?: Workflow[];
  config?: Config;
}

interface Scope {
  /** The job whose run this is. Only a job's own run can say that the job is well again. */
  job?: string;
  /** True if every check has run, so that a check which is not among the findings no longer exists. */
  isComplete?: boolean;
}

/** Gives each finding its subject, and says which subjects were covered. */
export async function lookOf(viewer: Viewer, found: Finding[], { job, isComplete }: Scope = {}): Promise<Look> {
  const about = await subjectsFor(viewer);
  const findings = found.map((finding) => ({ ...finding, about: about(finding.incident ?? finding.check) }));
  // A check that throws is filed under its own name, and not under the incident that it shares, so both are covered.
  const topics = found.flatMap(({ check, incident = check }) => [check, incident]).filter((one) => !isJobIncident(one));
  const covers: Look['covers'] = [...new Set([...topics, ...(job ? [jobIncident(job)] : [])])].map(about);

  // The held rows of all queues are checked together, so a queue that has no such finding is gone.
  if (isComplete || topics.some((topic) => /^held:(?!once$)/.test(topic)))
    covers.push({ ...about('held:'), allBut: [] });
  if (isComplete) covers.push({ ...about(''), allBut: [jobIncident(''), RESCUES, ...checksOutOfSight(viewer)] });
  return { findings, covers, flag: viewer.target?.destination.flag };
}

async function subjectsFor({ context, target, workflows = [] }: Viewer): Promise<(topic: string) => Subject> {
  // A job belongs to its workflow, so its subject is the same whether or not its checkout worked.
  const isElsewhere = (name?: string) => !context.options.branch && name !== (context.defaultBranch ?? name);
  const job = { branch: isElsewhere(workflowBranch(context)) ? workflowBranch(context) : undefined };
  // Without a branch, earlier releases stored a key that ends in `on undefined`.
  if (!target) return (topic) => (isJobIncident(topic) ? { topic, ...job } : { topic, formerBranches: ['undefined'] });

  const { source, destination, records } = target;
  const repository = otherRepository(target);
  const written = [destination.filesBranch?.name ?? []].flat();
  const declared = filesBranchesIn(workflows);
  const withClaims = await records.branchesWithClaims().catch(() => []);
  // Every look reads the branches that the workflows name. A branch that they do not name is read by its own job alone.
  const isSharedAnyway = await records.haveOwnBranch().catch(() => false);
  const unshared = isSharedAnyway ? undefined : written.find((name) => !declared.includes(name));
  const onSource = (formerBranches: string[]) => ({ branch: source.name, repository, formerBranches });

  return (topic) => {
    if (isJobIncident(topic))
      return { topic, ...job, formerBranches: isElsewhere(source.name) ? [source.name, ...written] : [] };
    if (topic === RESCUES) return { topic, branch: destination.branch.name, repository };
    // Every look reads all claims, on whichever branch they are.
    if (topic.startsWith('held:')) return { topic, ...onSource([...declared, ...withClaims, ...written]) };
    return unshared ? { topic, branch: unshared, repository } : { topic, ...onSource([...declared, ...written]) };
  };
}

/** A destination's check is out of sight if an expression hides it, or if its job may run outside the workflows. */
function checksOutOfSight({ workflows = [], config }: Viewer): string[] {
  const isAnyHidden =
    config?.writer === 'anywhere' || destinationsIn(workflows).some(({ check }) => check && !check.run);
  return isAnyHidden ? DESTINATION_CHECKS : [];
}
