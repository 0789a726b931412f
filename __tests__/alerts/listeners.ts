import { HOUR } from '../../src/time/duration.js';
import type { Handler } from '../rig/serve.js';
import type { JobOptions, World } from '../rig/world.js';

/** A plain JSON webhook, and the inputs that point a run at it. */
export async function webhookIn(world: World, handler?: Handler) {
  const { url, received } = await world.serve(handler);
  return {
    inputs: { 'alert-webhook': `${url}/hook` },
    received,
    events: (key?: string): string[] =>
      received
        .map(({ body }) => JSON.parse(body))
        .flatMap(({ incident, event }) => (!key || incident === key ? event : [])),
  };
}

export function issueStates(world: World): string[] {
  return world.api.issues.map(({ state }) => state);
}

export function issueCalls(world: World): string[] {
  return world.api.calls.filter(({ path }) => path.includes('/issues')).map(({ method }) => method);
}

/** A job whose `Date.now` is ahead. */
export function hoursLater(hours: number): JobOptions {
  const script = `const { now } = Date; Date.now = () => now() + ${hours * HOUR};`;
  return { env: { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(script)}` } };
}
