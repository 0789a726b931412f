import { History } from '../../effects/history.js';
import { wasRenamed } from '../../effects/queue/former-name.js';
import type { Queue } from '../../effects/queue/queue.js';
import { findQueue } from '../../effects/queue/queue.js';
import { inWords } from '../../effects/queue/rows.js';
import { rowChoices } from '../../effects/resolve.js';
import { COVERAGE_FOLDER, readCoverage } from '../../records/coverage.js';
import { ONCE } from '../../records/events.js';
import { eventsAroundOpenClaims } from '../../records/key-index.js';
import { count, idsOf, listed } from '../../system/messages/index.js';
import { idKey } from '../../tables/ids.js';
import type { CheckContext } from '../check-context.js';
import { workflowOf } from '../jobs.js';
import { queueState } from '../queue-state.js';
import type { CheckResult } from './check.js';
import { MOST_NAMED } from './check.js';
import { renamedQueue, renamedRows } from './renamed.js';

/** Rows and keys that no run will touch again until a person decides. */
export async function heldEffects(scope: string, context: CheckContext): Promise<CheckResult> {
  const queue = Object.hasOwn(context.config.queues, scope) ? findQueue(context.config, scope) : undefined;
  // Only a queue's row can be exhausted, and that depends on how all the others went.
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
  if (!first) return { level: 'ok', summary: `Nothing of ${scope} is in doubt or exhausted.` };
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
  // Taking an exhausted row out, or turning its queue off, is a decision too. A doubt is about what happened, and stays.
  const mayBeQueued = queue?.enabled && stuck.some(({ status }) => status === 'exhausted');
  const queued = mayBeQueued ? (await queueState(context, scope)).rows : [];
  const ids = new Set(idsOf(queued.filter(({ state }) => state.status === 'exhausted')).map(idKey));
  const held = stuck.filter(({ key, status }) => status === 'in-doubt' || ids.has(idKey(key)));
  if (held.length === 0) return undefined;

  const named = held.slice(0, MOST_NAMED);
  const evidence = named.map(
    ({ key, status, event }) =>
      `${key} is ${inWords(status)}: ${event?.reason ?? `run ${event?.run} claimed it and recorded no outcome`}.`,
  );
  const event = named[0]?.event;
  const what = scope === ONCE ? count(held.length, '`once` key') : `${count(held.length, 'row')} of ${scope}`;
  const states = new Set(held.map(({ status }) => inWords(status)));
  return {
    level: 'alert',
    summary: `${what} ${held.length === 1 ? 'is' : 'are'} ${[...states].join(' or ')}.`,
    evidence: held.length > MOST_NAMED ? [...evidence, `And ${held.length - MOST_NAMED} more.`] : evidence,
    remedy: states.has('in doubt')
      ? 'Look on the platform for what is in doubt, then settle each.'
      : 'Correct the cause, then settle each.',
    choices: named.flatMap(({ key, status }) => rowChoices(scope, key, status, context.inputs.branchFlag)),
    needsPerson: true,
    run: event?.run,
    workflow: event && workflowOf(context.inputs.workflows, event.job)?.file,
  };
}

/** What `holdfast each` last failed to collect. */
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
    remedy: `It clears when they are collected or leave the input. If nothing writes ${out} any more, delete ${COVERAGE_FOLDER}${name} from each branch that has it.`,
    brief: `${count(missing, 'row')} missing`,
    job,
    signal: 'produced',
  };
}
