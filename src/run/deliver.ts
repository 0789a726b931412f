import { changedPaths, isEmpty } from '../changes/commits/change-set.js';
import { isTagName } from '../config/inputs.js';
import type { Delivery, Tagged } from '../destinations/delivery/delivery.js';
import { newDelivery } from '../destinations/delivery/delivery.js';
import { deliver, toArchive } from '../destinations/delivery/ladder.js';
import { pushRecords } from '../destinations/delivery/push.js';
import { joinTagged, pushOwedTag, tagName } from '../destinations/delivery/tags.js';
import type { DeliveryStep } from '../destinations/destination.js';
import { keepsLedger } from '../destinations/destination.js';
import { obstacleToRecovery } from '../destinations/recovery/permitted.js';
import type { Recovery } from '../destinations/recovery/recover.js';
import { recover } from '../destinations/recovery/recover.js';
import { pushFailureRecord } from '../records/ledger.js';
import { askWhenCreated } from '../schedule/creation.js';
import { detailsOf, log, Problem } from '../system/messages/index.js';
import { asksForTimeLate, loadArtifactClient, loadReportAhead } from './load-ahead.js';
import { endFailuresElsewhere, takeUpOtherBranches } from './other-branches.js';
import type { Captured, Delivered, Ran } from './phases.js';
import { lateErrors } from './phases.js';
import type { Run } from './request.js';

/** Starts the requests whose answers a rejected push would need. The first push does not wait for them. */
export function prefetchForRetry(run: Run): void {
  const { target, phase, damage } = run;
  if (!target.destination.does.pushes || damage) return;
  target.source.askForTip();
  // If the run failed to sync, its first listing of rescues may have failed for the same reason.
  if ('job' in phase && phase.job.failure && hasYetToRecover(run, phase)) target.findRescues({ afresh: true });
}

/** Takes the result down the destination's ladder, then does what has to wait for the result to be safe. */
export async function deliverResult(run: Run, captured: Captured): Promise<Delivered> {
  const { target, inputs } = run;
  workDuringPush(run, captured);
  let phase = captured;
  if (!phase.delivery.outcome) phase = await tryFirstStep(run, phase);
  if (!phase.delivery.outcome) phase = await climbDown(run, await withEarlierResults(run, phase));

  const { delivery, job } = phase;
  const isOnBranch = delivery.failures.length === 0;
  // A branch that could not be reached has been reported already.
  const wasReached = !job.isSkipped && delivery.failures.every(({ kind }) => kind === 'conflict');
  const seen = wasReached || delivery.outcome === 'rescued' ? await takeUpOtherBranches(run, phase) : {};
  const recovery = isOnBranch && (await recoverLate(run, phase, { push: true }));
  // The results that have just landed may conflict with the work in question, which then needs other lines.
  const isOutdated = seen.unsettled?.choices?.length && recovery && recovery.paths.length > 0;
  const { takenUp = phase.start.takenUp, ...elsewhere } = isOutdated ? await takeUpOtherBranches(run, phase) : seen;
  const { start } = recovery ? run.save({ ...phase, start: { ...phase.start, recovery } }) : phase;
  // Earlier work that this run has landed has to be proposed too. After a crash, trying might only crash again.
  const hasLanded = (takenUp?.length || start.recovery?.paths.length) && !run.checkpoint.crash && !run.damage;
  const conclusion =
    wasReached || hasLanded ? await target.destination.conclude?.(target, Boolean(job.failure)) : undefined;
  const owed = isOnBranch ? await pushOwedTags(run, phase) : undefined;
  const tagged = joinTagged(owed, start.recovery?.tagged, delivery.tagged);
  const obstacle = delivery.location && (await obstacleToRecovery(target, delivery, inputs));
  const delivered: Delivered = {
    ...phase,
    name: 'delivered',
    start: { ...start, takenUp },
    conclusion,
    ...elsewhere,
    tagged,
    obstacle,
  };
  if (isOnBranch && lateErrors(delivered).length > 0) await recordLateErrors(run, delivered);
  else if (isOnBranch && takenUp && !job.failure && !phase.found.keepsAlert && delivery.withheld.length === 0)
    await endFailuresElsewhere(run);
  return delivered;
}

/** What only the later phases need is begun while the push is under way, so that it does not delay the push. */
function workDuringPush(run: Run, captured: Captured): void {
  const begin = () => {
    if (hasYetToRecover(run, captured) && !run.damage) run.target.findRescues();
    if (asksForTimeLate(run)) askWhenCreated(run.target);
    loadReportAhead(run);
    loadArtifactClient(run);
  };
  if (isEmpty(captured.delivery.own)) begin();
  else run.target.remote.whileWaiting(begin);
}

async function tryFirstStep(run: Run, captured: Captured): Promise<Captured> {
  const { destination } = run.target;
  const { damage, crash } = run.checkpoint;
  const delivery = newDelivery(captured.delivery);
  if (captured.job.isSkipped) return run.save({ ...captured, delivery: { ...delivery, outcome: 'unchanged' } });
  const isUnfetched = captured.start.checkedOut !== destination.branch.name;
  if (isUnfetched && destination.does.pushes && !damage) await destination.refresh().catch(() => {});

  // Whatever killed the last process was probably a merge, which would kill this process too.
  const wouldMerge = changedPaths(delivery.own).length + delivery.earlierRescues.length > 0;
  const cause = damage ? { kind: 'damaged', ...damage } : wouldMerge && crash;
  if (cause && destination.does.rescues)
    return climbDown(run, { ...captured, delivery: { ...delivery, earlierRescues: [], failures: [cause] } }, [
      toArchive,
    ]);
  return climbDown(run, { ...captured, delivery }, destination.ladder.slice(0, 1));
}

async function climbDown(run: Run, captured: Captured, steps?: DeliveryStep[]): Promise<Captured> {
  const save = (delivery: Delivery) => run.save({ ...captured, delivery });
  const delivery = await deliver(run.target, captured.delivery, steps, save);
  const last = delivery.failures.at(-1);
  if (last?.kind !== 'archive' || run.damage) return save(delivery);
  // The clone may be at fault. This error makes the run try again in a git directory of its own.
  save(newDelivery(delivery));
  throw new Problem(last.what, last.remedy);
}

/** The rescue that is about to be made takes in the earlier ones, so that rescues do not pile up. */
async function withEarlierResults(run: Run, captured: Captured): Promise<Captured> {
  const { start, delivery } = captured;
  if (delivery.own.copied || delivery.failures[0]?.kind === 'conflict') return captured;
  const recovery = await recoverLate(run, captured, { push: false });
  if (!recovery) return captured;
  return run.save({
    ...captured,
    start: { ...start, recovery },
    delivery: { ...delivery, earlierRescues: recovery.earlierRescues },
  });
}

/** A run without a job recovers earlier results after its own push, since nothing has to read them before. */
function hasYetToRecover({ inputs, target, checkpoint }: Run, { start, job }: Pick<Ran, 'start' | 'job'>): boolean {
  const hasTried = start.recovery !== undefined || job.failure?.stage === 'recover';
  return inputs.recover && target.destination.does.rescues && !hasTried && !checkpoint.crash;
}

async function recoverLate(run: Run, captured: Captured, { push }: { push: boolean }): Promise<Recovery | undefined> {
  if (!hasYetToRecover(run, captured)) return undefined;
  return recover(run.target, run.inputs, { push, written: captured.found.written }).catch(
    (error) => void log.warn(`Earlier results were not recovered. ${detailsOf(error).what}`),
  );
}

/** Tries again the tags that earlier runs could not push. Removing `tag` from a job cancels that job's retries. */
async function pushOwedTags({ inputs, target }: Run, { found, delivery }: Captured): Promise<Tagged> {
  const results: Tagged[] = [];
  for (const owed of target.destination.does.pushes ? found.owedTags : []) {
    const isGivenUp = owed.job === target.identity.job && inputs.tag.length === 0;
    if (isGivenUp || !isTagName(owed.tag) || delivery.own.tags?.includes(`+${tagName(owed.tag)}`)) continue;
    // Someone who can write the ledger must not be able to move a tag that the workflow does not let move.
    const tag = inputs.tag.includes(owed.tag) ? owed.tag : tagName(owed.tag);
    results.push(await pushOwedTag(target, { ...owed, tag }));
  }
  return joinTagged(...results);
}

/** The run's ledger row went with the work, so a failure after that needs a second row. */
async function recordLateErrors(
  { target, checkpoint }: Run,
  { conclusion, tagged, unsettled }: Delivered,
): Promise<void> {
  if (!(await keepsLedger(target))) return;
  const row = pushFailureRecord(
    target.identity,
    checkpoint.id,
    conclusion?.problem?.kind ?? (unsettled ? 'left-work' : 'tag'),
    tagged.owed,
  );
  await pushRecords(target, [row]).catch((error) =>
    log.warn(`This failure is not in the ledger. ${detailsOf(error).what}`),
  );
}
