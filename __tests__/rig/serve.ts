import type { IncomingHttpHeaders } from 'node:http';
import { text } from 'node:stream/consumers';
import { type Awaitable, type Listener, listen, type Query, type Reply, send } from './http.js';

export interface Received {
  method: string;
  path: string;
  query: Query;
  headers: IncomingHttpHeaders;
  body: string;
}

export type Handler = (request: Received) => Awaitable<Reply | 'hang' | 'drop' | undefined>;

/** A third party: a webhook, a heartbeat monitor, a page to scrape. */
export async function serve(handler?: Handler): Promise<Listener & { received: Received[] }> {
  const received: Received[] = [];
  const listener = await listen(async ({ request, response, method, path, query }) => {
    const entry = { method, path, query, headers: { ...request.headers }, body: await text(request) };
    received.push(entry);
    const reply = await handler?.(entry);
    if (reply === 'drop') response.destroy();
    else if (reply !== 'hang') send(response, reply ?? {});
  });
  return { ...listener, received };
}
