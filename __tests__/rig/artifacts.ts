import { createHash, randomUUID } from 'node:crypto';
import { copyFileSync, createReadStream, createWriteStream, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { type Awaitable, type Exchange, type Reply, send } from './http.js';
import { type RunHistory, registerRun } from './runs.js';
import type { Site } from './site.js';

export const TWIRP_PATH = '/twirp/github.actions.results.api.v1.ArtifactService/';
// Given an IP address, the Azure client expects the account and the container in the path.
export const BLOB_PATH = '/account/container/';

export interface Artifact {
  id: number;
  name: string;
  file: string;
  runId: number;
  createdAt: string | Date;
  hidden?: boolean;
}

export interface PlantedArtifact {
  name: string;
  file: string;
  runId?: number;
  event?: string;
  fork?: boolean;
}

/** A procedure of the service, or a step of a transfer: `PutBlock`, `PutBlockList` or `GetBlob`. */
export interface ArtifactCall {
  name: string;
}

interface Blob {
  artifact: Artifact;
  signature: string;
  type: string;
  digest?: string;
}

interface Message {
  name?: string;
  mime_type?: string;
  hash?: string;
  name_filter?: string;
  id_filter?: string;
}

const refusal = (status: number, code: string, msg: string): Reply => ({ status, body: { code, msg } });
const backendIds = (runId: number) => ({
  workflow_run_backend_id: `run-${runId}`,
  workflow_job_run_backend_id: `job-${runId}`,
});

export class ArtifactService {
  all: Artifact[] = [];
  refuse = false;
  /** A reply from here replaces the service's, and the call changes nothing. */
  onCall?: (call: ArtifactCall) => Awaitable<Reply | undefined>;
  /** Called once a call has taken effect. With `drop`, its caller never learns that. */
  onReply?: (call: ArtifactCall) => Awaitable<'drop' | undefined>;
  readonly #blobs: Blob[] = [];
  readonly #runsByToken = new Map<string, number>();

  constructor(
    private readonly site: Site,
    private readonly history: RunHistory,
  ) {}

  add({ name, file, runId, event, fork }: PlantedArtifact): Artifact {
    const known = this.history.runs.find(({ id }) => id === runId);
    const run = registerRun(this.history, runId, {
      status: 'completed',
      conclusion: 'failure',
      ...known,
      event: event ?? known?.event ?? 'schedule',
      fork: fork ?? known?.fork,
    });
    const { artifact } = this.#reserve(name, run.id);
    copyFileSync(file, artifact.file);
    this.all.push(artifact);
    return artifact;
  }

  runtimeToken(runId: number): string {
    const claims = { scp: `Actions.Results:${Object.values(backendIds(runId)).join(':')}` };
    const parts = [{ alg: 'none' }, claims].map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'));
    const token = [...parts, randomUUID()].join('.');
    this.#runsByToken.set(token, runId);
    return token;
  }

  signedUrl({ id }: Artifact): string {
    return `${this.site.origin}${BLOB_PATH}${id}?sig=${this.#blobs[id - 1]?.signature}`;
  }

  digest({ id }: Artifact): string | undefined {
    return this.#blobs[id - 1]?.digest;
  }

  async handleCall({ request, response }: Exchange, procedure: string): Promise<void> {
    const runId = this.#runsByToken.get(request.headers.authorization?.replace(/^Bearer /, '') ?? '');
    if (runId === undefined) return send(response, refusal(401, 'unauthenticated', 'invalid token'));
    const message = (await json(request)) as Message;
    const call = { name: procedure };
    const reply = (await this.onCall?.(call)) ?? this.#answer(procedure, runId, message);
    if (await this.onReply?.(call)) response.destroy();
    else send(response, reply);
  }

  async handleBlob({ request, response, method, query }: Exchange): Promise<void> {
    const blob = this.#blobs.find(({ signature }) => signature === query.sig);
    if (!blob) return send(response, { status: 403 });
    const { file, name } = blob.artifact;
    const call = { name: method === 'GET' ? 'GetBlob' : query.comp === 'block' ? 'PutBlock' : 'PutBlockList' };
    const forced = await this.onCall?.(call);
    if (forced) return send(response, forced);
    if (call.name === 'PutBlock') await pipeline(request, createWriteStream(blockFile(file, query.blockid)));
    if (call.name === 'PutBlockList') blob.digest = await assemble(file, await text(request));
    if (await this.onReply?.(call)) return void response.destroy();
    if (method !== 'GET') return send(response, { status: 201 });
    response.writeHead(200, {
      'content-type': blob.type,
      'content-length': statSync(file).size,
      'content-disposition': `attachment; filename*=UTF-8''${encodeURIComponent(name)}`,
    });
    return pipeline(createReadStream(file), response);
  }

  #answer(procedure: string, runId: number, message: Message): Reply {
    const { name = '', name_filter, id_filter } = message;
    const ofRun = this.all.filter((artifact) => artifact.runId === runId);
    const named = ofRun.find((artifact) => artifact.name === name);
    const missing = refusal(404, 'not_found', 'artifact not found');
    switch (procedure) {
      case 'CreateArtifact': {
        // The client turns these words into "Artifact storage quota has been hit".
        if (this.refuse) return refusal(403, 'permission_denied', 'insufficient usage to create artifact');
        if (named)
          return refusal(409, 'already_exists', 'an artifact with this name already exists on the workflow run');
        const { artifact } = this.#reserve(name, runId, message.mime_type);
        return { body: { ok: true, signed_upload_url: this.signedUrl(artifact) } };
      }
      case 'FinalizeArtifact': {
        const blob = this.#blobs.findLast(({ artifact }) => artifact.runId === runId && artifact.name === name);
        if (!blob?.digest) return missing;
        if (message.hash && message.hash !== blob.digest) return refusal(400, 'invalid_argument', 'digest mismatch');
        if (!named) this.all.push(blob.artifact);
        return { body: { ok: true, artifact_id: String(blob.artifact.id) } };
      }
      case 'ListArtifacts': {
        const artifacts = ofRun
          .filter(
            (artifact) =>
              (!name_filter || artifact.name === name_filter) && (!id_filter || artifact.id === Number(id_filter)),
          )
          .map((artifact) => ({
            ...backendIds(runId),
            database_id: String(artifact.id),
            name: artifact.name,
            size: String(statSync(artifact.file).size),
            created_at: artifact.createdAt,
            digest: this.digest(artifact),
          }));
        return { body: { artifacts } };
      }
      case 'DeleteArtifact':
        this.all = this.all.filter((artifact) => artifact !== named);
        return named ? { body: { ok: true, artifact_id: String(named.id) } } : missing;
      case 'GetSignedArtifactURL':
        return named ? { body: { signed_url: this.signedUrl(named) } } : missing;
      default:
        return refusal(404, 'bad_route', `no handler for ${procedure}`);
    }
  }

  #reserve(name: string, runId: number, type = name.endsWith('.gz') ? 'application/gzip' : 'application/zip'): Blob {
    const id = this.#blobs.length + 1;
    const folder = join(this.site.dir, 'artifacts', String(id));
    mkdirSync(folder, { recursive: true });
    const artifact = {
      id,
      name,
      runId,
      file: join(folder, encodeURIComponent(name)),
      createdAt: new Date().toISOString(),
    };
    const blob = { artifact, type, signature: randomUUID() };
    this.#blobs.push(blob);
    return blob;
  }
}

function blockFile(file: string, blockId = ''): string {
  return join(file, '..', `block-${encodeURIComponent(blockId)}`);
}

/** Blocks arrive in any order; the list gives the true one, and may be sent twice. Returns the digest. */
async function assemble(file: string, blockList: string): Promise<string> {
  const hash = createHash('sha256');
  async function* contents() {
    for (const [, blockId] of blockList.matchAll(/<Latest>([^<]*)</g)) {
      for await (const chunk of createReadStream(blockFile(file, blockId), { highWaterMark: 1 << 20 })) {
        hash.update(chunk);
        yield chunk;
      }
    }
  }
  await pipeline(contents, createWriteStream(file));
  return `sha256:${hash.digest('hex')}`;
}
