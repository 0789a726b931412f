import type { Awaitable, Reply } from './http.js';
import type { Received } from './serve.js';
import type { World } from './world.js';

export interface Service {
  isPost(request: Received): boolean;
  /** How many posts it has published. */
  published(): number;
  /** Its 429, for a limit that ends at `until`, in milliseconds since the epoch. */
  tooMany(until: number): Reply;
  answer(request: Received): Awaitable<Reply>;
}

type Mishap = 'accept-and-drop' | 'bad-gateway';

/** What stands between a client and a service: its rate limit, its proxy and the network. */
export interface FrontDoor {
  url: string;
  received: Received[];
  /** How many requests arrived inside a limit, after its first 429. */
  ignoredLimit: number;
  /** `forMs` runs from the first 429, so that a slow machine cannot miss the limit. It is a post that meets it, or any request. */
  limitAfter(posts: number, forMs: number, metBy?: 'post' | 'any'): void;
  lift(): void;
  /** Each call spoils one more post. `accept-and-drop` waits for a post that the service takes. */
  failNext(mishap: Mishap): void;
}

export async function startFrontDoor(world: World, service: Service): Promise<FrontDoor> {
  const mishaps: Mishap[] = [];
  let limit: { atCount: number; forMs: number; metBy: string; until?: number } | undefined;

  function throttle(request: Received): Reply | undefined {
    if (!limit || service.published() < limit.atCount) return;
    if (limit.until === undefined && limit.metBy === 'post' && !service.isPost(request)) return;
    if (limit.until === undefined) limit.until = Date.now() + limit.forMs;
    else if (Date.now() < limit.until) door.ignoredLimit++;
    else return;
    return service.tooMany(limit.until);
  }

  async function post(request: Received): Promise<Reply | 'drop'> {
    if (mishaps[0] === 'bad-gateway') {
      mishaps.shift();
      // A proxy writes this one, so it is not the service's JSON.
      return { status: 502, headers: { 'content-type': 'text/html' }, body: '<h1>502 Bad Gateway</h1>\n' };
    }
    const reply = await service.answer(request);
    if (mishaps[0] !== 'accept-and-drop' || (reply.status ?? 200) !== 200) return reply;
    mishaps.shift();
    return 'drop';
  }

  const door: FrontDoor = {
    ...(await world.serve(
      (request) => throttle(request) ?? (service.isPost(request) ? post : service.answer)(request),
    )),
    ignoredLimit: 0,
    limitAfter(posts, forMs, metBy = 'any') {
      limit = { atCount: service.published() + posts, forMs, metBy };
    },
    lift() {
      limit = undefined;
    },
    failNext(mishap) {
      mishaps.push(mishap);
    },
  };
  return door;
}
