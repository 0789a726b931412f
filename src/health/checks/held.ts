import { History, type KeyState } from '../../effects/history.js';
import { findFormerName, formerNameChoices, wasRenamed } from '../../effects/queue/former-name.js';
import { findQueue, type Queue } from '../../effects/queue/queue.js';
import { inWords, isLookAlike } from '../../effects/queue/rows.js';
import { howToRetryDated, type Resolution, resolveCommand, rowChoices } from '../../effects/resolve.js';
import { COVERAGE_FOLDER, readCoverage } from '../../records/coverage.js';
import { eventScopes, goneQueues, ONCE } from '../../records/events.js';
import { eventsAroundOpenClaims } from '../../records/key-index.js';
import { count, idsOf, listed } from '../../system/messages/index.js';
import { idKey } from '../../tables/ids.js';
import type { CheckContext } from '../check-context.js';
import { workflowOf } from '../jobs.js';
import { hasFiles, queueState } from '../queue-state.js';
import { type CheckResult, MOST_NAMED } from './check.js';

/** Finds queue rows and `once` keys that no run will touch again until a person decides. */
export async function heldEffects(scope: string, context: CheckContext): Promise<CheckResult> {
  const queue = Object.hasOwn(context.config.queues, scope) ? findQueue(context.config, scope) : undefined;
  // Whether a queue's row is exhausted depends on the other rows, so a queue needs all of its events. `once` does not.
  const events = await (scope === ONCE
    ? eventsAroundOpenClaims(await context.records(), scope)
    : context.events(scope));
  if (!queue && wasRenamed(events)) return { level: 'ok', summary: `${scope} has been renamed.` };
  await context.inputs.own.lookUp(events);
  const history = new History(events, queue?.['max-attempts']);
  const results = [
    queue && (await renamedQueue(queue, context)),
    await stuckKeys(scope, queue, history, context),
    queue && (await renamedRows(queue, history, context)),
  ].filter((result) => result !== undefined);
  const [first, ...others] = results;
  if (!first) {
    // Whether such a row is held depends on the queue's file, which may be on a branch that has not been read.
    const dependsOnFile = (state: KeyState) => state.status === 'exhausted' || isLookAlike(state);
    const isUnsure =
      context.inputs.hasUnreadBranch && history.keys().some((key) => dependsOnFile(history.stateOf(key, context.now)));
    return { level: 'ok', summary: `Nothing of ${scope} is in doubt or exhausted.`, ...(isUnsure && { isUnsure }) };
  }
  return {
    ...first,
    evidence: [...(first.evidence ?? []), ...others.flatMap(({ summary, evidence = [] }) => [summary, ...evidence])],
    remedy: results.map(({ remedy }) => remedy).join(' '),
    choices: results.flatMap(({ choices = [] }) => choices),
  };
}

async function stuckKeys(
  scope: string,
  queue: Queue | undefined,
  history: History,
  context: CheckContext,
): Promise<CheckResult | undefined> {
  const stuck = history
    .keys()
    .map((key) => ({ key, ...history.stateOf(key, context.now) }))
    .filter(({ status }) => status === 'in-doubt' || status === 'exhausted')
    .filter(({ event }) => context.isOwn(event));
  // Removing an exhausted row, or disabling its queue, ends the alert. A row in doubt alerts until it is resolved.
  const mayBeQueued = queue?.enabled && stuck.some(({ status }) => status === 'exhausted');
  const queued = mayBeQueued ? (await queueState(context, scope)).rows : [];
  const ids = new Set(idsOf(queued.filter(({ state }) => state.status === 'exhausted')).map(idKey));
  const held = stuck.filter(({ key, status }) => status === 'in-doubt' || ids.has(idKey(key)));
  if (held.length === 0) return undefined;

  const named = held.slice(0, MOST_NAMED);
  const evidence = named.flatMap(({ key, status, event }) => [
    `${key} is ${inWords(status)}: ${event?.reason ?? `run ${event?.run} claimed it and recorded no outcome`}.`,
    ...(event?.scheduledAt ? [howToRetryDated(key, event.scheduledAt)] : []),
  ]);
  const event = named[0]?.event;
  const what = scope === ONCE ? count(held.length, '`once` key') : `${count(held.length, 'row')} of ${scope}`;
  const states = new Set(held.map(({ status }) => inWords(status)));
  return {
    level: 'alert',
    summary: `${what} ${held.length === 1 ? 'is' : 'are'} ${[...states].join(' or ')}.`,
    evidence: held.length > MOST_NAMED ? [...evidence, `And ${held.length - MOST_NAMED} more.`] : evidence,
    remedy: states.has('in doubt')
      ? 'Look on the platform to see whether each one in doubt went out, then resolve it.'
      : 'Correct the cause, then resolve each row.',
    choices: named.flatMap(({ key, status }) => rowChoices(scope, key, status, context.inputs.branchFlag)),
    needsPerson: true,
    run: event?.run,
    workflow: event && workflowOf(context.inputs.workflows, event.job)?.file,
  };
}

/** Reports the rows that the latest `holdfast each` failed to collect. */
export async function uncollected(name: string, context: CheckContext): Promise<CheckResult> {
  const shards = await readCoverage(await context.records(), context.inputs.own, name);
  const missing = shards.reduce((sum, shard) => sum + shard.missing, 0);
  const named = shards.flatMap((shard) => shard.named);
  const { out = name, job } = shards[0] ?? {};
  if (missing === 0) return { level: 'ok', summary: `${out} covers every due row.` };
  return {
    level: 'alert',
    summary: `${out} lacks ${count(missing, 'row')}: ${listed(idsOf(named), 5)}.`,
    evidence: named.slice(0, MOST_NAMED).map(({ id, reason }) => `${id}: ${reason}`),
    remedy: `The alert ends when the rows are collected or leave the input. If nothing writes ${out} any more, delete ${COVERAGE_FOLDER}${name} from each branch that has it.`,
    brief: `${count(missing, 'row')} missing`,
    job,
    signal: 'produced',
  };
}

async function renamedQueue(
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
    summary: `${name} may be ${former.name} under a new name, and sends nothing until you say whether it is.`,
    evidence: [
      `${former.name} is no longer configured, and had dealt with these rows of ${name}: ${listed(former.ids)}.`,
    ],
    remedy: 'Say whether the two are the same queue.',
    choices: formerNameChoices(former, name, context.inputs.branchFlag),
    needsPerson: true,
  };
}

async function renamedRows(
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
  // Restoring the old id ends the alert. Removing the row does not, since a job may clear the file after each drain.
  const held = asked.filter(({ id, state }) => isQueued(id) || !isQueued(state.event?.like));
  if (held.length === 0) return undefined;

  const flag = context.inputs.branchFlag;
  // If the old row was rejected, the same row under its new id is rejected too.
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
        `${id}: ${state.event?.reason}.${isQueued(id) ? '' : ' The row is no longer in the file. Put it back if it should go out.'}`,
    ),
    remedy: 'Say whether each is the same row as before, or a new row.',
    choices: held.length > 1 ? [...forAll, ...forEach] : forEach,
    needsPerson: true,
  };
}
