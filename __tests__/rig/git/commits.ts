import { LOGINS } from '../actors.js';
import type { Remote } from './remote.js';

export interface Person {
  name: string;
  email: string;
  date: string;
}

export interface CommitDraft {
  tree: string;
  parents: string[];
  author: Person;
  committer: Person;
  message: string;
}

export function account(login: string): Person {
  const id = login === LOGINS.workflow ? 41898282 : 1;
  return { name: login, email: `${id}+${login}@users.noreply.github.com`, date: new Date().toISOString() };
}

export function github(): Person {
  return { name: 'GitHub', email: 'noreply@github.com', date: new Date().toISOString() };
}

function identity({ name, email, date }: Person): string {
  const zone = date.match(/[+-]\d\d:\d\d$/)?.[0].replace(':', '') ?? '+0000';
  return `${name} <${email}> ${Math.floor(Date.parse(date) / 1000)} ${zone}`;
}

/** The commit without a signature. As on GitHub, the message gains no final newline. */
export function payloadOf({ tree, parents, author, committer, message }: CommitDraft): string {
  const ancestry = parents.map((parent) => `parent ${parent}\n`).join('');
  return `tree ${tree}\n${ancestry}author ${identity(author)}\ncommitter ${identity(committer)}\n\n${message}`;
}

export function storeCommit(remote: Remote, payload: string, signature?: string): string {
  const end = payload.indexOf('\n\n');
  const header = signature ? `\ngpgsig ${signature.replaceAll('\n', '\n ')}` : '';
  const object = payload.slice(0, end) + header + payload.slice(end);
  return remote.pipe(['hash-object', '-w', '-t', 'commit', '--stdin'], object).trim();
}

/** The reverse of `payloadOf` and `storeCommit`. */
export function readCommit(remote: Remote, sha: string): CommitDraft & { payload: string; signature?: string } {
  const format = ['%T', '%P', '%an', '%ae', '%aI', '%cn', '%ce', '%cI', '%B'].join('%x00');
  const [tree = '', parents = '', ...rest] = remote.pipe(['log', '-1', `--format=format:${format}`, sha]).split('\0');
  const person = ([name = '', email = '', date = '']: string[]) => ({ name, email, date });
  const object = remote.pipe(['cat-file', 'commit', sha]);
  const [header = '', signature] = object.slice(0, object.indexOf('\n\n')).match(/\ngpgsig (.*(?:\n .*)*)/) ?? [];
  return {
    tree,
    parents: parents.split(' ').filter(Boolean),
    author: person(rest),
    committer: person(rest.slice(3)),
    message: rest[6] ?? '',
    payload: object.replace(header, ''),
    signature: signature?.replaceAll('\n ', '\n'),
  };
}
