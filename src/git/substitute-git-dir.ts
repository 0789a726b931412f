import { copyFileSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startOf } from '../system/process/file-start.js';
import { withScratchFolder } from '../system/process/scratch.js';
import { resolveCommit } from './commits.js';
import type { CloneLayout } from './layout.js';
import { type Access, Repository } from './repository.js';

/** What a substitute git directory needs in order to read the files as the clone would have. */
export interface CloneFacts extends CloneLayout {
  settings: [key: string, value: string][];
  /** Files of `.git/info`, by name. */
  info: Record<string, string>;
  /** `files` or `reftable`. */
  refStorage?: string;
  signsCommits?: boolean;
}

const COPIED_SETTINGS =
  /^(core\.(?!bare|worktree|repositoryformatversion|splitindex)|filter\.|remote\.origin\.|extensions\.objectformat)/;
const INFO_FILES = ['exclude', 'attributes', 'sparse-checkout'];

export function factsOf({ root, gitDir, commonDir, ownDir, config, signsCommits }: Repository): CloneFacts {
  const info = INFO_FILES.flatMap((name) => {
    const file = [gitDir, commonDir].map((folder) => join(folder, 'info', name)).find(existsSync);
    return file ? [[name, readFileSync(file, 'utf8')]] : [];
  });
  const settings = [...config].filter(([key]) => COPIED_SETTINGS.test(key));
  const refStorage = config.get('extensions.refstorage');
  return { root, gitDir, commonDir, ownDir, settings, info: Object.fromEntries(info), refStorage, signsCommits };
}

/**
 * Opens a second git directory for the same files, after the job has broken or removed `.git`. It borrows the objects
 * that are left, and reads no settings that the job could have written.
 */
export async function openSubstitute(clone: CloneFacts, gitDir: string, access: Access): Promise<Repository> {
  for (const folder of ['objects/info', 'refs', 'info']) mkdirSync(join(gitDir, folder), { recursive: true });
  if (!existsSync(join(gitDir, 'HEAD'))) writeFileSync(join(gitDir, 'HEAD'), 'ref: refs/heads/substitute\n');
  writeFileSync(join(gitDir, 'config'), formatSettings(clone));
  for (const [name, text] of Object.entries(clone.info)) writeFileSync(join(gitDir, 'info', name), text);
  const original = (name: string) => join(clone.commonDir, name);
  if (existsSync(original('objects')))
    writeFileSync(join(gitDir, 'objects/info/alternates'), `${original('objects')}\n`);
  if (existsSync(original('shallow')) && !existsSync(join(gitDir, 'shallow')))
    copyFileSync(original('shallow'), join(gitDir, 'shallow'));
  if (existsSync(original('lfs')) && !existsSync(join(gitDir, 'lfs')))
    symlinkSync(original('lfs'), join(gitDir, 'lfs'));

  const env = { GIT_DIR: gitDir, GIT_WORK_TREE: clone.root, GIT_CONFIG_GLOBAL: '/dev/null' };
  const open = () => Repository.at({ ...clone, gitDir, commonDir: gitDir }, access, env);
  const blank = await open();
  for (const [key, value] of clone.settings) await blank.bytes(['config', key, value ?? 'true']);
  return open();
}

/** Sets HEAD and the index of a substitute git directory, without touching any file that the job changed. */
export async function setHead(repo: Repository, branch: string | undefined, commit: string): Promise<void> {
  if (branch) await repo.bytes(['symbolic-ref', 'HEAD', `refs/heads/${branch}`]);
  await repo.bytes(['update-ref', ...(branch ? [] : ['--no-deref']), 'HEAD', commit]);
  await repo.bytes(['read-tree', commit]);
  if (repo.isEnabled('core.sparsecheckout')) await repo.bytes(['sparse-checkout', 'reapply']);
}

/** The commit that a ref of the damaged clone points at, if the ref is readable and the substitute has the commit. */
export async function readDamagedRef(
  substitute: Repository,
  clone: CloneFacts,
  ref: string,
): Promise<string | undefined> {
  const sha = await askAboutRefs(substitute, clone, ['rev-parse', '-q', '--verify', ref]);
  return sha ? resolveCommit(substitute, sha) : undefined;
}

/** The branch that the damaged clone has checked out, if its HEAD is readable. */
export async function checkedOutIn(substitute: Repository, clone: CloneFacts): Promise<string | undefined> {
  return /^refs\/heads\/(.+)/.exec(await askAboutRefs(substitute, clone, ['symbolic-ref', '-q', 'HEAD']))?.[1];
}

/** Git refuses to open the damaged clone, so the clone's refs are linked into a temporary git directory. */
function askAboutRefs(substitute: Repository, clone: CloneFacts, args: string[]): Promise<string> {
  return withScratchFolder(async (gitDir) => {
    for (const name of ['refs', 'packed-refs', 'reftable'])
      if (existsSync(join(clone.commonDir, name))) symlinkSync(join(clone.commonDir, name), join(gitDir, name));
    const head = join(clone.gitDir, 'HEAD');
    const text = startOf(head, 1024).toString();
    writeFileSync(join(gitDir, 'HEAD'), text.startsWith('ref: refs/') ? text : 'ref: refs/unknown\n');
    const storage = clone.refStorage ? `refstorage = ${clone.refStorage}\n` : '';
    writeFileSync(join(gitDir, 'config'), formatSettings(clone) + storage);
    const env = { GIT_DIR: gitDir, GIT_OBJECT_DIRECTORY: join(substitute.gitDir, 'objects') };
    const { code, stdout } = await substitute.attempt(args, { env });
    return code === 0 ? stdout.toString().trim() : '';
  });
}

function formatSettings({ settings }: CloneFacts): string {
  const format = new Map(settings).get('extensions.objectformat') ?? 'sha1';
  return `[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = ${format}\n`;
}
