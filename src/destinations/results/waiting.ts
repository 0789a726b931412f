// A result is deleted once it has landed, so one that is still there and has no receipt is waiting.
import { workflowBranch } from '../../config/context.js';
import { type Api, isGone } from '../../github/api.js';
import type { Artifact } from '../../github/artifacts.js';
import { type RunFacts, readRun } from '../../github/workflows.js';
import { defaultJobName, runsUnreviewedCode } from '../../system/environment.js';
import type { Target } from '../destination.js';
import { artifactOutage, nameOf } from '../rescues/locations.js';
import type { Outstanding } from '../rescues/outstanding.js';
import { readReceiptsElsewhere } from '../switching/moved-rescues.js';
import { loadResult, type Result } from './result.js';
import { workflowNamed } from './trust.js';

export interface Waiting {
  artifact: Artifact;
  /** Absent if the artifact is of the run that is asking. */
  run?: RunFacts;
}

/** The id under which a result lands, which is the same for every run that tries. */
export function resultId({ id }: Pick<Artifact, 'id'>): string {
  return nameOf({ kind: 'artifact', id });
}

/** Oldest first. `rescued` are the ids of the results on rescue branches, which have been admitted already. */
export async function listWaiting(target: Target, results: Artifact[], rescued: string[]): Promise<Waiting[]> {
  const { records, workflowApi, context } = target;
  const unsettled = async (artifacts: Artifact[]) => {
    const receipts = artifacts.length > 0 ? await records.receipts() : undefined;
    return artifacts.filter((one) => !receipts?.isSettled(resultId(one)) && !rescued.includes(resultId(one)));
  };
  const candidates = await unsettled(results);
  const isOfThisRun = ({ runId }: Artifact) => String(runId) === context.run;
  // The job may have written another branch when an older result landed.
  if (context.attempt !== '1' ? candidates.length > 0 : !candidates.every(isOfThisRun))
    await readReceiptsElsewhere(target);
  const waiting: Waiting[] = [];
  for (const artifact of await unsettled(candidates)) {
    const run = isOfThisRun(artifact) ? undefined : await runOf(workflowApi as Api, artifact);
    if (isOfThisRun(artifact) || (run && !runsUnreviewedCode(run.event))) waiting.push({ artifact, run });
  }
  return waiting.sort((one, other) => one.artifact.runId - other.artifact.runId || one.artifact.id - other.artifact.id);
}

/**
 * Any job that is not trusted can upload an artifact in another job's name. GitHub says which workflow uploaded it, so
 * only that workflow takes it.
 */
export function isOfThisWorkflow({ context }: Target, { artifact, run }: Waiting): boolean {
  const isSameBranch = Boolean(context.options.branch) || artifact.runBranch === workflowBranch(context);
  return !run || (run.workflowFile === context.workflowFile && isSameBranch);
}

/** Undefined if the result has gone, or belongs to another job of this workflow. A job that was renamed inherits. */
export async function loadOwnResult(target: Target, artifact: Artifact): Promise<Result | undefined> {
  const { repo, workflowApi, identity, context } = target;
  const result = await loadResult(repo, workflowApi as Api, artifact);
  if (!result?.job || result.job === identity.job) return result;
  const { untrustedCalls } = await import('../../config/workflow.js');
  const workflow = await workflowNamed(target, context.workflowFile);
  const calls = workflow ? untrustedCalls(workflow) : [];
  const isNameInUse = calls.some(({ names }) => names?.includes(result.job as string) ?? true);
  return isNameInUse || String(artifact.runId) === context.run ? undefined : result;
}

/** The results that wait for a second job or for a person. `own` is the input `result` of the step that asks. */
export async function outstandingResults(target: Target, rescued: string[], own?: string): Promise<Outstanding[]> {
  const outstanding: Outstanding[] = [];
  for (const waiting of await listWaiting(target, (await target.findRescues()).results, rescued)) {
    const { artifact, run } = waiting;
    const place = { id: resultId(artifact), location: { kind: 'artifact', id: artifact.id } } as const;
    if (String(artifact.id) === own && !run) outstanding.push({ ...place, job: target.identity.job });
    // A green run has had its second job, which found nothing to land and could not delete the artifact.
    if (!run?.hasEnded || run.state === 'success') continue;
    const { landsResults } = await import('../../config/workflow.js');
    const workflow = await workflowNamed(target, run.workflowFile);
    const isOwn = isOfThisWorkflow(target, waiting);
    const willLand = workflow ? landsResults(workflow) : isOwn && target.context.options.isIsolated;
    outstanding.push({
      ...place,
      job: defaultJobName(run.workflowFile),
      createdAt: new Date(run.createdAt).toISOString(),
      mayConflict: true,
      obstacle: willLand ? undefined : `no job in ${run.workflowFile} lands results now, and it has not been validated`,
    });
  }
  return outstanding;
}

function runOf(api: Api, { runId }: Artifact): Promise<RunFacts | undefined> {
  return readRun(api, runId).catch((error): undefined => {
    if (!isGone(error)) throw artifactOutage(error);
  });
}
