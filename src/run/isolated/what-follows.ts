// After each run of a step with `result`: whether `then` follows, whether another result does, and what can be deleted.
import { deleteArtifact } from '../../github/artifacts.js';
import { log, messageOf } from '../../system/messages/index.js';
import { type Delivered, type Finished, lateErrors } from '../phases.js';
import type { Run } from '../request.js';

type Next = Pick<Finished, 'hasNext' | 'follows' | 'needless'>;

export function whatFollows(run: Run, phase: Delivered): Next {
  const { follows, nextCommand } = run.request;
  const { start, job, delivery, aside } = phase;
  const isWell = !job.failure && delivery.withheld.length + delivery.failures.length + lateErrors(phase).length === 0;
  if (follows) return { hasNext: follows.hasNext, needless: isWell ? follows.artifact : undefined };

  const { result, turn, time, budget } = start;
  const isSaved = delivery.failures.length === 0 || delivery.outcome === 'rescued';
  // The later results were made on top of this one, so they wait with it.
  if (!result || !(job.applied || result.hasLanded) || !isSaved) return {};
  const isAsideLost = aside && aside.location?.kind !== 'artifact' && run.target.destination.does.rescues;
  const isDropped = delivery.withheld.some(({ goesNowhere, change }) => goesNowhere && change.after);
  const isOnlyCopy = job.applied?.isOnlyCopy || isAsideLost || isDropped || result.wasRefused;
  const artifact = isOnlyCopy || result.runCreatedAt ? undefined : result.artifact;
  const hasNext = !result.isOwn;
  const { failure, skipped, withheld = [] } = result.account;
  const hasWork = isWell && !failure && !skipped && !result.flaw && !result.wasRefused && withheld.length === 0;
  // With `catch-up` each scheduled time gets its `then`. Otherwise one for all the step's results is enough.
  if (!nextCommand || !hasWork || !(result.isOwn || turn?.record)) return { hasNext, needless: artifact };
  return { hasNext: true, follows: { time, budget, hasNext, keepsAlert: Boolean(turn?.keepsAlert), artifact } };
}

/** A result that cannot be deleted has its receipt, or had nothing in it. */
export async function removeResult({ context, phase }: Run): Promise<void> {
  const artifact = phase.name === 'finished' && phase.needless;
  if (!artifact || !context.hasArtifactService) return;
  await deleteArtifact(artifact).catch((error) =>
    log.info(`Artifact ${artifact.id} was not deleted: ${messageOf(error)}`),
  );
}
