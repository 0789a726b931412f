import { changedPaths, isEmpty } from '../commits/change-set.js';
import { describeConflicts } from '../commits/merge-changes.js';
import { deliver } from '../delivery/deliver.js';
import { type Delivery, type DeliveryFailure, type Destination, newDelivery } from '../delivery/delivery.js';
import { DESTINATIONS, toArchive, toPullRequestBranch } from '../delivery/destinations.js';
import { heldPaths } from '../recovery/admit.js';
import { type Recovery, recover } from '../recovery/recover.js';
import { detailsOf, log, Problem } from '../system/messages/index.js';
import type { RunCheckpoint } from './checkpoint.js';
import { loadReportAhead } from './load-ahead.js';
import { capturedBy, type Progress, type Run, type Save } from './step.js';

/** The first push does not wait for the answer: it assumes that the branch has not moved. */
export async function askTheRemote(run: Run): Promise<undefined> {
  const { inputs, target, checkpoint } = run;
  if (inputs['dry-run'] || checkpoint.damage) return;
  target.view.tip();
  // What a run that could not sync has listed may be that same failure.
  if (checkpoint.failure && hasYetToRecover(run)) target.view.rescues(target.branch.name, { afresh: true });
}

/** What only the later steps need is begun beside the push, which it would otherwise delay. */
export async function lookAhead(run: Run): Promise<undefined> {
  const { view, remote, branch } = run.target;
  const begin = () => {
    if (hasYetToRecover(run) && !run.checkpoint.damage) view.rescues(branch.name);
    loadReportAhead(run);
  };
  if (isEmpty(capturedBy(run).delivery.own)) begin();
  else remote.whileWaiting(begin);
}

export async function deliverToFirstDestination(run: Run, save: Save): Promise<Progress | undefined> {
  const { inputs, target, checkpoint } = run;
  if (capturedBy(run).delivery.outcome) return;
  const delivery = newDelivery(capturedBy(run).delivery);
  if (checkpoint.isSkipped) return { delivery: { ...delivery, outcome: 'unchanged' } };
  if (inputs['dry-run']) return { delivery: { ...delivery, outcome: 'previewed', paths: changedPaths(delivery.own) } };

  if (checkpoint.checkedOut !== target.branch.name && !checkpoint.damage) await target.branch.refresh().catch(() => {});
  if (target.isPullRequest) return deliverTo([toPullRequestBranch], run, delivery, save);
  const cause = reasonNotToMerge(checkpoint, delivery);
  if (cause) return deliverTo([toArchive], run, { ...delivery, carried: [], failures: [cause] }, save);
  // With nothing to push, no rejection would show that the branch has moved.
  if (isEmpty(delivery.own)) await target.branch.followView();
  return deliverTo(DESTINATIONS.slice(0, 1), run, delivery, save);
}

/** The rescue that is about to be made takes the place of the earlier ones, so that they do not pile up. */
export async function carryEarlierResults(run: Run): Promise<Progress | undefined> {
  const { delivery } = capturedBy(run);
  if (delivery.outcome || delivery.own.copied || delivery.failures[0]?.kind === 'conflict') return;
  const recovery = await recoverLate(run, { push: false });
  return recovery && { recovery, delivery: { ...delivery, carried: recovery.carried } };
}

export async function deliverToFallbacks(run: Run, save: Save): Promise<Progress | undefined> {
  const { delivery } = capturedBy(run);
  return delivery.outcome ? undefined : deliverTo(DESTINATIONS, run, delivery, save);
}

export async function recoverAfterwards(run: Run): Promise<Progress | undefined> {
  const recovery = capturedBy(run).delivery.failures.length === 0 ? await recoverLate(run, { push: true }) : undefined;
  return recovery && { recovery };
}

/** With no job to read them first, earlier results are recovered after the run's own has been pushed. */
function hasYetToRecover({ inputs, target, checkpoint: { recovery, crash, failure } }: Run): boolean {
  return (
    inputs.recover && !inputs['dry-run'] && !target.isPullRequest && !recovery && !crash && failure?.stage !== 'recover'
  );
}

async function recoverLate(run: Run, options: { push: boolean }): Promise<Recovery | undefined> {
  if (!hasYetToRecover(run)) return undefined;
  return recover(run.target, run.inputs, options).catch((error) => {
    log.warn(`Earlier results were not recovered. ${detailsOf(error).what}`);
    return undefined;
  });
}

function reasonNotToMerge({ damage, crash }: RunCheckpoint, { own, carried }: Delivery): DeliveryFailure | undefined {
  if (damage) return { kind: 'damaged', ...damage };
  // Whatever killed the last process was probably a merge, and would kill this one.
  return changedPaths(own).length + carried.length > 0 ? crash : undefined;
}

async function deliverTo(destinations: Destination[], run: Run, start: Delivery, save: Save): Promise<Progress> {
  const delivery = await deliver(run.target, start, destinations, (state) => save({ delivery: state }));
  const last = delivery.failures.at(-1);
  if (last?.kind === 'archive' && !run.checkpoint.damage) {
    // The clone may be at fault, and a spare git directory is worth a try.
    save({ delivery: newDelivery(delivery) });
    throw new Problem(last.what, last.remedy);
  }
  return { delivery, obstacle: delivery.location && (await obstacleTo(run, delivery)) };
}

/** What would keep this job's next run from recovering its result, so that nobody is told to wait for that. */
async function obstacleTo({ context, inputs, target }: Run, { own, failures }: Delivery): Promise<string | undefined> {
  if (failures[0]?.kind === 'conflict') return 'it conflicts with the branch';
  if (failures[0]?.kind === 'gone') return 'its branch has gone';
  if (!inputs.recover) return '`recover` is off';
  if (context.pullRequest) return "a pull request's run is never recovered unasked";
  const heldIn = await heldPaths(target, [own], inputs).catch(() => undefined);
  return describeConflicts(heldIn?.(own) ?? []) || undefined;
}
