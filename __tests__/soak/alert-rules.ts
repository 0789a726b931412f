import { isFinished } from '../../src/alerts/incident.js';
import type { ListedRescue } from '../../src/destinations/recovery/resolve.js';
import { rememberedIn } from '../alerts/incidents.js';
import type { Remote } from '../rig/git/remote.js';
import type { Alert, Channels } from './channels.js';
import { recordBranches } from './record-rules.js';
import type { Run } from './run.js';
import { hasFailed, hasFailedLate, hasMissedBranch } from './step-rules.js';

/** For a run that has just ended, before its job runs again. */
export function untoldViolations(run: Run, channels: Channels, remote: Remote): string[] {
  const violations: string[] = [];
  const key = `job:${run.job}`;
  // A channel that is down is owed its alert by the next run. One of the two has to work.
  const isDown = (channel: RegExp) => run.result.warnings.some((warning) => channel.test(warning));
  const areIssuesDown = isDown(/alert issue could not/);
  if (hasFailed(run) || hasFailedLate(run)) {
    const hasIssue = channels.open.some((alert) => alert.key === key);
    const hasMessage = channels.unresolved.some(({ incident }) => incident === key);
    if (!hasIssue && !(hasMessage && areIssuesDown)) {
      violations.push(`run ${run.id} failed, and ${key} has no open issue`);
    }
    if (!hasMessage && !(hasIssue && isDown(/could not be sent to the webhook/))) {
      violations.push(`run ${run.id} failed, and to the webhook ${key} is not open`);
    }
  }
  // Any job may bring a rescue home and end its incident, even before the run that made it has ended.
  const names = ({ isOpen, awaiting }: Alert) => isOpen && awaiting.some((id) => id.startsWith(`${run.id}-`));
  const hasRescueMessage = channels.unresolved.some(({ incident }) => incident.startsWith('rescues '));
  const isTold = channels.history.some(names) || (areIssuesDown && hasRescueMessage);
  if (hasMissedBranch(run) && !isTold && !isSettled(run, remote)) {
    violations.push(`run ${run.id} missed the branch, and no issue has named its result`);
  }
  return violations;
}

function isSettled({ id }: Run, remote: Remote): boolean {
  const places = [...recordBranches(remote), ...remote.refs('refs/holdfast/heads')];
  const receipts = places.flatMap((ref) =>
    remote.rows<{ rescue: string; settled?: string }>('.holdfast/receipts', ref),
  );
  return receipts.some(({ rescue, settled }) => settled && rescue.startsWith(`${id}-`));
}

/** Once the runs are quiet, whatever waits for a person has an open issue. */
export function waitingViolations({ open }: Channels, rescues: ListedRescue[], queuesInDoubt: string[]): string[] {
  const awaited = open.flatMap(({ awaiting }) => awaiting);
  return [
    ...rescues.filter(({ id }) => !awaited.includes(id)).map(({ id }) => `rescue ${id} is in no open issue`),
    ...queuesInDoubt
      .filter((queue) => !open.some(({ key }) => key.startsWith(`held:${queue} `)))
      .map((queue) => `${queue} has a row in doubt, and no open issue`),
  ];
}

/** For when every cause has ended. A run that was killed as it told the webhook could leave no record of that. */
export function unendedViolations({ open, unresolved }: Channels, remote: Remote, runs: Run[]): string[] {
  const isOfKilledRun = (runUrl = '') => runs.some(({ id, wasKilled }) => wasKilled && runUrl.includes(`/runs/${id}`));
  return [
    ...open.map(({ key }) => `the issue of ${key} is still open`),
    ...unresolved
      .filter(({ runUrl }) => !isOfKilledRun(runUrl))
      .map(({ incident }) => `the webhook never heard that ${incident} ended`),
    ...rememberedIn(remote)
      .filter((incident) => !isFinished(incident))
      .map(({ key }) => `the remote still has ${key} as unfinished`),
  ];
}
