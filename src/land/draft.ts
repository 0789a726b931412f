import { readBlob } from '../git/blobs.js';
import { commitEdits, type Description } from '../git/commits.js';
import type { Repository } from '../git/repository.js';
import { applyEdits, type Edits, type Files, listFiles, sameEntry, writeFileEntry } from '../git/trees.js';
import { type Records, Store } from '../state/store.js';

/** Commits in the making on top of a tip. They live in git's object store alone, so nothing is ever half done. */
export class Draft {
  /** Every path that it has changed. */
  readonly touched = new Set<string>();
  private uncommitted: Edits = new Map();

  constructor(
    private readonly repo: Repository,
    public head: string,
    readonly files: Files,
  ) {}

  static async on(repo: Repository, tip: string): Promise<Draft> {
    return new Draft(repo, tip, await listFiles(repo, tip));
  }

  get store(): Store {
    return new Store(this.repo, this.files);
  }

  apply(edits: Edits): void {
    for (const [path, entry] of edits) {
      if (sameEntry(entry, this.files.get(path))) continue;
      this.uncommitted.set(path, entry);
      this.touched.add(path);
    }
    applyEdits(this.files, edits);
  }

  async append(records: Records): Promise<void> {
    for (const [path, lines] of Object.entries(records)) {
      const text = (await readBlob(this.repo, this.files.get(path)?.oid)).toString();
      const present = new Set(text.split(/\r?\n/));
      const missing = lines.filter((line) => !present.has(line));
      if (missing.length === 0) continue;
      const closed = text === '' || text.endsWith('\n') ? text : `${text}\n`;
      this.apply(new Map([[path, await writeFileEntry(this.repo, `${closed}${missing.join('\n')}\n`)]]));
    }
  }

  /** Commits what has been applied, if anything has. `original` is a commit that already holds just that. */
  async commit(description: Description, original?: { sha: string; parent: string }): Promise<void> {
    if (original?.parent === this.head) this.head = original.sha;
    else if (this.uncommitted.size > 0)
      this.head = await commitEdits(this.repo, this.head, this.uncommitted, description);
    this.uncommitted = new Map();
  }
}
