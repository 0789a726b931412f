// GitHub says which run uploaded an artifact, and not which of the run's jobs. A job that is not trusted can upload an
// artifact under any name, so none of its run's artifacts can be believed. That job cannot change its run's workflow.

import type { Workflow } from '../../config/workflow.js';
import { readWorkflowSources, workflowSourcesAt } from '../../config/workflow-sources.js';
import { findRoot } from '../../git/layout.js';
import { type Api, isForbidden } from '../../github/api.js';
import { type Checkout, otherRepository } from '../../github/checkout.js';
import { type RunFacts, readRun, readWorkflowFile, type WorkflowVersion } from '../../github/workflows.js';
import type { Records } from '../../records/records.js';
import { UsageError } from '../../system/messages/index.js';

type Asker = Checkout & { records: Records };

const verdicts = new Map<string, boolean>();

export async function hadUntrustedJob(target: Asker, run: RunFacts): Promise<boolean> {
  const judge = async () => {
    if (run.called.some(({ file }) => file === 'isolated.yml')) return true;
    const workflows = await workflowsOf(target, run);
    return workflows.length > 0 && workflows.some((await import('../../config/workflow.js')).hasUntrustedJob);
  };
  const key = JSON.stringify([run.workflowFile, run.sha, run.called]);
  if (!verdicts.has(key)) verdicts.set(key, await judge());
  return verdicts.get(key) as boolean;
}

/** Judges this run as later runs will. The answer is false if GitHub cannot be asked. */
export async function hasUntrustedJobItself(target: Asker): Promise<boolean> {
  const { context, workflowApi } = target;
  if (context.options.isIsolated || !workflowApi) return Boolean(context.options.isIsolated);
  return readRun(workflowApi, Number(context.run))
    .then((run) => hadUntrustedJob(target, run))
    .catch(() => false);
}

/** Later runs would believe the artifacts of a job whose `land: false` they cannot see, as in a composite action. */
export async function assertSeenAsUntrusted(target: Asker): Promise<void> {
  const { hasUntrustedJob } = await import('../../config/workflow.js');
  const { context, workflowApi } = target;
  const present = await workflowNamed(target, context.workflowFile);
  if (!present || hasUntrustedJob(present) || !workflowApi) return;
  if (await hadUntrustedJob(target, await readRun(workflowApi, Number(context.run)))) return;
  throw new UsageError(
    `${present.file} does not show that this job has \`land: false\`, so later runs would trust what the job uploads.`,
    'Write `land: false` in a step of that workflow, or of a workflow that it calls and that its token can read.',
  );
}

/** The run's workflow and those that it called, as they were then. The present one stands in for one that is hidden. */
export async function workflowsOf(target: Asker, { workflowFile, sha, called }: RunFacts): Promise<Workflow[]> {
  const own = (await readVersion(target, { file: workflowFile, sha })) ?? (await workflowNamed(target, workflowFile));
  const others = await Promise.all(called.map((version) => readVersion(target, version)));
  return [own, ...others].filter((workflow) => workflow !== undefined);
}

/** The workflow as the default branch has it. */
export async function workflowNamed(target: Asker, file: string | undefined): Promise<Workflow | undefined> {
  const { repo, records } = target;
  const sources = otherRepository(target)
    ? readWorkflowSources(findRoot('.') ?? '.')
    : await workflowSourcesAt(repo, (await records.defaultBranch.orCheckedOut()).tip);
  const source = sources.find((one) => one.file === file);
  return source && (await import('../../config/workflow.js')).parseWorkflow(source);
}

async function readVersion(target: Asker, { file, sha, repo }: WorkflowVersion): Promise<Workflow | undefined> {
  // A job that pushes with an App's token may have no other token that can read the repository.
  const api = (otherRepository(target) ? target.workflowApi : target.writtenApi) as Api;
  const text = await readWorkflowFile(api, file, sha, repo).catch((error): undefined => {
    if (!isForbidden(error)) throw error;
  });
  return text ? (await import('../../config/workflow.js')).parseWorkflow({ file, text }) : undefined;
}
