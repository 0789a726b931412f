import { jsonl } from '../effects/scenarios.js';
import { freshWorld } from '../rig/fresh.js';
import type { Handler } from '../rig/serve.js';
import type { Clone } from '../rig/world.js';

export type Reply = Awaited<ReturnType<Handler>>;

/** A site that gives these replies in turn, and then the last one for ever. */
export async function freshSite(...replies: Reply[]) {
  const world = await freshWorld({ 'page.txt': 'old' });
  const site = await world.serve(() => (replies.length > 1 ? replies.shift() : replies[0]));
  const job = await world.job();
  const fetch = (...flags: string[]) => job.cli(['fetch', `${site.url}/page?key=sesame`, ...flags]);
  return { world, site, job, fetch };
}

export async function freshRows(rows: (string | object)[], previous?: string) {
  const world = await freshWorld({ 'in.jsonl': jsonl(rows), ...(previous && { 'out.jsonl': previous }) });
  return { world, job: await world.job() };
}

export const each = (clone: Clone, command: string, ...flags: string[]) =>
  clone.cli(['each', 'in.jsonl', '--out', 'out.jsonl', ...flags, '--', command]);

export const results = (byId: object) => jsonl(Object.entries(byId).map(([id, result]) => ({ id, result })));
