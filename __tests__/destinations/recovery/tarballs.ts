import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { Header } from 'tar';
import type { Job } from '../../rig/world.js';

export const CONTENT = 'planted\n';

const AFTER = { mode: '100644', oid: createHash('sha1').update(`blob ${CONTENT.length}\0${CONTENT}`).digest('hex') };

export interface Member {
  path: string;
  text?: string;
  linkpath?: string;
}

export function tarball(members: Member[]): Buffer {
  const blocks = members.flatMap(({ path, text = '', linkpath }) => {
    const [header, size] = [Buffer.alloc(512), Buffer.byteLength(text)];
    new Header({ path, size, linkpath, mode: 0o644, type: linkpath ? 'SymbolicLink' : 'File' }).encode(header);
    return [header, Buffer.from(text), Buffer.alloc(-size & 511)];
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]));
}

/** An archive that adds one file. */
export function adding(path: string, parcel: object = {}, manifest: object = {}): Member[] {
  const id = createHash('sha1').update(path).digest('hex');
  const steps = [{ message: 'Plant', changes: [{ path, after: AFTER }] }];
  const usual = {
    id,
    job: 'watch',
    createdAt: '2026-01-01T00:00:00Z',
    steps,
    records: {},
    generated: [],
    unanswered: [],
  };
  const whole = { v: 1, repository: 'acme/data', branch: 'main', replaces: [], parcels: [{ ...usual, ...parcel }] };
  return [
    { path: 'manifest.json', text: JSON.stringify({ ...whole, ...manifest }) },
    { path: `tree/${path}`, text: CONTENT },
  ];
}

export function shelve(job: Job, archives: Record<string, Buffer>): void {
  for (const [name, bytes] of Object.entries(archives)) job.write({ [`.git/holdfast/rescue/${name}.tar.gz`]: bytes });
}
