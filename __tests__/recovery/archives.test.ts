import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { Header } from 'tar';
import { append, rows } from '../delivery/rows.js';
import { archivedRun } from '../delivery/scenarios.js';
import { freshWorld } from '../rig/fresh.js';
import type { Job } from '../rig/world.js';

const CONTENT = 'planted\n';
const AFTER = { mode: '100644', oid: createHash('sha1').update(`blob ${CONTENT.length}\0${CONTENT}`).digest('hex') };

interface Member {
  path: string;
  text?: string;
  linkpath?: string;
}

function tarball(members: Member[]): Buffer {
  const blocks = members.flatMap(({ path, text = '', linkpath }) => {
    const [header, size] = [Buffer.alloc(512), Buffer.byteLength(text)];
    new Header({ path, size, linkpath, mode: 0o644, type: linkpath ? 'SymbolicLink' : 'File' }).encode(header);
    return [header, Buffer.from(text), Buffer.alloc(-size & 511)];
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]));
}

/** An archive that adds one file. */
function adding(path: string, parcel: object = {}, manifest: object = {}): Member[] {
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

function shelve(job: Job, archives: Record<string, Buffer>): void {
  for (const [name, bytes] of Object.entries(archives)) job.write({ [`.git/holdfast/rescue/${name}.tar.gz`]: bytes });
}

test('nothing in an archive writes outside the workspace or into .git', async () => {
  const world = await freshWorld();
  const job = await world.job();
  const outside = join(world.dir, 'outside');
  mkdirSync(outside);
  const hostile = {
    parent: adding('../../outside/planted'),
    absolute: adding(join(outside, 'planted')),
    hook: adding('.git/hooks/planted'),
    folded: adding('.GIT/hooks/planted'),
    record: adding('a', { records: { '.holdfast/ledger/../../planted.jsonl': ['{}'] } }),
  };
  const strays = [
    { path: 'tree/link', linkpath: outside },
    { path: 'tree/link/planted', text: CONTENT },
    { path: 'lfs-../../outside/planted', text: CONTENT },
  ];
  shelve(job, Object.fromEntries(Object.entries(hostile).map(([name, members]) => [name, tarball(members)])));
  shelve(job, { honest: tarball([...strays, ...adding('honest.txt')]) });

  const { code, warnings } = await job.step({ run: 'true' });

  expect(code).toBe(0);
  for (const name of Object.keys(hostile))
    expect(warnings.join('\n')).toMatch(RegExp(`${name}.tar.gz.*cannot be read`));
  expect([join(outside, 'planted'), join(job.workspace, '.git/hooks/planted')].filter(existsSync)).toEqual([]);
  expect(world.remote.files().filter((path) => !path.startsWith('.holdfast/'))).toEqual(['README.md', 'honest.txt']);
});

test('damaged archives are named and kept, and stop no job', async () => {
  const world = await freshWorld();
  const job = await world.job();
  const [manifest, content] = adding('a') as [Member, Member];
  const damaged = {
    empty: Buffer.alloc(0),
    noise: Buffer.from('not an archive'),
    cut: tarball([manifest, content]).subarray(0, 150),
    bare: tarball([content]),
    altered: tarball([manifest, { ...content, text: 'changed\n' }]),
    newer: tarball(adding('b', {}, { v: 2 }).slice(0, 1)),
  };
  shelve(job, damaged);

  const { code, warnings } = await job.step({ run: append('a') });

  expect(code).toBe(0);
  expect(world.remote.files()).toEqual(['README.md', 'rows.jsonl']);
  for (const name of Object.keys(damaged)) {
    expect(warnings.join('\n')).toMatch(RegExp(`${name}.tar.gz.*cannot be read`));
    expect(job.read(`.git/holdfast/rescue/${name}.tar.gz`)).toBeDefined();
  }
});

test.each([
  ['a date that git refuses', adding('a', { createdAt: '1900-01-01T00:00:00Z' })],
  ['a receipt that cannot be read', adding('.holdfast/receipts/2026-01.jsonl')],
])('an archive with %s stops no job', async (_name, members) => {
  const world = await freshWorld();
  const job = await world.job();
  shelve(job, { odd: tarball(members) });

  const { errors } = await job.step({ run: append('a') });

  expect(errors).toEqual([]);
  expect(world.remote.read('rows.jsonl')).toBe(rows('a'));
});

test('a cut-off artifact is named until a person discards it', async () => {
  const world = await freshWorld();
  const { job } = await archivedRun(world, { run: append('a') });
  const { id, file = '' } = world.artifacts.all[0] ?? {};
  job.write({ [file]: readFileSync(file).subarray(0, 200) });

  const { warnings } = await job.step({ run: 'true' });
  const env = { GH_TOKEN: world.token };
  await job.cli(['recover', '--discard', `artifact-${id}`], { env });

  expect(warnings.join()).toMatch(RegExp(`artifact-${id}.*cannot be read`));
  expect(JSON.parse((await job.cli(['recover', '--json'], { env })).stdout)).toEqual([]);
});
