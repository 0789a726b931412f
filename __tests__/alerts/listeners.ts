import type { Handler, Received } from '../rig/serve.js';
import { HOUR } from '../rig/time.js';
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

/** The lines that an issue offers to be copied, by their labels. */
export function choicesIn({ body }: { body: string }): Record<string, string> {
  const offers = body.matchAll(/^(.+):\n(`{3,})text\n(holdfast .*)\n\2$/gm);
  return Object.fromEntries([...offers].map(([, label, , line]) => [label, line]));
}

/** Pastes the line that the newest issue offers under this label into the admin form. */
export async function choose(world: World, label: RegExp) {
  const offers = Object.entries(choicesIn(world.api.issues.findLast(({ state }) => state === 'open') ?? { body: '' }));
  const [, line] = offers.find(([words]) => label.test(words)) ?? [];
  if (!line) throw new Error(`No open issue offers ${label}: ${offers.join('; ')}`);
  const job = await world.job({ workflow: 'admin.yml', event: 'workflow_dispatch' });
  return job.step({ run: 'holdfast admin -- "$LINE"', recover: 'false' }, { env: { LINE: line } });
}

/** All that has reached people through issues and a webhook, and what the remote remembers of it. */
export function everythingTold(world: World, received: Received[]): string {
  const markers = world.api.issues.map(({ body }) => Buffer.from(body.split('<!-- holdfast:')[1], 'base64url'));
  const issues = world.api.issues.flatMap(({ title, body }) => [title, body]);
  const note = world.remote.read('note.json', 'refs/holdfast/notes/incidents');
  return [...issues, ...markers, note, ...received.map(({ body }) => body)].join('\n');
}
