import { parseSettings } from '../../src/config/parse.js';
import { findQueue } from '../../src/effects/queue/queue.js';
import type { EffectEvent } from '../../src/records/events.js';
import { MINUTE } from '../../src/system/time/duration.js';

export const NOW = Date.parse('2026-09-10T03:00:00Z');

let made = 0;

export function event(key: string, kind: EffectEvent['event'], detail: Partial<EffectEvent> = {}): EffectEvent {
  const origin = { job: 'post', run: '1', repository: 'acme/data' };
  return { v: 1, id: `e${++made}`, key, event: kind, timestamp: new Date(NOW).toISOString(), ...origin, ...detail };
}

/** A claim with a minute to run, and its outcome if it has one. */
export function tried(key: string, outcome?: EffectEvent['event'], at = NOW): EffectEvent[] {
  const [timestamp, deadline] = [at, at + MINUTE].map((time) => new Date(time).toISOString());
  const claim = event(key, 'claimed', { timestamp, deadline });
  return outcome ? [claim, event(key, outcome, { claim: claim.id })] : [claim];
}

export function queueWith(settings: object, timezone = 'UTC') {
  const config = { timezone, queues: { posts: { file: 'posts.jsonl', ...settings } } };
  return findQueue(parseSettings(Buffer.from(JSON.stringify(config)), 'holdfast.yml'), 'posts');
}
