import { withBranch } from '../config/context.js';
import { eventScopes } from '../records/events.js';
import { RecordFiles } from '../records/records.js';
import { EventLog } from './event-log.js';
import { type ConfiguredTarget, openConfiguredTarget } from './guard.js';

/**
 * For a person's word on a scope, on whichever branch has its events: the command that an alert gives names no data
 * branch, and the checked-out one may take no push.
 */
export async function openScope(
  target: ConfiguredTarget,
  scope: string,
): Promise<{ target: ConfiguredTarget; eventLog: EventLog }> {
  const { repo, store, context } = target;
  const eventLog = new EventLog(target, scope);
  await eventLog.refresh();
  for (const { name, tip } of store.usual === store.source ? await store.otherDataBranches() : []) {
    if (eventScopes(await RecordFiles.at(repo, tip)).includes(scope))
      return openScope(await openConfiguredTarget(withBranch(context, undefined, name)), scope);
  }
  return { target, eventLog };
}
