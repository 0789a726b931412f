// Objects are read and written through git processes that stay running, because recovering a backlog of results takes
// thousands of reads and writes.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Problem } from '../system/messages/index.js';
import type { AnswerReader } from '../system/process/batch-process.js';
import { withScratchFolder } from '../system/process/scratch.js';
import type { Repository } from './repository.js';

/**
 * The running process takes its input from files. Larger content goes through stdin to a new process, because a job may
 * have left no room on the disk for a copy.
 */
const LARGEST_COPIED = 4 * 2 ** 20;

interface ObjectInfo {
  oid: string;
  type: string;
  size: number;
}

/** Called at the start of each object. Returns the function that receives the object's content, piece by piece. */
type ObjectReader = (info: ObjectInfo) => (piece: Buffer) => void;

/** `names` are ids, or expressions such as `COMMIT:PATH`. Missing objects are left out. */
export async function describeObjects(repo: Repository, names: string[]): Promise<ObjectInfo[]> {
  const found: ObjectInfo[] = [];
  await catFile(repo, 'info', names, (line) => {
    const info = parseInfo(line);
    if (info) found.push(info);
    return undefined;
  });
  return found;
}

/** Reads any number of objects in constant memory. */
export async function streamObjects(repo: Repository, names: string[], begin: ObjectReader): Promise<void> {
  // An error is thrown only after the last object has been read, because other callers share the process.
  let failure: { error: unknown } | undefined;
  await catFile(repo, 'contents', names, (line) => {
    const info = parseInfo(line);
    if (!info) {
      const what = `Object ${line.split(' ')[0]} is missing from the clone.`;
      failure ??= { error: new Problem(what, 'Run the job again on a fresh clone.') };
      return undefined;
    }
    let reader: ReturnType<ObjectReader> | undefined;
    const receive = (piece: Buffer): void => {
      try {
        if (failure) return;
        reader ??= begin(info);
        reader(piece);
      } catch (error) {
        failure = { error };
      }
    };
    if (info.size === 0) receive(Buffer.alloc(0));
    return { size: info.size, receive };
  });
  if (failure) throw failure.error;
}

/** Gathers an object's pieces, for an `ObjectReader` that needs the whole content. */
export function collect(size: number, onWhole: (content: Buffer) => void): ReturnType<ObjectReader> {
  const content = Buffer.allocUnsafe(size);
  let filled = 0;
  return (piece) => {
    filled += piece.copy(content, filled);
    if (filled === size) onWhole(content);
  };
}

export function writeObject(repo: Repository, type: 'blob' | 'commit', content: Buffer | string): Promise<string> {
  if (content.length > LARGEST_COPIED) return repo.text([...hashObject(type), '--stdin'], { input: content });
  return withScratchFolder(async (folder) => {
    writeFileSync(join(folder, type), content);
    return (await storeFiles(repo, [join(folder, type)], type))[0] as string;
  });
}

export async function storeFiles(repo: Repository, files: string[], type = 'blob'): Promise<string[]> {
  if (files.length === 0) return [];
  return repo.batch([...hashObject(type), '--stdin-paths']).lines(`${files.join('\n')}\n`, files.length);
}

function hashObject(type: string): string[] {
  return ['hash-object', '-w', '--no-filters', '-t', type];
}

async function catFile(repo: Repository, command: string, names: string[], read: AnswerReader): Promise<void> {
  if (names.length === 0) return;
  const input = `${names.map((name) => `${command} ${name}\n`).join('')}flush\n`;
  await repo.batch(['cat-file', '--batch-command', '--buffer']).ask(input, names.length, read);
}

function parseInfo(line: string): ObjectInfo | undefined {
  const [, oid, type = '', size] = /^(\w+) (\w+) (\d+)$/.exec(line) ?? [];
  return oid ? { oid, type, size: Number(size) } : undefined;
}
