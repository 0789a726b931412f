import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Repository } from '../git/repository.js';
import { log, messageOf } from '../system/messages/index.js';
import { filesIn } from '../system/process/scratch.js';
import { joinRecords, type Records } from './records.js';

export interface Outgoing {
  records: Records;
  /** To remove once the records are safe on the remote. */
  files: string[];
}

/**
 * Records that are not pushed yet, on disk from the moment that they are known.
 * The next claim in this clone takes them along, and so does the run's own push.
 */
export class Outbox {
  private readonly folder: string;

  constructor(repo: Repository, branch: string) {
    this.folder = join(repo.ownDir, 'outbox', encodeURIComponent(branch));
  }

  put(records: Records): string {
    mkdirSync(this.folder, { recursive: true });
    const order = String(Math.round((performance.timeOrigin + performance.now()) * 1000));
    const file = join(this.folder, `${order}-${randomBytes(4).toString('hex')}.json`);
    writeFileSync(`${file}.part`, JSON.stringify(records));
    renameSync(`${file}.part`, file);
    return file;
  }

  read(): Outgoing {
    const files = filesIn(this.folder, '.json');
    return { records: joinRecords(...files.map(readUnlessSent)), files };
  }
}

export function removeOutgoing(files: string[]): void {
  for (const file of files) rmSync(file, { force: true });
}

/** Another command in this clone may have pushed it and removed it a moment ago. */
function readUnlessSent(file: string): Records {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch (error) {
    if (existsSync(file)) log.warn(`${file} cannot be read (${messageOf(error)}). What it recorded is left in doubt.`);
    return {};
  }
}
