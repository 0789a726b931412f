// A job with `land: false` is given the results that its earlier runs left waiting, so that it does not pay twice.
import { CommitBuilder } from '../../changes/commits/commit-builder.js';
import type { Recovery } from '../../destinations/recovery/recover.js';
import { admit } from '../../destinations/results/admit.js';
import type { Result } from '../../destinations/results/result.js';
import { isOfThisWorkflow, listWaiting, loadOwnResult, resultId } from '../../destinations/results/waiting.js';
import { matchPaths, pathsOf } from '../../git/trees.js';
import { log } from '../../system/messages/index.js';
import type { Start } from '../phases.js';
import type { Run } from '../request.js';

export async function withWaitingResults({ target, inputs }: Run, start: Start, recovery: Recovery): Promise<Start> {
  const { repo } = target;
  const results: Result[] = [];
  for (const one of await listWaiting(target, (await target.findRescues()).results, recovery.rescued)) {
    const result = isOfThisWorkflow(target, one) ? await loadOwnResult(target, one.artifact) : undefined;
    if (result && !result.flaw && !result.account.isDryRun) results.push(result);
  }
  const builder = new CommitBuilder(repo, recovery.commit);
  for (const { artifact, changes: proposed } of results) {
    const { changes } = await admit(repo, proposed, inputs.paths);
    const generated = await matchPaths(repo, pathsOf(changes), inputs.generated);
    await builder.apply((await builder.merge(changes, { overwrites: async (path) => generated.has(path) })).edits);
    await builder.commit({ message: `Read ${resultId(artifact)}` });
    log.info(`The job starts from the result in artifact ${artifact.id}, which has not landed yet.`);
  }
  const waiting = results.map(({ artifact, account }) => ({ artifact, account }));
  return { ...start, recovery: { ...recovery, commit: builder.head }, waiting };
}
