// What `holdfast recover` offers of the results that still wait in their artifacts.

import { newChangeSet } from '../../changes/commits/change-set.js';
import { defaultMessages } from '../../changes/commits/messages.js';
import { splitPathspecs } from '../../config/inputs.js';
import type { Call } from '../../config/workflow.js';
import type { Api } from '../../github/api.js';
import type { RunFacts } from '../../github/workflows.js';
import type { RecordLines } from '../../records/files.js';
import { defaultJobName } from '../../system/environment.js';
import { listed, log } from '../../system/messages/index.js';
import type { Target } from '../destination.js';
import type { RescueLocations } from '../rescues/locations.js';
import { newManifest } from '../rescues/manifest.js';
import type { LoadedRescues } from '../rescues/outstanding.js';
import { refusedFile } from './admit.js';
import { type Guard, mergeResult } from './merge.js';
import { loadResult, type Result } from './result.js';
import { workflowsOf } from './trust.js';
import { listWaiting, resultId } from './waiting.js';

const UNVALIDATED = 'it comes from a job that is not trusted, and has not been validated';

/** The command supplies these, since they need to know of queues, budgets and schedules. */
export interface ByHand {
  guard: Guard;
  /** The records that the result's second job would have written. */
  recordsOf(target: Target, result: Result, sender: Sender): Promise<RecordLines>;
}

/** `call` is the first job, as the workflow of its run had it. */
export interface Sender {
  job: string;
  call: Call;
  run: RunFacts;
}

/** Each result has only the changes that its second job would have admitted. */
export async function loadWaitingResults(
  target: Target,
  found: RescueLocations,
  rescued: string[],
  { guard, recordsOf }: ByHand,
) {
  const { repo, workflowApi, destination } = target;
  const { rescues, unreadable }: LoadedRescues = { rescues: [], unreadable: [] };
  for (const { artifact, run } of await listWaiting(target, found.results, rescued)) {
    const result = run && (await loadResult(repo, workflowApi as Api, artifact));
    const location = { kind: 'artifact', id: artifact.id } as const;
    if (result?.flaw) unreadable.push({ location, obstacle: result.flaw });
    if (!run || !result || result.flaw) continue;

    const { untrustedCalls } = await import('../../config/workflow.js');
    const calls = (await workflowsOf(target, run)).flatMap(untrustedCalls);
    const call = calls.find(({ names }) => names?.includes(result.job as string));
    const [id, job] = [resultId(artifact), call ? (result.job as string) : defaultJobName(run.workflowFile)];
    const records = call && !result.account.isDryRun ? await recordsOf(target, result, { job, call, run }) : {};
    const rules = { paths: await pathsOfCalls(calls), generated: [], guard };
    const { changes, unread, refusals } = await mergeResult(repo, destination.branch.tip, result.changes, rules);
    const refused = refusals.map((refusal) => refusedFile(refusal).change.path);
    if (refused.length > 0) log.warn(`${id} also changes what its job may not, which is left out: ${listed(refused)}.`);
    const changeSet = newChangeSet(id, job, [{ message: defaultMessages(job).update, changes }], records);
    const copy = { ...changeSet, createdAt: new Date(run.createdAt).toISOString(), unread, copied: true };
    rescues.push({ ...newManifest(target, found.forBranch, [copy]), location, setAside: UNVALIDATED });
  }
  return { rescues, unreadable };
}

/** The `paths` of the run's untrusted jobs, as far as its workflow shows them. */
async function pathsOfCalls(calls: Call[]): Promise<string[]> {
  const { isExpression } = await import('../../config/workflow.js');
  const paths = calls.flatMap((call) => (isExpression(call.paths) ? '.' : splitPathspecs(String(call.paths ?? ''))));
  return paths.length > 0 ? paths : ['.'];
}
