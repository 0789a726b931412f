import type * as z from 'zod';
import { readBlobs } from '../git/blobs.js';
import type { Repository } from '../git/repository.js';
import { type Files, listFiles } from '../git/trees.js';
import { Problem } from '../messages/index.js';

export const STATE_FOLDER = '.holdfast/';

export function isStatePath(path: string): boolean {
  return path.startsWith(STATE_FOLDER);
}

/** Lines to append, by path. Each line is unique, so appending the same records again changes nothing. */
export type Records = Readonly<Record<string, readonly string[]>>;

export function joinRecords(...all: Records[]): Records {
  const joined: Record<string, string[]> = {};
  for (const [path, lines] of all.flatMap((records) => Object.entries(records))) {
    joined[path] = [...new Set([...(joined[path] ?? []), ...lines])];
  }
  return joined;
}

/** A drain reads the state again before every claim, and only today's file has changed. */
const lastParsed = new Map<string, { oid?: string; rows: unknown[] }>();

/** `.holdfast/` as one commit has it. */
export class RecordFiles {
  constructor(
    readonly repo: Repository,
    readonly files: Files,
  ) {}

  static async at(repo: Repository, commit: string): Promise<RecordFiles> {
    return new RecordFiles(repo, await listFiles(repo, commit, [STATE_FOLDER]));
  }

  /** Oldest first, since files are named by date. */
  pathsIn(folder: string): string[] {
    return [...this.files.keys()].filter((path) => path.startsWith(folder) && path.endsWith('.jsonl')).sort();
  }

  foldersIn(folder: string): string[] {
    return [...new Set(this.pathsIn(folder).map((path) => path.slice(folder.length).split('/')[0] as string))];
  }

  /** A row that cannot be read is an error: passing over one could repeat what it records. */
  async rows<T>(paths: string[], schema: z.ZodType<T>): Promise<T[]> {
    const oidOf = (path: string) => this.files.get(path)?.oid;
    const parsed = new Map(paths.map((path) => [path, lastParsed.get(path)]));
    const unread = paths.filter((path) => parsed.get(path)?.oid !== oidOf(path));
    for (const [index, blob] of (await readBlobs(this.repo, unread.map(oidOf))).entries()) {
      const path = unread[index] as string;
      const file = { oid: oidOf(path), rows: parseRows(path, new TextDecoder().decode(blob), schema) };
      for (const files of [parsed, lastParsed]) files.set(path, file);
    }
    return ([] as T[]).concat(...paths.map((path) => parsed.get(path)?.rows as T[]));
  }
}

export function parseRows<T>(path: string, text: string, schema: z.ZodType<T>): T[] {
  return text.split('\n').flatMap((line, index) => {
    if (!line.trim()) return [];
    try {
      return [schema.parse(JSON.parse(line))];
    } catch {
      const isNewer = /"v":(?!1\D)\d/.test(line);
      throw new Problem(
        `${path}, line ${index + 1}, ${isNewer ? 'was written by a newer Holdfast' : 'is not a valid record'}.`,
        isNewer ? 'Use that version in every workflow.' : 'Restore the line from the history of that file.',
      );
    }
  });
}
