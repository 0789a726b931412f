import type { Description } from '../../git/commits.js';
import { type Change, pathsOf, sameEntry } from '../../git/trees.js';
import { isRecordPath, joinRecords, type RecordLines, recordsWhere } from '../../records/files.js';
import type { Handover } from '../../records/receipts.js';
import { isTimesPath } from '../../records/times.js';

export interface PlannedCommit extends Description {
  readonly changes: readonly Change[];
  /** The commit that the job itself made. It is reused if its parent is still the branch's tip. */
  readonly original?: { sha: string; parent: string };
}

export type Commits = readonly PlannedCommit[];

/** One run's result, as changes to the files that the run read. Copies share its id, so it lands only once. */
export interface ChangeSet {
  readonly id: string;
  readonly job: string;
  readonly createdAt: string;
  /** The commits that the job made, followed by one commit of whatever the job left uncommitted. */
  readonly commits: Commits;
  /** Ledger rows, effect events and scheduled times. They land even if the commits do not. */
  readonly records: RecordLines;
  /** Paths that are never merged: the newer version replaces the older. */
  readonly generated: readonly string[];
  /** Paths that the job wrote without having read the destination's version. If the two differ, they conflict. */
  readonly unread?: readonly string[];
  /** Set if the changes bring files from another branch. Such a change set lands whole or not at all. */
  readonly handover?: Handover;
  /** Tags for the commit in which the change set lands. A tag with a leading `+` may be moved. */
  readonly tags?: readonly string[];
  /** Pushes of the whole change set that got no reply. They have no receipt, and may have landed. */
  readonly unanswered: readonly { commit: string; parent: string }[];
  /** True if a rescue may hold a copy. Landing then writes a receipt, so that the copy is not landed too. */
  readonly copied?: boolean;
  /** True if the change set is from an artifact that an untrusted job could have forged. */
  readonly mayBeForged?: boolean;
  /** Set if the change set comes from an earlier run's rescue. */
  readonly recovered?: {
    /** Paths that only a person may land, each with the reason. */
    readonly held: Readonly<Record<string, string>>;
    /** True if the remote refused one of the files, and so would refuse any rescue branch that included it. */
    readonly refused?: boolean;
  };
}

export function newChangeSet(id: string, job: string, commits: Commits, records: RecordLines = {}): ChangeSet {
  return { id, job, createdAt: new Date().toISOString(), commits, records, generated: [], unanswered: [] };
}

/** True for the work of a job that is not trusted, which lands under the name of the artifact that it came in. */
export function isResult({ id }: ChangeSet): boolean {
  return id.startsWith('artifact-');
}

/** Drops a job's edits to `.holdfast/`, so that a job which clears its folder cannot erase what was sent. */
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

/** The records which say that a scheduled time is done. If the change set has files, those must not land ahead of it. */
export function recordsTiedToWork(changeSet: ChangeSet): RecordLines {
  const times = recordsWhere(changeSet.records, isTimesPath);
  // A rescue has the work safe already. A result that is only in its artifact may yet be refused by the next run.
  const isSafe = changeSet.copied && (!isResult(changeSet) || changeSet.recovered);
  const isTied = Object.keys(times).length > 0 && !isSafe && changedPaths(changeSet).length > 0;
  return isTied ? times : {};
}

export function everyChange(changeSets: readonly ChangeSet[]): Change[] {
  return changeSets.flatMap(({ commits }) => commits.flatMap(({ changes }) => changes));
}

export function isEmpty({ commits, records }: ChangeSet): boolean {
  return commits.every(({ changes }) => changes.length === 0) && Object.keys(records).length === 0;
}

/** Squashes the commits into one, so that no version of the paths in `without` stays in history. */
export function squash(commits: Commits, without: Iterable<string>): [PlannedCommit] {
  const { message, author } = commits.at(-1) as PlannedCommit;
  const dropped = new Set(without);
  return [{ message, author, changes: netChanges(commits).filter(({ path }) => !dropped.has(path)) }];
}

/** Drops these paths. The job's own commits are squashed only if one of them touches a dropped path. */
export function withoutPaths(commits: Commits, paths: string[]): Commits {
  const dropped = new Set(paths);
  const isDropped = ({ path }: Change) => dropped.has(path);
  if (commits.slice(0, -1).some(({ changes }) => changes.some(isDropped))) return squash(commits, dropped);
  return commits.map((commit) => ({ ...commit, changes: commit.changes.filter((change) => !isDropped(change)) }));
}

/** Merges copies of the same change set, keeping the records and unanswered pushes of every copy. */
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
