import { type Context, gitAccess } from '../config/context.js';
import type { Target } from '../destinations/destination.js';
import { openTarget } from '../destinations/open-target.js';
import { readOutstanding } from '../destinations/recovery/recover.js';
import { RESCUES, rescuesFinding } from '../destinations/rescues/finding.js';
import { findQueue, holdsRows } from '../effects/queue/queue.js';
import { resolveCommit } from '../git/commits.js';
import { Repository } from '../git/repository.js';
import { repositoryOf } from '../git/repository-name.js';
import { diffTrees, emptyTree, pathsOf } from '../git/trees.js';
import { readWorkingFiles } from '../git/working-files.js';
import { readStatus } from '../git/workspace.js';
import { API_TIMEOUT_MS } from '../github/api.js';
import { OwnRepository } from '../github/own-repository.js';
import { type Finding, listed, log, UsageError } from '../system/messages/index.js';
import { CheckContext, placesOf } from './check-context.js';
import { readConfiguration } from './configuration.js';
import { destinationsIn } from './jobs.js';
import type { Viewer } from './look.js';
import { errorFinding, type Reach, runChecks, skipped } from './run-checks.js';
import { githubScheduler } from './scheduler.js';

export interface CurrentState {
  checks: CheckContext;
  /** Absent in a clone with no remote or no branch. */
  target?: Target;
  viewer: Viewer;
  configuration: Finding;
  /** The error, if the branch's tip could not be fetched. */
  unreachable?: unknown;
}

/** Reads the remote's files and records, because a fix that exists only in this clone has not fixed anything yet. */
export async function readCurrentState(context: Context): Promise<CurrentState> {
  const target = await openTarget(context).catch((error): undefined => {
    if (!(error instanceof UsageError)) throw error;
  });
  const repo = target?.repo ?? (await Repository.open(context.options.root, gitAccess(context)));
  for (const api of [target?.workflowApi, target?.writtenApi]) api?.limitWaits(API_TIMEOUT_MS);
  const unreachable = await target?.remote.withRetry(() => target.records.refresh()).catch((error: unknown) => error);
  const isCheckedOut = !target || target.head.branch === target.source.name;
  const { changed } = isCheckedOut ? await readStatus(repo) : { changed: [] };
  const hasCommitted = isCheckedOut && target?.head.commit && target.head.commit !== target.base;
  const committed = hasCommitted ? await diffTrees(repo, target.base, 'HEAD') : [];
  const { configuration, ...configured } = await readConfiguration(repo);
  const named = JSON.stringify(configured.config);
  const queues = Object.keys(configured.config.queues).map((name) => findQueue(configured.config, name));
  const relevant = [...changed, ...pathsOf(committed)].filter(
    (path) => named.includes(JSON.stringify(path)) || queues.some((queue) => holdsRows(queue, path)),
  );
  if (target && relevant.length > 0)
    log.info(`The checks read the remote, and ignore this clone's changes to ${listed([...new Set(relevant)])}.`);
  const now = Date.now();
  const checks = new CheckContext({
    ...configured,
    repo,
    own: target?.own ?? new OwnRepository(context.repository ?? repositoryOf(repo.originUrl)),
    ...(target
      ? await placesOf(target, unreachable ? [] : configured.workflows)
      : {
          commit: (await resolveCommit(repo, 'HEAD')) ?? emptyTree(repo),
          edits: await readWorkingFiles(repo, relevant),
        }),
    now,
    scheduler: target?.workflowApi && githubScheduler(target.workflowApi, now),
    workflowFile: context.workflowFile,
    branch: target?.source,
  });
  return { checks, target, viewer: { context, target, ...configured }, configuration, unreachable };
}

export async function checkCurrentState(current: CurrentState, reach: Reach = 'everything'): Promise<Finding[]> {
  const { checks, target, configuration } = current;
  const [checked, ofDestinations] = await Promise.all([
    runChecks(checks, reach),
    reach === 'everything' ? checkDestinations(current) : [],
  ]);
  const ofBranches = target ? await checkBranches(target, current.unreachable) : [];
  return [configuration, ...checked, ...ofDestinations, ...ofBranches];
}

async function checkDestinations({ checks: { inputs, config, now }, target }: CurrentState): Promise<Finding[]> {
  const api = target?.writtenApi;
  const byName = new Map(
    destinationsIn(inputs.workflows).flatMap(({ check }) => (check?.run ? [[check.name, check]] : [])),
  );
  const findings = [...byName.values()].map(
    ({ name, run, permission }) =>
      api && (skipped(name, config) ?? run?.(api, now).catch((error) => errorFinding(name, error, permission))),
  );
  return (await Promise.all(findings)).filter((finding) => finding !== undefined);
}

async function checkBranches(target: Target, unreachable: unknown): Promise<Finding[]> {
  try {
    if (unreachable) throw unreachable;
    const outstanding = await readOutstanding(target);
    return [...(await target.records.check()), rescuesFinding(outstanding, [], target.destination.flag)];
  } catch (error) {
    return [errorFinding(RESCUES, error)];
  }
}
