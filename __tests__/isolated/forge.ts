// What a first job can do once it has taken over its runner: upload any bytes under any name.
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Header, Pax } from 'tar';
import { REPOSITORY, REPOSITORY_ID } from '../rig/site.js';
import type { Agent } from './scenarios.js';

export interface Version {
  content: string;
  mode?: string;
}

/** A text is a regular file. `null` deletes. `was` is what the change claims to replace. */
export type Forged = Record<string, string | null | (Version & { was?: string })>;

export const familyOf = (kind: string, branch = 'main') =>
  `holdfast-${kind}-${createHash('sha256').update(`:${branch}`).digest('hex').slice(0, 12)}`;

export const blobId = (content: string) =>
  createHash('sha1')
    .update(`blob ${Buffer.byteLength(content)}\0${content}`)
    .digest('hex');

export function tarMember(path: string, content: Buffer | string = '', fields: object = {}): Buffer {
  const body = Buffer.from(content);
  const block = Buffer.alloc(512);
  const needsPax = new Header({ path, size: body.length, type: 'File', mode: 0o644, ...fields }).encode(block);
  const padding = Buffer.alloc((512 - (body.length % 512)) % 512);
  return Buffer.concat([needsPax ? new Pax({ path }).encode() : Buffer.alloc(0), block, body, padding]);
}

export const tarGz = (members: Buffer[]) => gzipSync(Buffer.concat([...members, Buffer.alloc(1024)]));

interface Fields {
  parcel?: object;
  manifest?: object;
  account?: unknown;
}

export function forgedMembers(files: Forged, { parcel, manifest, account = {} }: Fields = {}): Buffer[] {
  const members: Buffer[] = [];
  const entry = (name: string, { content, mode = '100644' }: Version) => {
    members.push(tarMember(name, content));
    return { mode, oid: blobId(content) };
  };
  const changes = Object.entries(files).map(([path, file]) => {
    const version = typeof file === 'string' ? { content: file, was: undefined } : file;
    const before = version?.was === undefined ? undefined : entry(`base/${path}`, { content: version.was });
    return { path, before, after: version ? entry(`tree/${path}`, version) : undefined };
  });
  const own = { id: '1-1-0123456789', job: 'agent', createdAt: new Date().toISOString(), records: {}, generated: [] };
  const parcels = [{ ...own, unanswered: [], steps: [{ message: 'Forged', changes }], ...parcel }];
  const origin = { repository: REPOSITORY, repositoryId: REPOSITORY_ID, branch: 'main', event: 'schedule' };
  const text = JSON.stringify({ v: 1, ...origin, replaces: [], parcels, ...manifest });
  return [tarMember('account.json', JSON.stringify(account)), tarMember('manifest.json', text), ...members];
}

export const forgedArchive = (files: Forged, fields?: Fields) => tarGz(forgedMembers(files, fields));

/** Uploads from a run of the agent's workflow, and gives what the second job is told. */
export async function upload(agent: Agent, bytes: Buffer, family = familyOf('result'), runId?: number) {
  const { world } = agent;
  const job = runId ? { runId } : await agent.runner({ readOnly: true });
  const file = join(world.dir, 'forged.tar.gz');
  writeFileSync(file, bytes);
  const { id } = world.artifacts.add({ name: `${family}.tar.gz`, file, runId: job.runId });
  Object.assign(world.api.runs.find((run) => run.id === job.runId) ?? {}, {
    status: 'completed',
    conclusion: 'failure',
  });
  return { job, outputs: { 'artifact-id': String(id) } };
}
