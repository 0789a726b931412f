import { UsageError } from '../messages/index.js';
import { readBlob, writeBlob } from './blobs.js';
import type { Repository } from './repository.js';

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

/** The reverse, without which a file that was read decrypted would be committed so. */
export async function writeFiltered(repo: Repository, path: string, content: Buffer): Promise<string> {
  if (!(await filterOf(repo, path))) return writeBlob(repo, content);
  return repo.text(['hash-object', '-w', `--path=${path}`, '--stdin'], { input: content });
}

async function filterOf(repo: Repository, path: string): Promise<string | undefined> {
  const value = (await repo.bytes(['check-attr', '-z', 'filter', '--', path])).toString().split('\0')[2];
  return ['unspecified', 'unset', 'set'].includes(value ?? 'unset') ? undefined : value;
}

function isInstalled({ config }: Repository, filter: string): boolean {
  return config.has(`filter.${filter}.smudge`) || config.has(`filter.${filter}.process`);
}
