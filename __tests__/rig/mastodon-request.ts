import type { Received } from './serve.js';

export type Params = Record<string, string | undefined>;

/** Rails reads a body as its Content-Type says, so JSON that is labelled as a form has no fields. Throws on bad JSON. */
export async function paramsOf({ headers, body, query }: Received): Promise<Params> {
  const type = headers['content-type'] ?? 'application/x-www-form-urlencoded';
  let fields: object = {};
  if (type.startsWith('application/json')) fields = JSON.parse(body || '{}');
  else if (/^(application\/x-www-form-urlencoded|multipart\/form-data)/.test(type)) {
    fields = Object.fromEntries(await new Response(body, { headers: { 'content-type': type } }).formData());
  }
  const scalars = Object.entries({ ...fields, ...query }).filter(([, value]) => typeof value !== 'object');
  return Object.fromEntries(scalars.map(([name, value]) => [name, String(value)]));
}

/** Of `oldestFirst`, what docs.joinmastodon.org/methods/accounts/#statuses lists for this query. */
export function page<T extends { id: string }>(oldestFirst: T[], { limit, max_id, since_id, min_id }: Params): T[] {
  const size = Math.min(Math.abs(Number.parseInt(limit ?? '20', 10) || 0), 40);
  const bound = (id?: string) => BigInt(id?.match(/^\d+/)?.[0] ?? 0);
  const within = oldestFirst.filter(
    ({ id }) => bound(id) > bound(min_id || since_id) && (!max_id || bound(id) < bound(max_id)),
  );
  return min_id ? within.slice(0, size).reverse() : within.reverse().slice(0, size);
}
