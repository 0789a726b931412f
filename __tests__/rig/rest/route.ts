import type { Actor } from '../actors.js';
import type { Query, Reply } from '../http.js';

export interface RouteCall {
  /** What the route's pattern captured. */
  id: string;
  /** The address without its query. */
  url: string;
  query: Query;
  body: unknown;
  by: Actor;
}

/** The pattern is matched against the method and the path below the repository, as in `GET /issues/(\d+)`. */
export type Routes = Record<string, (call: RouteCall) => Reply | undefined>;

export function failure(status: number, message: string, details?: object): Reply {
  return {
    status,
    body: { message, ...details, documentation_url: 'https://docs.github.com/rest', status: String(status) },
  };
}

export function invalid(resource: string, details: { field?: string; code?: string; message?: string }): Reply {
  return failure(422, 'Validation Failed', { errors: [{ resource, code: 'custom', ...details }] });
}

export function forbidden(by: Actor): Reply {
  return failure(403, `Resource not accessible by ${by === 'personal' ? 'personal access token' : 'integration'}`);
}

/** One page of `items`: a bare array, or counted and under `key`. */
export function paginate<Item>(
  { url, query }: RouteCall,
  items: Item[],
  render: (item: Item) => unknown,
  key?: string,
): Reply {
  const size = Math.min(Number(query.per_page) || 30, 100);
  const page = Number(query.page) || 1;
  const last = Math.ceil(items.length / size);
  const relations = { ...(page > 1 && { prev: page - 1, first: 1 }), ...(page < last && { next: page + 1, last }) };
  const link = Object.entries(relations)
    .map(
      ([relation, target]) => `<${url}?${new URLSearchParams({ ...query, page: String(target) })}>; rel="${relation}"`,
    )
    .join(', ');
  const shown = items.slice((page - 1) * size, page * size).map(render);
  return { headers: link ? { link } : {}, body: key ? { total_count: items.length, [key]: shown } : shown };
}

/** GitHub's timestamps have no fractions of a second. */
export function timestamp(date: string | Date = '2020-01-01'): string {
  return new Date(date).toISOString().replace(/\.\d+Z$/, 'Z');
}

export function newestFirst<Item extends { id: number; createdAt: string | Date }>(items: Item[]): Item[] {
  return items.toSorted((a, b) => new Date(b.createdAt).getTime() - new Date(a.createdAt).getTime() || b.id - a.id);
}
