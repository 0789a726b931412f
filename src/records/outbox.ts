import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Repository } from '../git/repository.js';
import { log, messageOf } from '../system/messages/index.js';
import { filesIn } from '../system/process/scratch.js';
import { joinRecords, type RecordLines } from './files.js';

export interface Outgoing {
  records: RecordLines;
  /** To remove once the records are safe on the remote. */
  files: string[];
}

/**
 * Records that are not pushed yet, on disk from the moment that they are known.
 * The next claim in this clone takes them along, and so does the run's own push.
 */
export class Outbox {
  private readonly folder: string;

  /** A dry run reads the outbox, and leaves it as it is. */
  constructor(
    repo: Repository,
    branch: string,
    private readonly isReadOnly: boolean,
  ) {
    this.folder = join(repo.ownDir, 'outbox', encodeURIComponent(branch));
  }

  /** Returns the files to `remove` if the records are taken back. */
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
    return { records: joinRecords(...files.map(readUnlessSent)), files };
  }

  remove(files: string[]): void {
    for (const file of this.isReadOnly ? [] : files) rmSync(file, { force: true });
  }
}

/** Another command in this clone may have pushed it and removed it a moment ago. */
function readUnlessSent(file: string): RecordLines {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch (error) {
    if (existsSync(file)) log.warn(`${file} cannot be read (${messageOf(error)}). What it recorded is left in doubt.`);
    return {};
  }
}
