import { closeSync, createReadStream, mkdirSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { withScratchFolder } from '../system/process/scratch.js';
import type { Repository } from './repository.js';

/** Streams a tree into a tar.gz, byte for byte. */
export function writeTarball(repo: Repository, tree: string, file: string): Promise<void> {
  // The tree's .gitattributes could drop or convert files, and only info/attributes overrides it. So the archive is
  // made in a temporary git directory.
  return withScratchFolder(async (gitDir) => {
    const format = repo.config.get('extensions.objectformat') ?? 'sha1';
    const bare = { GIT_DIR: gitDir, GIT_WORK_TREE: undefined };
    await repo.bytes(['init', '--bare', '--template=', `--object-format=${format}`], { env: bare });
    mkdirSync(join(gitDir, 'info'));
    const verbatim = '* -export-ignore -export-subst -text -eol -filter -ident -working-tree-encoding\n';
    writeFileSync(join(gitDir, 'info', 'attributes'), verbatim);
    const env = { ...bare, GIT_OBJECT_DIRECTORY: join(repo.commonDir, 'objects') };
    const streaming = ['core.bigFileThreshold=1m', 'core.packedGitLimit=64m', 'core.packedGitWindowSize=16m'];
    const settings = streaming.flatMap((setting) => ['-c', setting]);
    await repo.bytes([...settings, 'archive', '--format=tar.gz', '-1', `--output=${file}`, tree], { env });
  });
}

/** `blobs` maps each id to its path, which lets git store versions of one file as differences. */
export function writePack(repo: Repository, blobs: Map<string, string>, file: string): Promise<void> {
  const lines = [...blobs].map(([oid, path]) => `${oid} ${path.replaceAll('\n', ' ')}\n`);
  return pack(repo, [], lines.join(''), file);
}

/** Packs everything that is reachable from `objects` and not from the commits in `except`. */
export function packObjects(repo: Repository, objects: string[], except: string[], file: string): Promise<void> {
  // Git leaves out an excluded commit's files only if that commit is a parent, so its tree is excluded too.
  const excluded = except.flatMap((commit) => [`^${commit}`, `^${commit}^{tree}`]);
  return pack(repo, ['--revs'], [...objects, ...excluded, ''].join('\n'), file);
}

async function pack(repo: Repository, options: string[], input: string, file: string): Promise<void> {
  const descriptor = openSync(file, 'w');
  try {
    const stdout = (chunk: Buffer) => writeSync(descriptor, chunk);
    await repo.bytes(['pack-objects', '-q', '--stdout', ...options], { input, stdout });
  } finally {
    closeSync(descriptor);
  }
}

export async function readPack(repo: Repository, file: string): Promise<void> {
  await repo.bytes(['unpack-objects', '-q', '--strict'], { input: createReadStream(file) });
}
