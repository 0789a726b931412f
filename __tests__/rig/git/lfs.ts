import { buffer, json } from 'node:stream/consumers';
import { actorOf } from '../actors.js';
import { type Exchange, send } from '../http.js';
import { REPOSITORY, type Site } from '../site.js';
import type { GitServer } from './server.js';

export const LFS_PATH = `/${REPOSITORY}.git/info/lfs`;

interface Batch {
  operation: 'upload' | 'download';
  objects: { oid: string; size: number }[];
}

export class LfsServer {
  readonly objects = new Map<string, Buffer>();

  constructor(
    private readonly site: Site,
    private readonly git: GitServer,
  ) {}

  async handle({ request, response, method }: Exchange, route: string): Promise<void> {
    const reply = (status: number, body: unknown) =>
      send(response, { status, body, headers: { 'content-type': 'application/vnd.git-lfs+json' } });
    if (!actorOf(request, this.site)) return reply(401, { message: 'Bad credentials' });
    if (route === '/locks/verify') return reply(200, { ours: [], theirs: [] });
    if (route === '/objects/batch') {
      const { operation, objects } = (await json(request)) as Batch;
      const denial = operation === 'upload' && this.git.writeDenial();
      if (denial) return reply(403, { message: denial });
      return reply(200, { objects: objects.map(({ oid, size }) => ({ oid, size, ...this.#plan(operation, oid) })) });
    }
    const oid = route.replace('/objects/', '');
    if (method === 'PUT') {
      this.objects.set(oid, await buffer(request));
      return send(response, {});
    }
    const body = this.objects.get(oid);
    return body ? send(response, { body }) : reply(404, { message: 'Not Found' });
  }

  #plan(operation: Batch['operation'], oid: string) {
    const stored = this.objects.has(oid);
    if (operation === 'upload' && stored) return {};
    if (operation === 'download' && !stored)
      return { error: { code: 404, message: 'Object does not exist on the server' } };
    const header = { Authorization: `Bearer ${this.site.token}` };
    return {
      authenticated: true,
      actions: { [operation]: { href: `${this.site.origin}${LFS_PATH}/objects/${oid}`, header } },
    };
  }
}
