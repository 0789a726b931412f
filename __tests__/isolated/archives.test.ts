// The reader of archives, given what only a hostile job would upload.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { everyChange } from '../../src/changes/commits/change-set.js';
import { UNTRUSTED } from '../../src/destinations/rescues/archive-limits.js';
import { readArchive } from '../../src/destinations/rescues/read-archive.js';
import { parseAccount } from '../../src/destinations/results/account.js';
import { admit } from '../../src/destinations/results/admit.js';
import { Repository } from '../../src/git/repository.js';
import { Problem } from '../../src/system/messages/index.js';
import { forgedArchive, forgedMembers, tarGz, tarMember } from './forge.js';

const dir = mkdtempSync(join(tmpdir(), 'holdfast-archives-'));
mkdirSync(join(dir, 'repo'));
const repo = await Repository.create(join(dir, 'repo'), 'http://127.0.0.1:1/acme/data', {
  serverUrl: 'http://127.0.0.1:1',
});
const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 29), numRuns: Number(process.env.FUZZ_RUNS ?? 150) };
const FILES = { 'drafts/a.md': { was: 'Old\n', content: 'New\n' }, 'drafts/b.md': 'B\n' };

afterAll(() => {
  repo.closeBatches();
  rmSync(dir, { recursive: true });
});

/** Gives the paths that would be admitted. An error of the disk or of git would block the job's later results. */
async function admitted(bytes: Buffer): Promise<string[]> {
  writeFileSync(join(dir, 'archive'), bytes);
  const manifest = await readArchive(repo, join(dir, 'archive'), UNTRUSTED).catch((error) => {
    expect([error instanceof Problem, error instanceof TypeError, error.syscall]).toEqual([false, false, undefined]);
  });
  expect(readdirSync(dir).sort()).toEqual(['archive', 'repo']);
  if (!manifest) return [];
  const { changes } = await admit(repo, everyChange(manifest.changeSets), ['drafts/']);
  const paths = changes.map(({ path }) => path);
  expect(paths.filter((path) => !/^drafts\/./s.test(path) || /(^|\/)(\.\.?|\.git)(\/|$)/i.test(path))).toEqual([]);
  return paths;
}

test('a sound archive is admitted whole', async () => {
  expect(await admitted(forgedArchive(FILES))).toEqual(Object.keys(FILES));
});

test('damaged bytes, inside the compression or outside it, give a refusal or files inside `paths`', async () => {
  const tar = Buffer.concat([...forgedMembers(FILES), Buffer.alloc(1024)]);
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const damaged = (bytes: Buffer, changes: [number, number][], cut?: number) => {
    const copy = Buffer.from(bytes);
    for (const [at, byte] of changes) copy[at % copy.length] = byte;
    return copy.subarray(0, cut === undefined ? undefined : cut % copy.length);
  };
  await fc.assert(
    fc.asyncProperty(
      edits,
      fc.option(fc.nat(), { nil: undefined, freq: 2 }),
      fc.boolean(),
      async (changes, cut, inside) => {
        await admitted(inside ? gzipSync(damaged(tar, changes, cut)) : damaged(gzipSync(tar), changes, cut));
      },
    ),
    RUNS,
  );
});

const PIECES = [
  'drafts',
  '..',
  '.',
  '.git',
  '.GIT ',
  '.github',
  '',
  'a',
  'a\\..',
  '\n',
  ':(top)',
  '*',
  '\u200c',
  '\ud800',
];
const path = fc.array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ maxLength: 3 })), { maxLength: 3 });
const oddPath = fc.tuple(fc.constantFrom('drafts/', 'drafts/', ''), path).map(([top, names]) => top + names.join('/'));

test('whatever paths, modes and links are admitted, git can check out, and they lead nowhere else', async () => {
  const version = fc.record({ content: oddPath, mode: fc.constantFrom('100644', '100755', '120000', '160000') });
  let found = 0;
  await fc.assert(
    fc.asyncProperty(fc.dictionary(oddPath, version, { maxKeys: 2 }), async (files) => {
      const paths = await admitted(forgedArchive(files));
      found += paths.length;
      for (const one of paths) {
        const { mode, content } = files[one];
        expect(mode === '160000' || (mode === '120000' && /^\/|(^|\/)\.\.(\/|$)/.test(content))).toBe(false);
        const entry = `100644,${'1'.repeat(40)},${one}`;
        execFileSync('git', ['-C', repo.root, 'update-index', '--add', '--replace', '--cacheinfo', entry]);
      }
    }),
    RUNS,
  );
  expect(found).toBeGreaterThan(3);
});

test('any JSON in any field of the manifest gives a refusal or files inside `paths`', async () => {
  const field = fc.constantFrom('id', 'job', 'steps', 'records', 'unread', 'tags', 'parcels', '__proto__');
  await fc.assert(
    fc.asyncProperty(field, fc.jsonValue(), fc.constantFrom('parcel', 'manifest'), async (name, value, where) => {
      await admitted(forgedArchive(FILES, { [where]: { [name]: value } }));
    }),
    RUNS,
  );
});

test('any JSON in any field of an account is refused, or has no text with lines of its own', () => {
  const field = fc.constantFrom('scheduledAt', 'stage', 'skipped', 'failure', 'report', 'withheld', '__proto__');
  const report = fc.array(fc.tuple(fc.constant('cost'), fc.string({ unit: fc.constantFrom('1', '\n') })));
  fc.assert(
    fc.property(field, fc.oneof(fc.jsonValue(), report), (name, value) => {
      expect(
        Object.values(parseAccount({ [name]: value }).account)
          .flat(2)
          .join(),
      ).not.toContain('\n');
    }),
    RUNS,
  );
});

test('members of any type and name are never used as paths', async () => {
  const type = fc.constantFrom(
    'File',
    'Link',
    'SymbolicLink',
    'Directory',
    'FIFO',
    'CharacterDevice',
    'ExtendedHeader',
  );
  const name = fc.constantFrom('manifest.json', 'tree/drafts/a.md', '../x', join(dir, 'x'), 'versions.pack', 'tree');
  const member = fc
    .tuple(name, type, name)
    .map(([at, kind, to]) => tarMember(at, '', { type: kind, linkpath: /Link$/.test(kind) ? to : undefined }));
  await fc.assert(
    fc.asyncProperty(fc.array(member, { maxLength: 4 }), async (members) => {
      await admitted(tarGz([...members, ...forgedMembers(FILES)]));
    }),
    RUNS,
  );
});
