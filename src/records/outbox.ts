import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Repository } from '../git/repository.js';
import { log, messageOf } from '../system/messages/index.js';
import { filesIn } from '../system/process/scratch.js';
import { joinRecords, type RecordLines } from './files.js';

export interface Outgoing {
  records: RecordLines;
  /** The outbox files to remove once the records have been pushed. */
  files: string[];
}

/** Keeps records on disk until they are pushed, with the next claim from this clone or with the run's result. */
export class Outbox {
  private readonly folder: string;

  /** A dry run passes `isReadOnly`, so that it reads the outbox without changing it. */
  constructor(
    repo: Repository,
    branch: string,
    private readonly isReadOnly: boolean,
  ) {
    this.folder = join(repo.ownDir, 'outbox', encodeURIComponent(branch));
  }

  /** Returns the files to pass to `remove` if the records are withdrawn. */
  put(records: RecordLines): string[] {
    if (this.isReadOnly) return [];
    mkdirSync(this.folder, { recursive: true });
    const order = String(Math.round((performance.timeOrigin + performance.now()) * 1000));
    const file = join(this.folder, `${order}-${randomBytes(4).toString('hex')}.json`);
    writeFileSync(`${file}.part`, JSON.stringify(records));
    renameSync(`${file}.part`, file);
    return [file];
  }

  read(): Outgoing {
    const files = filesIn(this.folder, '.json');
    return { records: joinRecords(...files.map(readIfPresent)), files };
  }

  remove(files: string[]): void {
    for (const file of this.isReadOnly ? [] : files) rmSync(file, { force: true });
  }
}

/** Another command in this clone may have just pushed the records and removed the file. */
function readIfPresent(file: string): RecordLines {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch (error) {
    if (existsSync(file)) log.warn(`${file} cannot be read (${messageOf(error)}). What it recorded is left in doubt.`);
    return {};
  }
}
