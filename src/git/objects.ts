// Objects go through processes that are kept running: a backlog of results takes thousands of reads and writes.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Problem } from '../system/messages/index.js';
import type { AnswerReader } from '../system/process/batch-process.js';
import { withScratchFolder } from '../system/process/scratch.js';
import type { Repository } from './repository.js';

/** The process reads only files, and a disk that a job has filled has no room for a large copy. */
const LARGEST_COPIED = 4 * 2 ** 20;

export interface ObjectInfo {
  oid: string;
  type: string;
  size: number;
}

/** Called as each object begins. Returns what receives its content, piece by piece. */
export type ObjectReader = (info: ObjectInfo) => (piece: Buffer) => void;

/** Leaves out whatever is missing. `names` are ids, or expressions such as `COMMIT:PATH`. */
export async function describeObjects(repo: Repository, names: string[]): Promise<ObjectInfo[]> {
  const found: ObjectInfo[] = [];
  await catFile(repo, 'info', names, (line) => {
    const info = parseInfo(line);
    if (info) found.push(info);
    return undefined;
  });
  return found;
}

/** Any number of them, in constant memory. */
export async function streamObjects(repo: Repository, names: string[], begin: ObjectReader): Promise<void> {
  // The first error waits for the last object, since the same process is answering others too.
  let failure: { error: unknown } | undefined;
  await catFile(repo, 'contents', names, (line) => {
    const info = parseInfo(line);
    if (!info) {
      const what = `Object ${line.split(' ')[0]} is missing from the clone.`;
      failure ??= { error: new Problem(what, 'Run the job again on a fresh one.') };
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

/** An `ObjectReader`'s result, for one that wants the object whole. */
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
