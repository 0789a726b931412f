import { ONCE, RESUMED } from '../records/events.js';
import type { ConfiguredTarget } from './guard.js';
import { openScope } from './guard.js';
import { currentRest, History } from './history.js';
import { findQueue } from './queue/queue.js';

/** Ends the rests of a queue and of those on its budget, and changes no row. Returns the queues that had asked for one. */
export async function resume(target: ConfiguredTarget, name: string): Promise<string[]> {
  const scopes = name === ONCE ? [ONCE] : (findQueue(target.config, name).shared?.queues ?? [name]);
  const resumed = new Set<string>();
  for (const scope of scopes) {
    const { eventLog } = await openScope(target, scope);
    await eventLog.decide(async (source) => {
      const rest = currentRest(new History(await source(scope)).rests(), Date.now());
      if (!rest) return { result: undefined };
      resumed.add(scope);
      const events = [eventLog.event(rest.key, 'withdrawn', { reason: RESUMED })];
      return { result: undefined, events, message: `Resume ${scope}` };
    });
  }
  return [...resumed];
}
