// A step with `result` makes one run for each result that its job has left waiting, and then one for its own.

import { NO_RESULT } from '../../config/inputs.js';
import { hasSeveralUntrustedScopes } from '../../config/workflow.js';
import { admit } from '../../destinations/results/admit.js';
import type { Result } from '../../destinations/results/result.js';
import { workflowNamed } from '../../destinations/results/trust.js';
import { isOfThisWorkflow, listWaiting, loadOwnResult, resultId } from '../../destinations/results/waiting.js';
import { type Api, explainReadFailure } from '../../github/api.js';
import { type Artifact, findArtifact } from '../../github/artifacts.js';
import { RECENT_MONTHS, readLedger, STAGES_OF_EVERY_RUN } from '../../records/ledger.js';
import { Problem } from '../../system/messages/index.js';
import type { ChosenResult, Start, Turn } from '../phases.js';
import type { Run } from '../request.js';

/** Undefined if the first job has left no result. */
export async function chooseResult(run: Run, start: Start): Promise<ChosenResult | undefined> {
  const { target, inputs, context, request } = run;
  const { results, hasListedArtifacts } = await target.findRescues();
  if (!hasListedArtifacts)
    throw new Problem('The token may not read artifacts, so the result cannot be read.', 'Grant `actions: read`.');
  const own = await findOwn(run, results);
  const candidates = [...results.filter(({ id }) => id !== own?.artifact.id), ...(own ? [own.artifact] : [])];
  const waiting = await listWaiting(target, candidates, start.recovery?.rescued ?? []);

  const tried = new Set([own?.artifact.id, ...(request.earlierRuns ?? []).map(({ result }) => result)]);
  const takesEarlier = inputs.recover && target.destination.does.rescues;
  for (const one of takesEarlier ? waiting : []) {
    const { artifact } = one;
    // A re-run must not take the result of a later run, whose own second job may be about to land it.
    if (tried.has(artifact.id) || artifact.runId > Number(context.run) || !isOfThisWorkflow(target, one)) continue;
    const result = await loadOwnResult(target, artifact);
    const flaw = result?.flaw ?? (await doubtAboutSender(run));
    if (result) return { ...unlessOnlyShown(run, unlessNeverStarted(result)), flaw, runCreatedAt: one.run?.createdAt };
  }
  const hasLanded = !waiting.some(({ artifact }) => artifact.id === own?.artifact.id);
  const flaw = own?.flaw ?? (own && !Number(inputs.result) ? await doubtAboutSender(run) : undefined);
  const wasRefused = own && hasLanded && (await hasBeenRefused(run, own));
  return own && { ...unlessOnlyShown(run, own), flaw, isOwn: true, hasLanded, wasRefused };
}

/** A real run only settles what a dry run has left. */
function unlessOnlyShown({ context }: Run, result: Result): Result {
  return result.account.isDryRun && !context.dryRun ? asSkipped(result, 'its run was a dry run') : result;
}

/** That run has been red already, and this run's own first job shows whether the cause is still there. */
function unlessNeverStarted(result: Result): Result {
  const { changes, aside, account } = result;
  const isEmpty = changes.length + aside.length + (account.report?.length ?? 0) === 0;
  const hasFailedEarly = STAGES_OF_EVERY_RUN.includes(account.failure?.stage ?? '');
  return isEmpty && hasFailedEarly ? asSkipped(result, 'its run failed before it') : result;
}

function asSkipped(result: Result, why: string): Result {
  return { ...result, changes: [], aside: [], account: { skipped: { why, keepsAlert: true } } };
}

/** A job without a ledger has only the result itself to go by. */
async function hasBeenRefused({ target, inputs }: Run, result: Result): Promise<boolean> {
  const { repo, records, own, identity } = target;
  const rows = await readLedger(await records.read(), own, identity.job, RECENT_MONTHS);
  if (rows.some(({ artifact, ok }) => artifact === result.artifact.id && !ok)) return true;
  return Boolean(result.hasForgedRecords) || (await admit(repo, result.changes, inputs.paths)).refusals.length > 0;
}

/** Present if there is no job's work to judge: the job was not started, or its result has been dealt with. */
export async function skippedTurn({ context, inputs, target }: Run, result?: ChosenResult): Promise<Turn | undefined> {
  const { why, keepsAlert = true } = result?.account.skipped ?? {};
  if (result?.hasLanded) {
    const hasFailed = Boolean(result.wasRefused || result.flaw || result.account.failure);
    return { whySkipped: 'its result has been dealt with already', left: 0, keepsAlert: hasFailed || Boolean(why) };
  }
  if (why && !result?.flaw) return { whySkipped: why, left: 0, keepsAlert };
  if (result || inputs.result === NO_RESULT) return undefined;
  // A result is deleted once it has been dealt with, by an earlier attempt or by another leg of a matrix.
  const isGone =
    context.attempt !== '1' || (await target.records.receipts()).isSettled(resultId({ id: Number(inputs.result) }));
  const gone = `artifact ${inputs.result} has been dealt with and deleted, or has expired`;
  return isGone ? { whySkipped: gone, left: 0, keepsAlert: true } : undefined;
}

/** A first job that uploads in its post step has no output, and so its result is looked for. */
async function findOwn({ target, inputs, context }: Run, listed: Artifact[]): Promise<Result | undefined> {
  const id = Number(inputs.result);
  const named = id ? (listed.find((artifact) => artifact.id === id) ?? (await lookUp(target.workflowApi, id))) : listed;
  const isOfThisRun = ({ runId, family }: Artifact) =>
    String(runId) === context.run && family.startsWith('holdfast-result-');
  for (const artifact of [named ?? []].flat().filter(isOfThisRun)) {
    const result = await loadOwnResult(target, artifact);
    if (result) return result;
  }
  return undefined;
}

function lookUp(api: Api | undefined, id: number): Promise<Artifact | undefined> {
  return findArtifact(api as Api, id).catch((error) => {
    const { what, remedy } = explainReadFailure(error, 'actions: read') ?? {};
    throw what ? new Problem(`${resultId({ id })} could not be looked up. ${what}`, remedy as string) : error;
  });
}

/** The id in `result` comes from the job's own first job. A result that was only found may be another job's forgery. */
async function doubtAboutSender({ target, context }: Run): Promise<string | undefined> {
  const workflow = await workflowNamed(target, context.workflowFile);
  return workflow && hasSeveralUntrustedScopes(workflow)
    ? `another job of ${workflow.file} that is not trusted has other \`paths\`, and could have uploaded it`
    : undefined;
}
