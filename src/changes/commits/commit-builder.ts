import type { Commit } from '../../git/commits.js';
import { commitEdits, commitTree, type Description, listCommits } from '../../git/commits.js';
import type { Repository } from '../../git/repository.js';
import { filesAround } from '../../git/tree-objects.js';
import { type Change, type Edits, type Entry, type Files, pathsOf, sameEntry, withEdits } from '../../git/trees.js';
import type { RecordLines } from '../../records/files.js';
import { withLines } from '../../records/files.js';
import type { Commits, PlannedCommit } from './change-set.js';
import { type MergedChanges, type MergeOptions, mergeChanges } from './merge-changes.js';

/** Commits in the making on top of a tip. They live in git's object store alone, so nothing is ever half done. */
export class CommitBuilder {
  /** Only what lies around the paths that it has been given, so that the size of the repository does not matter. */
  private readonly tree = new Map<string, Entry>();
  private readonly known = new Set<string>();
  private readonly touched = new Set<string>();
  private uncommitted = new Map<string, Change>();
  private last: string;

  constructor(
    private readonly repo: Repository,
    private readonly tip: string,
  ) {
    this.last = tip;
  }

  get head(): string {
    return this.last;
  }

  /** For a path that it has merged or applied. */
  entryAt(path: string): Entry | undefined {
    return this.tree.get(path);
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

  /** What `changes` would mean here. Nothing is applied. */
  async merge(changes: readonly Change[], options?: MergeOptions): Promise<MergedChanges> {
    await this.read(pathsOf(changes));
    return mergeChanges(this.repo, this.tree, changes, options);
  }

  /** Applies all of them, with their side of any conflict. */
  async force(changes: readonly Change[]): Promise<void> {
    await this.apply((await this.merge(changes, { prefer: 'theirs' })).edits);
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

  /** Commits what has been applied, if anything has. `original` is a commit that already holds just that. */
  async commit(description: Description, original?: PlannedCommit['original']): Promise<void> {
    const edits = new Map([...this.uncommitted].map(([path, { after }]) => [path, after]));
    if (original?.parent === this.last) this.last = original.sha;
    else if (edits.size > 0) this.last = await commitEdits(this.repo, this.last, edits, description);
    this.uncommitted = new Map();
  }

  /** Makes the last commit again under another message. */
  async reword(change: (message: string) => string): Promise<void> {
    const [{ tree, parents, author, message }] = (await listCommits(this.repo, ['-1', this.last])) as [Commit];
    this.last = await commitTree(this.repo, tree, parents, { author, message: change(message) });
  }

  /**
   * Repeats a job's own commits, leaves the last one applied, and returns the files in which something was folded.
   * If any of them conflicts it does nothing, and returns undefined.
   */
  async replay(commits: Commits, options?: MergeOptions): Promise<string[] | undefined> {
    await this.read(commits.flatMap(({ changes }) => pathsOf(changes)));
    let trial: Files = this.tree;
    const results: MergedChanges[] = [];
    for (const { changes } of commits) {
      const merged = await mergeChanges(this.repo, trial, changes, options);
      if (merged.conflicts.length > 0) return undefined;
      trial = withEdits(trial, merged.edits);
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
