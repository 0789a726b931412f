// What `holdfast recover` offers of the artifacts of a run that had an untrusted job.
import { newChangeSet } from '../../changes/commits/change-set.js';
import { defaultMessages } from '../../changes/commits/messages.js';
import { splitPathspecs } from '../../config/inputs.js';
import type { Api } from '../../github/api.js';
import type { Artifact } from '../../github/artifacts.js';
import { defaultJobName } from '../../system/environment.js';
import type { Target } from '../destination.js';
import { newManifest } from '../rescues/manifest.js';
import type { LoadedRescues } from '../rescues/outstanding.js';
import { admit } from './admit.js';
import { loadResult } from './result.js';
import { workflowsOf } from './trust.js';
import { listWaiting, resultId } from './waiting.js';

const UNVALIDATED = 'it comes from a job that is not trusted, and has not been validated';

/** Only the files that the workflow's `paths` admitted when the result was made. */
export async function loadWaitingResults(target: Target, results: Artifact[], rescued: string[], branch: string) {
  const { rescues, unreadable }: LoadedRescues = { rescues: [], unreadable: [] };
  for (const { artifact, run } of await listWaiting(target, results, rescued)) {
    const result = run && (await loadResult(target.repo, target.workflowApi as Api, artifact));
    const location = { kind: 'artifact', id: artifact.id } as const;
    if (result?.flaw) unreadable.push({ location, obstacle: result.flaw });
    if (!run || !result || result.flaw) continue;

    const { untrustedCalls, isExpression } = await import('../../config/workflow.js');
    const calls = (await workflowsOf(target, run)).flatMap(untrustedCalls);
    const paths = calls.flatMap((call) => (isExpression(call.paths) ? '.' : splitPathspecs(String(call.paths ?? ''))));
    const { changes } = await admit(target.repo, result.changes, paths.length > 0 ? paths : ['.']);
    const job = defaultJobName(run.workflowFile);
    const changeSet = newChangeSet(resultId(artifact), job, [{ message: defaultMessages(job).update, changes }]);
    const copy = { ...changeSet, createdAt: new Date(run.createdAt).toISOString(), copied: true };
    rescues.push({ ...newManifest(target, branch, [copy]), location, setAside: UNVALIDATED });
  }
  return { rescues, unreadable };
}
