import type { Description } from '../../git/commits.js';
import { type Change, pathsOf, sameEntry } from '../../git/trees.js';
import { isRecordPath, joinRecords, type RecordLines } from '../../records/files.js';

/** One commit's worth of a change set. */
export interface PlannedCommit extends Description {
  readonly changes: readonly Change[];
  /** The commit that the job itself made, which is reused while its parent is still the tip. */
  readonly original?: { sha: string; parent: string };
}

export type Commits = readonly PlannedCommit[];

/** One run's result, as differences from what it read. It keeps its id wherever it goes, and lands once. */
export interface ChangeSet {
  readonly id: string;
  readonly job: string;
  readonly createdAt: string;
  /** The job's own commits, then what it left uncommitted. */
  readonly commits: Commits;
  /** Ledger rows and effect events, which land whatever becomes of the commits. */
  readonly records: RecordLines;
  /** Paths whose newer version wins whole. */
  readonly generated: readonly string[];
  /** For the commit in which it lands. One with a leading `+` may move. */
  readonly tags?: readonly string[];
  /** Pushes of all of it, without a receipt, that may have landed. */
  readonly unanswered: readonly { commit: string; parent: string }[];
  /** Whether a copy may exist in a rescue, so that landing it takes a receipt. */
  readonly copied?: boolean;
  /** Present on another run's change set. */
  readonly recovered?: {
    /** Why each of these paths may not land unasked. */
    readonly held: Readonly<Record<string, string>>;
    /** Whether the remote refused one of its files, which would sink any rescue that carried it. */
    readonly refused?: boolean;
  };
}

export function newChangeSet(id: string, job: string, commits: Commits, records: RecordLines = {}): ChangeSet {
  return { id, job, createdAt: new Date().toISOString(), commits, records, generated: [], unanswered: [] };
}

/** A job that clears its folder must not erase the record of what was sent. Only `records` are written there. */
export function withoutRecordChanges(commit: PlannedCommit): PlannedCommit {
  const changes = commit.changes.filter(({ path }) => !isRecordPath(path));
  return changes.length === commit.changes.length ? commit : { ...commit, changes, original: undefined };
}

export function netChanges(commits: Commits): Change[] {
  const net = new Map<string, Change>();
  for (const change of commits.flatMap(({ changes }) => changes)) {
    net.set(change.path, { ...change, before: (net.get(change.path) ?? change).before });
  }
  return [...net.values()].filter(({ before, after }) => !sameEntry(before, after));
}

export function changedPaths({ commits }: Pick<ChangeSet, 'commits'>): string[] {
  return pathsOf(netChanges(commits));
}

export function everyChange(changeSets: readonly ChangeSet[]): Change[] {
  return changeSets.flatMap(({ commits }) => commits.flatMap(({ changes }) => changes));
}

export function isEmpty({ commits, records }: ChangeSet): boolean {
  return commits.every(({ changes }) => changes.length === 0) && Object.keys(records).length === 0;
}

/** One commit in place of them all, so that nothing of `without` stays in any. */
export function squash(commits: Commits, without: Iterable<string>): [PlannedCommit] {
  const { message, author } = commits.at(-1) as PlannedCommit;
  const dropped = new Set(without);
  return [{ message, author, changes: netChanges(commits).filter(({ path }) => !dropped.has(path)) }];
}

/** Like `squash`, but the job's own commits stay apart unless one of them touches these paths. */
export function withoutPaths(commits: Commits, paths: string[]): Commits {
  const dropped = new Set(paths);
  const isDropped = ({ path }: Change) => dropped.has(path);
  if (commits.slice(0, -1).some(({ changes }) => changes.some(isDropped))) return squash(commits, dropped);
  return commits.map((commit) => ({ ...commit, changes: commit.changes.filter((change) => !isDropped(change)) }));
}

/** Each change set once, in the order first met, with everything that any copy of it knows. */
export function distinct(changeSets: readonly ChangeSet[]): ChangeSet[] {
  const byId = new Map<string, ChangeSet>();
  for (const copy of changeSets) {
    const first = byId.get(copy.id) ?? copy;
    const pushes = new Map([...first.unanswered, ...copy.unanswered].map((push) => [push.commit, push]));
    const records = joinRecords(first.records, copy.records);
    byId.set(copy.id, { ...first, unanswered: [...pushes.values()], records });
  }
  return [...byId.values()];
}
