import { CONFIG_PATHS } from '../config/config.js';
import { readBlob } from '../git/blobs.js';
import type { Repository } from '../git/repository.js';
import { listFiles } from '../git/tree-objects.js';
import { decodeText } from '../tables/text.js';

/** Reads holdfast.yml from a commit, for the keys that a run must obey even if they changed after the run began. */
export class CommittedConfig {
  private last?: { commit: string; oid?: string; bytes: Buffer };

  constructor(private readonly repo: Repository) {}

  /** Returns the boolean at `path`, or undefined if the file cannot be parsed. */
  async switchAt(commit: string, path: string[], whenAbsent: boolean): Promise<boolean | undefined> {
    const bytes = await this.bytesAt(commit);
    try {
      const text = decodeText(bytes, 'holdfast.yml');
      if (!path.every((key) => text.includes(key))) return whenAbsent;
      return (await import('../config/parse.js')).parseSwitch(text, path, whenAbsent);
    } catch {
      return undefined;
    }
  }

  async isAt(commit: string): Promise<boolean> {
    await this.bytesAt(commit);
    return this.last?.oid !== undefined;
  }

  /** Whether there is a key at `path`. Undefined if the file cannot be parsed. */
  async has(commit: string, path: string[]): Promise<boolean | undefined> {
    const bytes = await this.bytesAt(commit);
    try {
      return (await import('../config/parse.js')).hasKey(decodeText(bytes, 'holdfast.yml'), path);
    } catch {
      return undefined;
    }
  }

  private async bytesAt(commit: string): Promise<Buffer> {
    const { repo, last } = this;
    if (last?.commit === commit) return last.bytes;
    const files = await listFiles(repo, commit, CONFIG_PATHS);
    const oid = CONFIG_PATHS.map((path) => files.get(path)).find(Boolean)?.oid;
    const bytes = last && last.oid === oid ? last.bytes : await readBlob(repo, oid);
    this.last = { commit, oid, bytes };
    return bytes;
  }
}
