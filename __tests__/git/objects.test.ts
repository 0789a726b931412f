import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { blobSizes, forEachBlob, readBlobs, writeBlob } from '../../src/git/blobs.js';
import { commitTree } from '../../src/git/commits.js';
import { decodeFields, toBytes } from '../../src/git/paths.js';
import { Repository } from '../../src/git/repository.js';
import { filesAround, listFiles, writeTree } from '../../src/git/tree-objects.js';
import { type Edits, editIndex, withTemporaryIndex } from '../../src/git/trees.js';
import { freshWorld } from '../rig/fresh.js';

async function freshRepository() {
  const { workspace, env } = await (await freshWorld()).laptop();
  const gitDir = join(workspace, '.git');
  const layout = { root: workspace, gitDir, commonDir: gitDir, ownDir: join(gitDir, 'holdfast') };
  return Repository.at(layout, { serverUrl: '', user: { name: 'Bot', email: 'bot@example.com' } }, env);
}

test("trees are those that git's index would make, and are listed as git lists them", async () => {
  const repo = await freshRepository();
  const oid = await writeBlob(repo, 'content');
  // They sort differently as files and as folders, and one is not UTF-8.
  const name = fc.constantFrom('a', 'a.b', 'a0', 'é\n', '\udcff');
  const path = fc.array(name, { minLength: 1, maxLength: 3 }).map((names) => names.join('/'));
  const entry = fc.constantFrom(undefined, ...['100644', '100755', '120000'].map((mode) => ({ mode, oid })));
  const edits = fc.array(fc.tuple(path, entry), { maxLength: 8 }).map((pairs): Edits => new Map(pairs));

  const property = fc.asyncProperty(edits, edits, path, async (first, second, asked) => {
    const tree = await writeTree(repo, await writeTree(repo, undefined, first), second);
    const byIndex = await withTemporaryIndex(async (env) => {
      for (const some of [first, second]) await editIndex(repo, some, env);
      return repo.text(['write-tree'], { env });
    });
    const all = decodeFields(await repo.bytes(['ls-tree', '-rz', '--name-only', byIndex]));
    const isWithin = (file: string) => toBytes(`${file}/`).startsWith(toBytes(`${asked}/`));

    expect(tree).toBe(byIndex);
    expect([...(await listFiles(repo, tree)).keys()]).toEqual(all);
    expect([...(await listFiles(repo, tree, [asked])).keys()]).toEqual(all.filter(isWithin));
    expect([...(await filesAround(repo, tree, [asked])).keys()]).toEqual(
      all.filter((file) => isWithin(file) || toBytes(asked).startsWith(toBytes(`${file}/`))),
    );
  });
  await fc.assert(property, { seed: 16, numRuns: 100 });
});

test.each([
  { date: '2026-03-01T09:30:00.750Z' },
  { date: '2026-03-01T09:30:00-03:30', name: ' "Ann <x>\nO\'Neil" ', email: '<ann@example.com>' },
  { date: '2026-03-01T09:30:00+0530' },
])('a commit with a date is the one that `commit-tree` would make: %j', async (author) => {
  const repo = await freshRepository();
  const env = { GIT_AUTHOR_DATE: author.date, GIT_AUTHOR_NAME: 'Bot', GIT_AUTHOR_EMAIL: 'bot@example.com' };
  if (author.name) Object.assign(env, { GIT_AUTHOR_NAME: author.name, GIT_AUTHOR_EMAIL: author.email });
  const head = await repo.text(['rev-parse', 'HEAD']);
  const shown = async (commit: string) =>
    (await repo.text(['cat-file', 'commit', commit])).replace(/^(committer .*>) \d+/m, '$1');

  const own = await commitTree(repo, `${head}^{tree}`, head, { message: 'Résumé\n\nMore', author });

  const gits = await repo.text(['commit-tree', 'HEAD^{tree}', '-p', head], { env, input: 'Résumé\n\nMore\n' });
  expect(await shown(own)).toBe(await shown(gits));
});

test('questions that are asked together get their own answers, whatever their size, and outlast those that fail', async () => {
  const repo = await freshRepository();
  const contents = [0, 1, 65_535, 65_536, 5_000_000].map((size) => Buffer.alloc(size, '\n0 blob 1\n'));
  const oids = await Promise.all(contents.map((content) => writeBlob(repo, content)));

  const missing = readBlobs(repo, ['f'.repeat(40), oids[1]]).catch((error) => error.message);
  const refuse = () => {
    throw new Error('Not a record');
  };
  const refused = forEachBlob(repo, [[oids[3] as string, 0]], Number.POSITIVE_INFINITY, refuse).catch(String);
  const read = await Promise.all(oids.map(async (oid) => (await readBlobs(repo, [oid]))[0] as Buffer));

  expect(await refused).toContain('Not a record');
  expect(await missing).toContain('is missing from the clone');
  expect(read.map((blob, index) => blob.equals(contents[index] as Buffer))).toEqual(contents.map(() => true));
});

test("a process that dies is an error in git's words, and the next question starts another", async () => {
  const repo = await freshRepository();
  const oid = await writeBlob(repo, 'content');

  const asFolder = writeTree(repo, undefined, new Map([['a', { mode: '160000', oid }]]));

  await expect(asFolder).rejects.toThrow(/git mktree failed: .*is a blob/);
  const tree = await writeTree(repo, undefined, new Map([['a', { mode: '100644', oid }]]));
  expect(await repo.text(['ls-tree', '--name-only', tree])).toBe('a');
});

test('after a job, an object is not found in a pack that the job deleted', async () => {
  const repo = await freshRepository();
  const oid = await writeBlob(repo, 'only in a pack');
  const prefix = join(repo.gitDir, 'objects/pack/pack');
  const pack = await repo.text(['pack-objects', prefix], { input: `${oid}\n` });
  await repo.text(['prune-packed']);
  expect((await blobSizes(repo, [oid])).size).toBe(1);

  for (const ending of ['pack', 'idx']) rmSync(`${prefix}-${pack}.${ending}`);
  await repo.readConfig();

  expect((await blobSizes(repo, [oid])).size).toBe(0);
});
