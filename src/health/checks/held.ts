import { History } from '../../effects/history.js';
import { findQueue } from '../../effects/queue/queue.js';
import { resolveCommand } from '../../effects/resolve.js';
import { isSameRepository } from '../../github/context.js';
import { count, listed } from '../../messages/phrases.js';
import { COVERAGE_FOLDER, readCoverage } from '../../state/coverage.js';
import { ONCE, readEvents } from '../../state/events.js';
import type { Scene } from '../scene.js';
import type { Judgement } from './check.js';
import { queueRows } from './queue.js';

const MOST_NAMED = 15;

/** Rows and keys that no run will touch again until a person decides. */
export async function heldEffects(scope: string, scene: Scene): Promise<Judgement> {
  const queue = Object.hasOwn(scene.config.queues, scope) ? findQueue(scene.config, scope) : undefined;
  const history = new History(await readEvents(await scene.store(), scope), queue?.['max-attempts']);
  const stuck = history
    .keys()
    .map((key) => ({ key, ...history.standing(key, scene.now) }))
    .filter(
      ({ status, event }) =>
        ['in-doubt', 'exhausted'].includes(status) && isSameRepository(event?.repository, scene.setting.repository),
    );
  // Taking an exhausted row out of the file is a decision too. A doubt is about what happened, and stays.
  const queued = queue && stuck.some(({ status }) => status === 'exhausted') ? await queueRows(scene, queue) : [];
  const ids = new Set(queued.map(({ id }) => id));
  const held = stuck.filter(({ key, status }) => status === 'in-doubt' || ids.has(key));
  if (held.length === 0) return { level: 'ok', summary: `Nothing of ${scope} is in doubt or exhausted.` };

  const evidence = held.slice(0, MOST_NAMED).map(({ key, status, event }) => {
    const why = event?.reason ?? `run ${event?.run} claimed it and recorded no outcome`;
    const [when, outcome] =
      status === 'in-doubt' ? (['If it went out', 'sent'] as const) : (['To try again', 'pending'] as const);
    return `${key} is ${status.replace('-', ' ')}: ${why}. ${when}: \`${resolveCommand(scope, key, outcome)}\``;
  });
  const what = scope === ONCE ? count(held.length, '`once` key') : `${count(held.length, 'row')} of ${scope}`;
  const states = new Set(held.map(({ status }) => status.replace('-', ' ')));
  return {
    level: 'alert',
    summary: `${what} ${held.length === 1 ? 'is' : 'are'} ${[...states].join(' or ')}.`,
    evidence: held.length > MOST_NAMED ? [...evidence, `And ${held.length - MOST_NAMED} more.`] : evidence,
    remedy:
      'Look on the platform, then settle each with `--as sent` if it is there, `--as pending` to try again, or `--as rejected` to give it up.',
  };
}

/** What `holdfast each` last failed to collect. */
export async function uncollected(name: string, scene: Scene): Promise<Judgement> {
  const shards = await readCoverage(await scene.store(), scene.setting.repository, name);
  const missing = shards.reduce((sum, shard) => sum + shard.missing, 0);
  const named = shards.flatMap((shard) => shard.named);
  const { out = name, job } = shards[0] ?? {};
  if (missing === 0) return { level: 'ok', summary: `${out} covers every due row.` };
  return {
    level: 'alert',
    summary: `${out} lacks ${count(missing, 'row')}: ${listed(
      named.map(({ id }) => id),
      5,
    )}.`,
    evidence: named.slice(0, MOST_NAMED).map(({ id, reason }) => `${id}: ${reason}`),
    remedy: `It clears when they are collected or leave the input. If nothing writes ${out} any more, delete ${COVERAGE_FOLDER}${name}.`,
    brief: `${count(missing, 'row')} missing`,
    job,
    signal: 'produced',
  };
}
