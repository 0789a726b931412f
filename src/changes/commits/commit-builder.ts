import { type Commit, commitEdits, commitTree, type Description, listCommits } from '../../git/commits.js';
import type { Repository } from '../../git/repository.js';
import { filesAround } from '../../git/tree-objects.js';
import { type Change, type Edits, type Entry, type Files, pathsOf, sameEntry, withEdits } from '../../git/trees.js';
import { type RecordLines, withLines } from '../../records/files.js';
import type { Commits, PlannedCommit } from './change-set.js';
import { type MergedChanges, type MergeOptions, mergeChanges } from './merge-changes.js';

/** Builds commits on top of a tip. It writes only to git's object store, so a failure leaves nothing half done. */
export class CommitBuilder {
  /** Only the entries around the paths in use are read, so the size of the repository does not matter. */
  private readonly tree = new Map<string, Entry>();
  private readonly known = new Set<string>();
  private readonly touched = new Set<string>();
  private uncommitted = new Map<string, Change>();
  head: string;

  constructor(
    private readonly repo: Repository,
    private readonly tip: string,
  ) {
    this.head = tip;
  }

  /** Works only for a path that has been merged or applied. */
  entryAt(path: string): Entry | undefined {
    return this.tree.get(path);
  }

  get paths(): string[] {
    return [...this.touched];
  }

  hasChanged(path: string): boolean {
    return this.touched.has(path);
  }

  /** The changes that the next commit will make. */
  get changes(): Change[] {
    return [...this.uncommitted.values()].filter(({ before, after }) => !sameEntry(before, after));
  }

  /** Merges `changes` with the current files, without applying the result. */
  async merge(changes: readonly Change[], options?: MergeOptions): Promise<MergedChanges> {
    await this.read(pathsOf(changes));
    return mergeChanges(this.repo, this.tree, changes, options);
  }

  /** Applies all of `changes`, which win any conflict. */
  async force(changes: readonly Change[], options?: MergeOptions): Promise<void> {
    await this.apply((await this.merge(changes, { ...options, prefer: 'theirs' })).edits);
  }

  async apply(edits: Edits): Promise<void> {
    await this.read([...edits.keys()]);
    for (const [path, entry] of edits) {
      if (sameEntry(entry, this.tree.get(path))) continue;
      const { before } = this.uncommitted.get(path) ?? { before: this.tree.get(path) };
      this.uncommitted.set(path, { path, before, after: entry });
      this.touched.add(path);
      if (entry) this.tree.set(path, entry);
      else this.tree.delete(path);
    }
  }

  async append(records: RecordLines): Promise<void> {
    await this.read(Object.keys(records));
    await this.apply(await withLines(this.repo, this.tree, records));
  }

  /** Commits the applied edits, if any. The job's `original` commit is reused if its parent is the current head. */
  async commit(description: Description, original?: PlannedCommit['original']): Promise<void> {
    const edits = new Map([...this.uncommitted].map(([path, { after }]) => [path, after]));
    if (original?.parent === this.head) this.head = original.sha;
    else if (edits.size > 0) this.head = await commitEdits(this.repo, this.head, edits, description);
    this.uncommitted = new Map();
  }

  async reword(change: (message: string) => string): Promise<void> {
    const [{ tree, parents, author, message }] = (await listCommits(this.repo, ['-1', this.head])) as [Commit];
    this.head = await commitTree(this.repo, tree, parents, { author, message: change(message) });
  }

  /**
   * Replays a job's own commits, and leaves the last one applied but uncommitted. Returns the `folded` paths of the
   * merges. If any commit conflicts, nothing is applied and the result is undefined.
   */
  async replay(commits: Commits, options?: MergeOptions): Promise<string[] | undefined> {
    await this.read(commits.flatMap(({ changes }) => pathsOf(changes)));
    let files: Files = this.tree;
    const results: MergedChanges[] = [];
    for (const { changes } of commits) {
      const merged = await mergeChanges(this.repo, files, changes, options);
      if (merged.conflicts.length > 0) return undefined;
      files = withEdits(files, merged.edits);
      results.push(merged);
    }
    for (const [index, commit] of commits.entries()) {
      await this.apply((results[index] as MergedChanges).edits);
      if (index < commits.length - 1) await this.commit(commit, commit.original);
    }
    return results.flatMap(({ folded }) => folded);
  }

  private async read(paths: string[]): Promise<void> {
    const unknown = paths.filter((path) => !this.known.has(path));
    for (const [path, entry] of await filesAround(this.repo, this.tip, unknown))
      if (!this.touched.has(path)) this.tree.set(path, entry);
    for (const path of unknown) this.known.add(path);
  }
}
