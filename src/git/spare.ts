import { copyFileSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startOf } from '../system/process/file-start.js';
import { withScratchFolder } from '../system/process/scratch.js';
import { resolveCommit } from './commits.js';
import type { CloneLayout } from './layout.js';
import { type Access, Repository } from './repository.js';

/** What it takes to read a clone's files as the clone itself would have. */
export interface CloneFacts extends CloneLayout {
  settings: [key: string, value: string][];
  /** Files of `.git/info`, by name. */
  info: Record<string, string>;
  /** `files` or `reftable`. */
  refStorage?: string;
  signsCommits?: boolean;
}

const CARRIED_OVER =
  /^(core\.(?!bare|worktree|repositoryformatversion|splitindex)|filter\.|remote\.origin\.|extensions\.objectformat)/;
const INFO_FILES = ['exclude', 'attributes', 'sparse-checkout'];

export function factsOf({ root, gitDir, commonDir, ownDir, config, signsCommits }: Repository): CloneFacts {
  const info = INFO_FILES.flatMap((name) => {
    const file = [gitDir, commonDir].map((folder) => join(folder, 'info', name)).find(existsSync);
    return file ? [[name, readFileSync(file, 'utf8')]] : [];
  });
  const settings = [...config].filter(([key]) => CARRIED_OVER.test(key));
  const refStorage = config.get('extensions.refstorage');
  return { root, gitDir, commonDir, ownDir, settings, info: Object.fromEntries(info), refStorage, signsCommits };
}

/**
 * A second git directory for the same files, for when the job has broken or removed its own. It borrows whatever objects
 * are left there, and reads none of the settings that the job could have written.
 */
export async function openSpare(clone: CloneFacts, gitDir: string, access: Access): Promise<Repository> {
  for (const folder of ['objects/info', 'refs', 'info']) mkdirSync(join(gitDir, folder), { recursive: true });
  if (!existsSync(join(gitDir, 'HEAD'))) writeFileSync(join(gitDir, 'HEAD'), 'ref: refs/heads/spare\n');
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

/** Sets a spare's HEAD and index, and touches no file that the job changed. */
export async function setHead(repo: Repository, branch: string | undefined, commit: string): Promise<void> {
  if (branch) await repo.bytes(['symbolic-ref', 'HEAD', `refs/heads/${branch}`]);
  await repo.bytes(['update-ref', ...(branch ? [] : ['--no-deref']), 'HEAD', commit]);
  await repo.bytes(['read-tree', commit]);
  if (repo.isEnabled('core.sparsecheckout')) await repo.bytes(['sparse-checkout', 'reapply']);
}

/** What one of the clone's refs pointed at, if it can still be read and the spare has that commit. */
export async function readDamagedRef(spare: Repository, clone: CloneFacts, ref: string): Promise<string | undefined> {
  const sha = await askAboutRefs(spare, clone, ['rev-parse', '-q', '--verify', ref]);
  return sha ? resolveCommit(spare, sha) : undefined;
}

/** The branch that the clone's own HEAD names, if that can still be read. */
export async function checkedOutIn(spare: Repository, clone: CloneFacts): Promise<string | undefined> {
  return /^refs\/heads\/(.+)/.exec(await askAboutRefs(spare, clone, ['symbolic-ref', '-q', 'HEAD']))?.[1];
}

/** Git will not open the clone, so it is shown the clone's refs inside a git directory that it will. */
function askAboutRefs(spare: Repository, clone: CloneFacts, args: string[]): Promise<string> {
  return withScratchFolder(async (gitDir) => {
    for (const name of ['refs', 'packed-refs', 'reftable'])
      if (existsSync(join(clone.commonDir, name))) symlinkSync(join(clone.commonDir, name), join(gitDir, name));
    const head = join(clone.gitDir, 'HEAD');
    const text = startOf(head, 1024).toString();
    writeFileSync(join(gitDir, 'HEAD'), text.startsWith('ref: refs/') ? text : 'ref: refs/unknown\n');
    const storage = clone.refStorage ? `refstorage = ${clone.refStorage}\n` : '';
    writeFileSync(join(gitDir, 'config'), formatSettings(clone) + storage);
    const env = { GIT_DIR: gitDir, GIT_OBJECT_DIRECTORY: join(spare.gitDir, 'objects') };
    const { code, stdout } = await spare.attempt(args, { env });
    return code === 0 ? stdout.toString().trim() : '';
  });
}

function formatSettings({ settings }: CloneFacts): string {
  const format = new Map(settings).get('extensions.objectformat') ?? 'sha1';
  return `[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = ${format}\n`;
}
