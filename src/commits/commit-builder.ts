import { readBlob } from '../git/blobs.js';
import { commitEdits, type Description } from '../git/commits.js';
import type { Repository } from '../git/repository.js';
import { type Change, type Edits, type Entry, type Files, listFiles, sameEntry, writeFileEntry } from '../git/trees.js';
import type { Records } from '../state/records.js';
import type { Commits, PlannedCommit } from './change-set.js';
import { type MergedChanges, type MergeOptions, mergeChanges } from './merge-changes.js';

/** Commits in the making on top of a tip. They live in git's object store alone, so nothing is ever half done. */
export class CommitBuilder {
  private readonly tree: Map<string, Entry>;
  private readonly touched = new Set<string>();
  private uncommitted = new Map<string, Change>();

  /** `files` must include every path that will be changed. */
  constructor(
    private readonly repo: Repository,
    private last: string,
    files: Files,
  ) {
    this.tree = new Map(files);
  }

  static async on(repo: Repository, tip: string): Promise<CommitBuilder> {
    return new CommitBuilder(repo, tip, await listFiles(repo, tip));
  }

  get head(): string {
    return this.last;
  }

  get files(): Files {
    return this.tree;
  }

  /** Every path that it has changed. */
  get paths(): string[] {
    return [...this.touched];
  }

  hasChanged(path: string): boolean {
    return this.touched.has(path);
  }

  /** What the next commit will change. */
  get changes(): Change[] {
    return [...this.uncommitted.values()].filter(({ before, after }) => !sameEntry(before, after));
  }

  apply(edits: Edits): void {
    for (const [path, entry] of edits) {
      if (sameEntry(entry, this.tree.get(path))) continue;
      const { before } = this.uncommitted.get(path) ?? { before: this.tree.get(path) };
      this.uncommitted.set(path, { path, before, after: entry });
      this.touched.add(path);
      if (entry) this.tree.set(path, entry);
      else this.tree.delete(path);
    }
  }

  async append(records: Records): Promise<void> {
    for (const [path, lines] of Object.entries(records)) {
      const text = (await readBlob(this.repo, this.tree.get(path)?.oid)).toString();
      const present = new Set(text.split(/\r?\n/));
      const missing = lines.filter((line) => !present.has(line));
      if (missing.length === 0) continue;
      const closed = text === '' || text.endsWith('\n') ? text : `${text}\n`;
      this.apply(new Map([[path, await writeFileEntry(this.repo, `${closed}${missing.join('\n')}\n`)]]));
    }
  }

  /** Commits what has been applied, if anything has. `original` is a commit that already holds just that. */
  async commit(description: Description, original?: PlannedCommit['original']): Promise<void> {
    const edits = new Map([...this.uncommitted].map(([path, { after }]) => [path, after]));
    if (original?.parent === this.last) this.last = original.sha;
    else if (edits.size > 0) this.last = await commitEdits(this.repo, this.last, edits, description);
    this.uncommitted = new Map();
  }

  /**
   * Repeats a job's own commits, leaves the last one applied, and returns the files in which something was folded.
   * If any of them conflicts it does nothing, and returns undefined.
   */
  async replay(commits: Commits, options?: MergeOptions): Promise<string[] | undefined> {
    const trial = new CommitBuilder(this.repo, this.last, this.tree);
    const results: MergedChanges[] = [];
    for (const { changes } of commits) {
      const merged = await mergeChanges(this.repo, trial.files, changes, options);
      if (merged.conflicts.length > 0) return undefined;
      trial.apply(merged.edits);
      results.push(merged);
    }
    for (const [index, commit] of commits.entries()) {
      this.apply((results[index] as MergedChanges).edits);
      if (index < commits.length - 1) await this.commit(commit, commit.original);
    }
    return results.flatMap(({ folded }) => folded);
  }
}
