import { UsageError } from '../system/messages/index.js';
import { readBlob, readBlobs, writeBlob, writeBlobs } from './blobs.js';
import type { Repository } from './repository.js';
import { attributeOf, type Files } from './trees.js';

/** A blob as it would stand in the workspace, were it under git-crypt or Git LFS. */
export async function readFiltered(repo: Repository, path: string, oid: string | undefined): Promise<Buffer> {
  const filter = oid && (await filterOf(repo, path));
  if (oid && filter && isInstalled(repo, filter)) return repo.bytes(['cat-file', '--filters', `--path=${path}`, oid]);
  const bytes = await readBlob(repo, oid);
  if (!filter || !bytes.includes(0)) return bytes;
  throw new UsageError(
    `${path} is stored through the filter ${filter}, which is not set up here.`,
    'Unlock it in an earlier step.',
  );
}

/** The same for many files. Only those that have a filter take a process each. */
export async function readAllFiltered(repo: Repository, files: Files): Promise<Map<string, Buffer>> {
  const entries = [...files];
  const oids = entries.map(([, { oid }]) => oid);
  const [filters, blobs] = await Promise.all([filtersOf(repo, [...files.keys()]), readBlobs(repo, oids)]);
  const contents = new Map<string, Buffer>();
  for (const [index, [path, { oid }]] of entries.entries())
    contents.set(path, filters[index] ? await readFiltered(repo, path, oid) : (blobs[index] as Buffer));
  return contents;
}

/** The reverse, without which a file that was read decrypted would be committed so. */
export async function writeFiltered(repo: Repository, path: string, content: Buffer): Promise<string> {
  if (!(await filterOf(repo, path))) return writeBlob(repo, content);
  return repo.text(['hash-object', '-w', `--path=${path}`, '--stdin'], { input: content });
}

/** The blobs of many files, by path. */
export async function writeAllFiltered(repo: Repository, contents: Map<string, Buffer>): Promise<Map<string, string>> {
  const filters = await filtersOf(repo, [...contents.keys()]);
  // What has a filter must not be stored as it is, not even in an object that nothing refers to.
  const plain = [...contents].filter((_file, index) => !filters[index]);
  const written = await writeBlobs(
    repo,
    plain.map(([, content]) => content),
  );
  const oids = new Map(plain.map(([path], index) => [path, written[index] as string]));
  for (const [path, content] of contents) if (!oids.has(path)) oids.set(path, await writeFiltered(repo, path, content));
  return oids;
}

async function filterOf(repo: Repository, path: string): Promise<string | undefined> {
  return (await filtersOf(repo, [path]))[0];
}

async function filtersOf(repo: Repository, paths: string[]): Promise<(string | undefined)[]> {
  const values = await attributeOf(repo, paths, 'filter');
  return values.map((value) => (['unspecified', 'unset', 'set'].includes(value) ? undefined : value));
}

function isInstalled({ config }: Repository, filter: string): boolean {
  return config.has(`filter.${filter}.smudge`) || config.has(`filter.${filter}.process`);
}
