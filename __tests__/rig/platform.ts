import type { Awaitable } from './http.js';
import type { World } from './world.js';

const TREATMENTS = {
  accept: { keeps: true, reply: 200 },
  refuse: { keeps: false, reply: 422 },
  defer: { keeps: false, reply: 503 },
  limit: { keeps: false, reply: 429 },
  pretend: { keeps: false, reply: 200 },
  drop: { keeps: false, reply: 'drop' },
  'accept-and-drop': { keeps: true, reply: 'drop' },
  'accept-and-hang': { keeps: true, reply: 'hang' },
} as const;

export type Treatment = keyof typeof TREATMENTS;

/** Somewhere to post. It drops no repeats, so whatever is sent twice shows twice. */
export interface Platform {
  url: string;
  /** The key of every send that reached it, in order. */
  attempts: string[];
  /** What each of those carried. */
  bodies: string[];
  /** The keys that it published. */
  posts: string[];
  treat: (key: string) => Awaitable<Treatment>;
  /** Shell commands. */
  send: string;
  verify: string;
}

export async function startPlatform(world: World): Promise<Platform> {
  const { url } = await world.serve(async ({ path, query, headers, body }) => {
    const key = query.key ?? Buffer.from(String(headers.key), 'latin1').toString();
    if (path === '/verify') return { status: platform.posts.includes(key) ? 200 : 404 };
    platform.attempts.push(key);
    platform.bodies.push(body);
    const { keeps, reply } = TREATMENTS[await platform.treat(key)];
    if (keeps) platform.posts.push(key);
    return typeof reply === 'string' ? reply : { status: reply, body: `${reply} for ${key}\n` };
  });
  const platform: Platform = {
    url,
    attempts: [],
    bodies: [],
    posts: [],
    treat: () => 'accept',
    send: `request POST ${url}/send`,
    verify: `request GET ${url}/verify`,
  };
  return platform;
}
