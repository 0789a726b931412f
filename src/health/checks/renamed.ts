// What a drain holds back because it may have gone out under another name.

import type { History, KeyState } from '../../effects/history.js';
import { findFormerName, formerNameChoices } from '../../effects/queue/former-name.js';
import type { Queue } from '../../effects/queue/queue.js';
import { isLookAlike } from '../../effects/queue/rows.js';
import type { Resolution } from '../../effects/resolve.js';
import { resolveCommand } from '../../effects/resolve.js';
import { eventScopes, goneQueues } from '../../records/events.js';
import { count, idsOf, listed } from '../../system/messages/index.js';
import { idKey } from '../../tables/ids.js';
import type { CheckContext } from '../check-context.js';
import { hasFiles, queueState } from '../queue-state.js';
import type { CheckResult } from './check.js';
import { MOST_NAMED } from './check.js';

export async function renamedQueue(
  { name, enabled, configured }: Queue,
  context: CheckContext,
): Promise<CheckResult | undefined> {
  const scopes = eventScopes(await context.records());
  if (!enabled || goneQueues(scopes, configured).length === 0 || !(await hasFiles(context, name))) return undefined;
  const { queue, rows } = await queueState(context, name);
  const former = await findFormerName(queue, rows, scopes, context.events, context.now);
  if (!former) return undefined;
  return {
    level: 'alert',
    summary: `${name} may be ${former.name} under a new name, and sends nothing until you say.`,
    evidence: [
      `${former.name} is no longer configured, and had dealt with these rows of ${name}: ${listed(former.ids)}.`,
    ],
    remedy: 'Say whether it is the same queue.',
    choices: formerNameChoices(former, name, context.inputs.branchFlag),
    needsPerson: true,
  };
}

export async function renamedRows(
  { name, enabled }: Queue,
  history: History,
  context: CheckContext,
): Promise<CheckResult | undefined> {
  const asked = history
    .keys()
    .map((id) => ({ id, state: history.stateOf(id, context.now) }))
    .filter(({ state }) => isLookAlike(state) && context.isOwn(state.event));
  if (!enabled || asked.length === 0) return undefined;
  const rows = (await hasFiles(context, name)) ? (await queueState(context, name)).rows : [];
  const queued = new Set(idsOf(rows).map(idKey));
  const isQueued = (id = '') => queued.has(idKey(id));
  // Putting the old id back is an answer. Leaving the file is not, since a job may clear it after each drain.
  const held = asked.filter(({ id, state }) => isQueued(id) || !isQueued(state.event?.like));
  if (held.length === 0) return undefined;

  const flag = context.inputs.branchFlag;
  // A row that is the same as one which was given up is given up too.
  const asSame = ({ state }: { state: KeyState }) =>
    history.stateOf(state.event?.like ?? '', context.now).status === 'rejected' ? 'rejected' : 'sent';
  const all = (as: Resolution) => context.queueCommand('resolve', name, ` --all renamed --as ${as}`);
  const forAll = [
    {
      label: 'If they are all the same rows',
      command: all(held.some((row) => asSame(row) === 'sent') ? 'sent' : 'rejected'),
    },
    { label: 'If they are all new, and should go out', command: all('pending') },
  ];
  const named = held.slice(0, MOST_NAMED);
  const forEach = named.flatMap((row) => [
    { label: `If ${row.id} is the same row`, command: resolveCommand(name, row.id, asSame(row), flag) },
    { label: `If ${row.id} is new, and should go out`, command: resolveCommand(name, row.id, 'pending', flag) },
  ]);
  return {
    level: 'alert',
    summary: `${count(held.length, 'row')} of ${name} may have gone out under another id.`,
    evidence: named.map(
      ({ id, state }) =>
        `${id}: ${state.event?.reason}.${isQueued(id) ? '' : ' It has left the file, and must be put back to go out.'}`,
    ),
    remedy: 'Say whether each is the same row, or a new one.',
    choices: held.length > 1 ? [...forAll, ...forEach] : forEach,
    needsPerson: true,
  };
}
