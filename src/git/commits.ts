import { describeObjects, writeObject } from './objects.js';
import { decodeFields } from './paths.js';
import type { GitUser, Repository } from './repository.js';
import { writeTree } from './tree-objects.js';
import type { Edits } from './trees.js';

export interface Author extends GitUser {
  date: string;
}

export interface Description {
  message: string;
  /** A field that is left out defaults to the committer and the current time. */
  author?: Partial<Author>;
}

export interface Commit extends Description {
  sha: string;
  tree: string;
  parents: string[];
  author: Author;
}

/** Undefined for a root commit. */
type Parent = string | undefined;

/** GitHub sets the date of a commit that it signs, so the author's date is kept in this trailer. */
export const ORIGINAL_DATE = 'Original-date';

/** The dates that `rawDate` can convert. Git itself is left to read or refuse any other form. */
const PLAIN_DATE = /^2\d{3}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/;

export async function commitEdits(repo: Repository, parent: Parent, edits: Edits, about: Description): Promise<string> {
  return commitTree(repo, await writeTree(repo, parent, edits), parent, about);
}

export async function commitTree(
  repo: Repository,
  tree: string,
  parents: Parent | string[],
  about: Description,
): Promise<string> {
  const { name, email, date } = about.author ?? {};
  const person = { ...(name && { GIT_AUTHOR_NAME: name }), ...(email && { GIT_AUTHOR_EMAIL: email }) };
  const message = `${about.message.trimEnd()}\n`;
  const lineage = [parents ?? []].flat();
  if (!date || !PLAIN_DATE.test(date) || message.includes('\0') || repo.signsCommits) {
    const options = [...lineage.flatMap((parent) => ['-p', parent]), ...(repo.signsCommits ? ['-S'] : [])];
    const env = { ...person, ...(date && { GIT_AUTHOR_DATE: date }) };
    return repo.text(['commit-tree', tree, ...options], { env, input: message });
  }
  // A commit with a date replays earlier work. There may be hundreds of those, and `commit-tree` would start a process
  // for each, so the object is written directly.
  const [author, committer] = await Promise.all([repo.identity('AUTHOR', person), repo.identity('COMMITTER')]);
  const headers = [
    `tree ${(await describeObjects(repo, [tree]))[0]?.oid}`,
    ...lineage.map((parent) => `parent ${parent}`),
    `author ${author} ${rawDate(date)}`,
    `committer ${committer} ${rawDate(new Date().toISOString())}`,
  ];
  return writeObject(repo, 'commit', `${headers.join('\n')}\n\n${message}`);
}

function rawDate(iso: string): string {
  const zone = /[+-]\d\d:\d\d$/.exec(iso)?.[0].replace(':', '') ?? '+0000';
  return `${Math.floor(Date.parse(iso) / 1000)} ${zone}`;
}

/** Newest first. */
export async function listCommits(repo: Repository, selection: string[]): Promise<Commit[]> {
  const format = '--format=%H%n%T%n%P%n%an%n%ae%n%aI%n%B';
  // Without `--`, git refuses a revision that is also the name of a file.
  const end = selection.includes('--') ? [] : ['--'];
  const output = await repo.bytes(['log', '-z', '--no-show-signature', format, ...selection, ...end]);
  return decodeFields(output).map((record) => {
    const [sha = '', tree = '', parents = '', name = '', email = '', date = '', ...message] = record.split('\n');
    const author = { name, email, date };
    return { sha, tree, parents: parents.split(' ').filter(Boolean), author, message: message.join('\n') };
  });
}

export async function resolveCommit(repo: Repository, revision: string): Promise<string | undefined> {
  const args = ['rev-parse', '-q', '--verify', '--end-of-options', `${revision}^{commit}`];
  const { code, stdout } = await repo.attempt(args);
  return code === 0 ? stdout.toString().trim() : undefined;
}

/** A shallow clone may wrongly answer false. */
export async function isAncestor(repo: Repository, ancestor: string, descendant: string): Promise<boolean> {
  return (
    ancestor === descendant || (await repo.attempt(['merge-base', '--is-ancestor', ancestor, descendant])).code === 0
  );
}

export async function mergeBase(repo: Repository, one: string, other: string): Promise<string | undefined> {
  return (await repo.attempt(['merge-base', one, other])).stdout.toString().trim() || undefined;
}

/** The commit that was the branch's tip at `time`. Undefined if the clone lacks that much history. */
export async function commitBefore(repo: Repository, tip: string, time: number): Promise<string | undefined> {
  const before = `--before=@${Math.floor(time / 1000)} +0000`;
  return (await repo.text(['rev-list', '-1', '--first-parent', before, tip])) || undefined;
}

export async function commitTime(repo: Repository, commit: string): Promise<number> {
  return 1000 * Number(await repo.text(['log', '-1', '--no-show-signature', '--format=%ct', commit]));
}

export interface LastChange {
  time: number;
  /** Absent if a shallow clone does not reach back to the commit. The change was then made at or before `time`. */
  commit?: Commit;
}

/** The newest commit, from `tip` back, that changed a file in `pathspecs`. `tip` must have such a file. */
export async function lastChange(repo: Repository, tip: string, pathspecs: string[]): Promise<LastChange> {
  // If the user has set `log.follow`, git refuses anything but a single plain path.
  const [commit] = (await listCommits(repo, ['-1', '--no-follow', tip, '--', ...pathspecs])) as [Commit];
  // The oldest commit of a shallow clone seems to have no parent, and to have written every file.
  const isOldest = commit.parents.length === 0 && (await headersOf(repo, commit.sha)).includes('\nparent ');
  return { time: await commitTime(repo, commit.sha), commit: isOldest ? undefined : commit };
}

/** When the work was done. For a recovered result, that is earlier than the commit. */
export function authoredAt({ author, message }: Commit): number {
  return Date.parse(new RegExp(`^${ORIGINAL_DATE}: (.+)$`, 'm').exec(message)?.[1] ?? '') || Date.parse(author.date);
}

export function withTrailers(repo: Repository, message: string, trailers: string[]): Promise<string> {
  const options = ['--no-divider', '--if-exists=addIfDifferent', ...trailers.map((one) => `--trailer=${one}`)];
  return repo.text(['interpret-trailers', ...options], { input: message });
}

/** The signature is not verified. */
export async function hasSignature(repo: Repository, commit: string): Promise<boolean> {
  return (await headersOf(repo, commit)).includes('\ngpgsig');
}

async function headersOf(repo: Repository, commit: string): Promise<string> {
  return (await repo.text(['cat-file', 'commit', commit])).split('\n\n')[0] as string;
}
