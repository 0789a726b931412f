import { UsageError } from '../system/messages/index.js';
import { readBlob, readBlobs, writeBlob, writeBlobs } from './blobs.js';
import type { Repository } from './repository.js';
import { attributeOf, type Files } from './trees.js';

/** Reads a blob as it would be checked out, after a filter such as git-crypt or Git LFS. */
export async function readFiltered(repo: Repository, path: string, oid: string | undefined): Promise<Buffer> {
  const filter = oid && (await filterOf(repo, path));
  if (oid && filter && isInstalled(repo, filter)) return repo.bytes(['cat-file', '--filters', `--path=${path}`, oid]);
  const bytes = await readBlob(repo, oid);
  if (!filter || !bytes.includes(0)) return bytes;
  throw new UsageError(
    `${path} is stored through the filter ${filter}, which is not set up here.`,
    'Unlock the file in an earlier step.',
  );
}

/** Reads many files as `readFiltered` does, but starts a process only for files that have a filter. */
export async function readAllFiltered(repo: Repository, files: Files): Promise<Map<string, Buffer>> {
  const entries = [...files];
  const oids = entries.map(([, { oid }]) => oid);
  const [filters, blobs] = await Promise.all([filtersOf(repo, [...files.keys()]), readBlobs(repo, oids)]);
  const contents = new Map<string, Buffer>();
  for (const [index, [path, { oid }]] of entries.entries())
    contents.set(path, filters[index] ? await readFiltered(repo, path, oid) : (blobs[index] as Buffer));
  return contents;
}

/** Stores content through its filter. Otherwise a file that was read decrypted would be committed decrypted. */
export async function writeFiltered(repo: Repository, path: string, content: Buffer): Promise<string> {
  if (!(await filterOf(repo, path))) return writeBlob(repo, content);
  return repo.text(['hash-object', '-w', `--path=${path}`, '--stdin'], { input: content });
}

/** Returns the id of each file's blob, by path. */
export async function writeAllFiltered(repo: Repository, contents: Map<string, Buffer>): Promise<Map<string, string>> {
  const filters = await filtersOf(repo, [...contents.keys()]);
  // A file with a filter must never be stored unfiltered, not even as an unreferenced object.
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
