import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

export type Query = Record<string, string>;
export type Awaitable<T> = T | Promise<T>;

export interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
  method: string;
  path: string;
  query: Query;
}

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  /** Strings and buffers go out as they are; anything else as JSON. */
  body?: unknown;
}

export interface Listener {
  port: number;
  url: string;
  /** Rethrows what a handler threw, which the client only saw as a 500. */
  close(): Promise<void>;
}

export function send(response: ServerResponse, { status = 200, headers, body = '' }: Reply): void {
  const raw = typeof body === 'string' || Buffer.isBuffer(body);
  response.setHeader('content-type', raw ? 'text/plain; charset=utf-8' : 'application/json; charset=utf-8');
  response.writeHead(status, headers).end(raw ? body : JSON.stringify(body));
}

export function carriesToken(request: IncomingMessage, token: string): boolean {
  const [scheme = '', value = ''] = (request.headers.authorization ?? '').split(' ');
  if (/^basic$/i.test(scheme)) return Buffer.from(value, 'base64').toString().endsWith(`:${token}`);
  return /^(bearer|token)$/i.test(scheme) && value === token;
}

export async function listen(handle: (exchange: Exchange) => Promise<void>): Promise<Listener> {
  const failures: unknown[] = [];
  const server = createServer({ requestTimeout: 0 }, async (request, response) => {
    try {
      const url = new URL(request.url ?? '/', 'http://127.0.0.1');
      const query = Object.fromEntries(url.searchParams);
      await handle({ request, response, method: request.method ?? 'GET', path: url.pathname, query });
    } catch (error) {
      // Tests kill clients in mid-request on purpose.
      if (!response.socket || response.socket.destroyed) return;
      failures.push(error);
      if (response.headersSent) response.destroy();
      else send(response, { status: 500, body: { message: String(error) } });
    }
  });
  await new Promise<void>((resolve, reject) => server.once('error', reject).listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  return {
    port,
    url: `http://127.0.0.1:${port}`,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
      if (failures.length > 0) throw failures[0];
    },
  };
}
