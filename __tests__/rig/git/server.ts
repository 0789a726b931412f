import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Actor, actorOf, LOGINS, withHidden } from '../actors.js';
import type { Env } from '../environment.js';
import { type Awaitable, type Exchange, send } from '../http.js';
import type { Processes } from '../processes.js';
import { REPOSITORY, type Site } from '../site.js';
import { hookEnv, readReasons } from './hooks.js';
import { pushedRefs, rewordRefusals } from './packets.js';
import { noRules, type Rules } from './rules.js';

export interface GitRequest {
  service: 'upload-pack' | 'receive-pack';
  method: string;
  /** The run whose job sent it. */
  runner?: number;
  /** Not enumerable; undefined for a bad token, or none. */
  by?: Actor;
}

export interface Push {
  refs: string[];
  /** Not enumerable. */
  by: Actor;
}

/** `drop-reply` and `hang-after` strike once the push is applied; the others keep it from being applied. */
export type PushFault = 'drop-reply' | 'error-500' | 'hang' | 'hang-after';
export type RequestFault = 'error-500' | 'hang' | 'unauthorized';

type Chunks = AsyncIterableIterator<Buffer>;

const SERVER_ERROR = { status: 500, body: 'Internal Server Error\n' };
const UNAUTHORIZED = {
  status: 401,
  headers: { 'www-authenticate': 'Basic realm="GitHub"' },
  body: 'Invalid username or token.\n',
};

export class GitServer {
  requests: GitRequest[] = [];
  pushes: Push[] = [];
  rules: Rules = noRules();
  latencyMs = 0;
  onPush?: (push: Push, request: GitRequest) => Awaitable<PushFault | undefined>;
  onRequest?: (request: GitRequest) => Awaitable<RequestFault | undefined>;
  /** Called once a request has taken effect. With `drop`, its sender never learns that. */
  onReply?: (request: GitRequest) => Awaitable<'drop' | undefined>;

  constructor(
    private readonly site: Site,
    private readonly processes: Processes,
    private readonly repository: { dir: string; env: Env },
    /** Brings pull requests up to date with the branches. */
    private readonly settle: () => void,
  ) {}

  /** `route` is the part of the path after the repository's name. */
  async handle(exchange: Exchange, route: string): Promise<void> {
    const { request, response, method, query } = exchange;
    // On a reused connection libcurl silently repeats a request whose reply was dropped, which would hide the fault.
    response.setHeader('connection', 'close');
    const service = (query.service ?? route).endsWith('receive-pack') ? 'receive-pack' : 'upload-pack';
    const runner = request.headers['user-agent']?.match(/\brun\/(\d+)/)?.[1];
    const by = actorOf(request, this.site);
    const entry: GitRequest = withHidden({ service, method, ...(runner ? { runner: Number(runner) } : {}) }, { by });
    this.requests.push(entry);
    if (this.latencyMs > 0) await sleep(this.latencyMs, undefined, { ref: false });

    const fault = await this.onRequest?.(entry);
    if (fault === 'hang') return;
    if (fault === 'error-500') return send(response, SERVER_ERROR);
    if (fault === 'unauthorized' || !by) return send(response, UNAUTHORIZED);
    this.settle();
    if (service === 'receive-pack') {
      const denial = this.writeDenial(by);
      if (denial) return send(response, { status: 403, body: `${denial}\n` });
      if (method === 'POST') return this.#receive(exchange, route, entry, by);
    }
    const { status, headers, body } = await this.#backend(exchange, route, request);
    if (await this.onReply?.(entry)) {
      await buffer(body);
      return void response.destroy();
    }
    await pipeline(body, response.writeHead(status, headers));
  }

  writeDenial(by: Actor = 'workflow'): string | undefined {
    if (this.rules.archived) return 'This repository was archived so it is read-only.';
    return this.rules.readOnly || by === 'reader'
      ? `Permission to ${REPOSITORY}.git denied to ${LOGINS[by]}.`
      : undefined;
  }

  async #receive(exchange: Exchange, route: string, entry: GitRequest, by: Actor): Promise<void> {
    const { request, response } = exchange;
    const chunks: Chunks = request[Symbol.asyncIterator]();
    const head = await readUntil(chunks, (bytes) => pushedRefs(bytes) !== undefined);
    const push = withHidden({ refs: pushedRefs(head) ?? [] }, { by });
    let fault: PushFault | undefined;
    // Before a large push git probes with an empty command list, which is no push.
    if (push.refs.length > 0) {
      this.pushes.push(push);
      fault = await this.onPush?.(push, entry);
    }
    if (fault === 'hang') return;
    if (fault === 'error-500') {
      await buffer(chunks);
      return send(response, SERVER_ERROR);
    }

    const reasonsFile = join(this.site.dir, `refusals-${randomUUID()}`);
    const hooks = hookEnv(this.rules, join(this.site.dir, 'hooks'), reasonsFile);
    const { status, headers, body } = await this.#backend(exchange, route, rejoin(head, chunks), hooks);
    const report = await buffer(body);
    this.settle();
    const reasons = readReasons(reasonsFile);
    if (await this.onReply?.(entry)) fault = 'drop-reply';
    if (fault === 'drop-reply') response.destroy();
    if (!fault) send(response, { status, headers, body: reasons.size > 0 ? rewordRefusals(report, reasons) : report });
  }

  async #backend({ request, method, query }: Exchange, route: string, input: AsyncIterable<Buffer>, hooks?: Env) {
    const { child } = this.processes.start('git', ['http-backend'], {
      cwd: this.site.dir,
      env: {
        ...this.repository.env,
        ...hooks,
        GIT_PROJECT_ROOT: this.repository.dir,
        GIT_HTTP_EXPORT_ALL: '1',
        GIT_PROTOCOL: request.headers['git-protocol']?.toString(),
        REMOTE_USER: 'github-actions',
        REQUEST_METHOD: method,
        PATH_INFO: route,
        QUERY_STRING: new URLSearchParams(query).toString(),
        CONTENT_TYPE: request.headers['content-type'],
        HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
      },
    });
    child.stderr.resume();
    Readable.from(input)
      .on('error', () => child.stdin.end())
      .pipe(child.stdin);

    const output: Chunks = child.stdout[Symbol.asyncIterator]();
    const head = await readUntil(output, (bytes) => bytes.includes('\r\n\r\n'));
    const end = head.indexOf('\r\n\r\n');
    if (end < 0) return { status: 500, headers: {}, body: output };
    const fields = [...head.toString('latin1', 0, end).matchAll(/^(.+?): (.*)$/gm)];
    const { Status = '200', ...headers } = Object.fromEntries(fields.map(([, name = '', value = '']) => [name, value]));
    return { status: Number.parseInt(Status, 10), headers, body: rejoin(head.subarray(end + 4), output) };
  }
}

async function readUntil(chunks: Chunks, isEnough: (bytes: Buffer) => boolean): Promise<Buffer> {
  let bytes = Buffer.alloc(0);
  while (!isEnough(bytes)) {
    const next = await chunks.next();
    if (next.done) break;
    bytes = Buffer.concat([bytes, next.value]);
  }
  return bytes;
}

async function* rejoin(head: Buffer, rest: Chunks): Chunks {
  yield head;
  yield* rest;
}
