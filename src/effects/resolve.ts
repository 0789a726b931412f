import { withBranch } from '../context/context.js';
import { idsOf, listed, Problem, shellWord, UsageError } from '../messages/index.js';
import { BY_HAND, eventScopes, ONCE } from '../state/events.js';
import { RecordFiles } from '../state/records.js';
import { EventLog } from './event-log.js';
import { type ConfiguredTarget, openConfiguredTarget } from './guard.js';
import { History } from './history.js';
import { findQueue } from './queue/queue.js';
import { readQueueFile } from './queue/queue-file.js';

export type Resolution = 'sent' | 'rejected' | 'pending';

export function resolveCommand(scope: string, key: string, as: Resolution): string {
  const words = key.startsWith('-') ? ['--as', as, '--', scope, key] : [scope, key, '--as', as];
  return `holdfast queue resolve ${words.map(shellWord).join(' ')}`;
}

/** Records a person's word on a row, or on a key of `once`. */
export async function resolve(target: ConfiguredTarget, scope: string, key: string, as: Resolution): Promise<void> {
  const queue = scope === ONCE ? undefined : findQueue(target.config, scope);
  const eventLog = new EventLog(target, scope);
  await eventLog.refresh();
  const holder = await dataBranchOf(target, scope);
  if (holder) return resolve(await openConfiguredTarget(withBranch(target.context, undefined, holder)), scope, key, as);
  const keys = new History(await (await eventLog.source())(scope)).keys();
  if (queue && !keys.includes(key) && !(await readQueueFile(target, queue)).items.some(({ id }) => id === key)) {
    throw new UsageError(`${scope} has no row ${key}.`, `See \`holdfast queue status ${scope}\`.`);
  }
  if (!queue && !keys.includes(key) && as === 'pending') {
    throw new UsageError(`\`once\` has no key ${key}.`, `Its latest are: ${listed(keys.reverse(), 5) || 'none'}.`);
  }

  await eventLog.decide(async (source) => {
    const { status, open, attempts, event } = new History(await source(scope)).stateOf(key, Date.now());
    // Agreeing with a drain's rejection is news too: it ends the alert about it.
    const isNews = { sent: false, rejected: event?.reason !== BY_HAND, pending: attempts > 0 }[as];
    if (status === as && !isNews) return { result: undefined };
    if (status === 'sent')
      throw new UsageError(`${key} is recorded as sent, which nothing undoes.`, 'To send it again, give it a new id.');
    if (status === 'claimed' && as !== 'sent') {
      throw new Problem(
        `Run ${event?.run} may be sending ${key} now.`,
        'Wait until it has ended, or the row is in doubt.',
      );
    }
    const detail = { reason: BY_HAND, output: event?.output };
    const claims = open.length > 0 ? idsOf(open) : [undefined];
    const events = claims.map((claim) => eventLog.event(key, as === 'pending' ? 'reset' : as, { ...detail, claim }));
    return { result: undefined, events, message: `Resolve a row of ${scope} as ${as}` };
  });
}

/** The command that an alert gives names no data branch, and the checked-out one may take no push. */
async function dataBranchOf({ repo, store }: ConfiguredTarget, scope: string): Promise<string | undefined> {
  for (const { name, tip } of store.usual === store.source ? await store.otherDataBranches() : [])
    if (eventScopes(await RecordFiles.at(repo, tip)).includes(scope)) return name;
  return undefined;
}
