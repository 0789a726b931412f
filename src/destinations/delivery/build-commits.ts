import { ADDED_ROWS, addedRowsOf } from '../../changes/commits/added-rows.js';
import {
  type ChangeSet,
  distinct,
  isResult,
  netChanges,
  type PlannedCommit,
  recordsTiedToWork,
} from '../../changes/commits/change-set.js';
import { CommitBuilder } from '../../changes/commits/commit-builder.js';
import { type DescribedFile, describeChanges } from '../../changes/commits/describe-changes.js';
import { rowFormats } from '../../changes/commits/file-kinds.js';
import type { Conflict, MergeOptions } from '../../changes/commits/merge-changes.js';
import { defaultMessages, inertText, withBody } from '../../changes/commits/messages.js';
import type { Moves } from '../../changes/commits/moved-files.js';
import { findMoves, followMoves, withGuesses } from '../../changes/commits/moved-files.js';
import type { Description } from '../../git/commits.js';
import { listFiles } from '../../git/tree-objects.js';
import { type Change, type Entry, pathsOf, sameEntry } from '../../git/trees.js';
import { skippingCi } from '../../records/decision.js';
import { isRecordPath } from '../../records/files.js';
import type { Receipt, Receipts, RescueProgress } from '../../records/receipts.js';
import type { Side } from '../../tables/merge/sides.js';
import type { Target } from '../destination.js';
import { changeSetsIn, emptiedArtifacts, type Rescue } from '../rescues/rescue.js';

export interface BuildRequest {
  /** Earlier runs' results, which land first. */
  rescues: readonly Rescue[];
  own?: ChangeSet;
  prefer?: Side;
  /** If true, nothing lands when there is a conflict, not even the added rows. */
  isAllOrNothing?: boolean;
  /** True if the change sets' records are pushed to another branch, apart from those that are tied to the work. */
  withoutRecords?: boolean;
  written?: Written;
}

/** The generated files that a job has just written. No commit dates a file that was written as the branch had it. */
export interface Written {
  /** The blob of each file. */
  versions: Record<string, string>;
  time: number;
}

export interface BuiltCommits {
  /** Equal to `base` when there is nothing to push. */
  head: string;
  paths: string[];
  /** The conflicts and held paths that keep a change set from landing whole, by the change set's id. */
  obstacles: Map<string, Conflict[]>;
  /** Files to which both sides added the same content, which is kept once. */
  folded: string[];
  /** The new path of each file that a person had moved, and that a result has changed there. */
  followed?: Map<string, string>;
  base: string;
  /** Generated files whose version at `base` came from another writer, and is replaced. */
  overwritten: string[];
  /** The changes in this run's result. It is set only if the result is one commit with a default message. */
  described?: DescribedFile[];
  /** The receipts as of `head`. */
  receipts: Receipts;
}

/** Builds the commits that put change sets on the branch's tip. Receipts are read afresh, so nothing lands twice. */
export async function buildCommits(target: Target, request: BuildRequest): Promise<BuiltCommits> {
  const builder = new CommitBuilder(target.repo, target.destination.branch.tip);
  const receipts = await target.records.receipts();
  return new ChangeSetApplier(target, builder, receipts, request).build();
}

class ChangeSetApplier {
  private readonly obstacles = new Map<string, Conflict[]>();
  private readonly folded = new Set<string>();
  private readonly followed = new Map<string, string>();
  /** The tip's version of each generated file that a result replaces, although the job never read that version. */
  private readonly unread = new Map<string, Entry | undefined>();
  /** The newest version of each generated file that an earlier run's result touches. */
  private readonly newest = new Map<string, { entry?: Entry; time: number }>();

  constructor(
    private readonly target: Target,
    private readonly builder: CommitBuilder,
    private readonly receipts: Receipts,
    private readonly request: BuildRequest,
  ) {}

  async build(): Promise<BuiltCommits> {
    const { rescues, own, isAllOrNothing, written } = this.request;
    const { builder, receipts, obstacles } = this;
    const tip = builder.head;
    const unsettled = distinct(changeSetsIn(rescues)).filter(({ id }) => !receipts.isSettled(id));
    const last = unsettled.at(-1);
    if (written)
      for (const [path, entry] of await listFiles(this.target.repo, tip, Object.keys(written.versions)))
        if (entry.oid === written.versions[path]) this.newest.set(path, { entry, time: written.time });
    // Each run gets its own commit, as if it had landed on time, because a scraper's history is its dataset.
    for (const changeSet of unsettled) {
      await this.add(changeSet);
      if (changeSet !== last) await this.commit(changeSet, descriptionOf(changeSet));
    }
    for (const rescue of emptiedArtifacts(rescues, receipts))
      await builder.append(receipts.issue({ rescue, paths: [], settled: 'replaced' }));
    if (last) await this.commit(last, descriptionOf(last));
    else await builder.commit({ message: 'Record that an artifact has been recovered' });
    await this.restoreNewestVersions();

    const described = own && !receipts.isSettled(own.id) ? await this.addOwn(own) : undefined;
    const nothing = { head: tip, base: tip, paths: [], obstacles, folded: [], overwritten: [], receipts };
    if (isAllOrNothing && obstacles.size > 0) return nothing;
    if (this.hasOnlyRecords()) await builder.reword(skippingCi);
    const overwritten = [...this.unread].flatMap(([path, entry]) =>
      entry && !sameEntry(entry, builder.entryAt(path)) ? path : [],
    );
    return {
      ...nothing,
      head: builder.head,
      paths: builder.paths,
      folded: [...this.folded],
      followed: this.followed,
      overwritten,
      described,
    };
  }

  /** Under `on: push`, a commit of only records would restart the job for ever. But a tag must start workflows. */
  private hasOnlyRecords(): boolean {
    const { rescues, own } = this.request;
    const { paths } = this.builder;
    const isTagged = [...changeSetsIn(rescues), own].some((changeSet) => changeSet?.tags?.length);
    return paths.length > 0 && paths.every(isRecordPath) && !isTagged && this.target.destination.maySkipCi();
  }

  private async addOwn(own: ChangeSet): Promise<DescribedFile[] | undefined> {
    await this.add(own);
    const described = await this.commit(own, own.commits.at(-1) as PlannedCommit);
    return own.commits.length === 1 ? described : undefined;
  }

  /** The body is written after merging, so that it describes what the commit really changes. */
  private async commit({ job }: ChangeSet, { message, author }: Description): Promise<DescribedFile[] | undefined> {
    const changes = this.builder.changes.filter(({ path }) => !isRecordPath(path));
    const isDefault = Object.values(defaultMessages(job)).includes(message);
    const described = isDefault ? await describeChanges(this.target.repo, changes) : undefined;
    await this.builder.commit({ author, message: described ? withBody(message, described, changes.length) : message });
    return described;
  }

  private async add(changeSet: ChangeSet): Promise<void> {
    const landed = await this.land(changeSet);
    // Records are appended after the changes, because reusing a job's own commit drops the edits applied before it.
    if (!this.request.withoutRecords) await this.builder.append(changeSet.records);
    else if (this.target.destination.holdsRecords) await this.builder.append(recordsTiedToWork(changeSet));
    const hasProgress = landed.settled || landed.paths.length > 0 || Object.keys(landed.addedRows ?? {}).length > 0;
    // A change set that lands whole and has no copy needs no receipt, so an ordinary commit has only the job's files.
    if (hasProgress && (changeSet.copied || !landed.settled)) {
      await this.builder.append(this.receipts.issue({ rescue: changeSet.id, ...landed, handover: changeSet.handover }));
    }
  }

  /** An older version of a generated file is committed to keep the history complete, but must not end up on the tip. */
  private async restoreNewestVersions(): Promise<void> {
    for (const [path, { entry, time }] of this.newest) {
      await this.builder.apply(new Map([[path, entry]]));
      const author = { date: new Date(time).toISOString() };
      await this.builder.commit({ message: `Restore the newer ${inertText(path)}`, author });
    }
  }

  private async land(changeSet: ChangeSet): Promise<Omit<Receipt, 'rescue'>> {
    const { destination } = this.target;
    const progress = this.receipts.progressOf(changeSet.id);
    const changes = await this.remainingChanges(changeSet, progress);
    for (const { commit, parent } of changeSet.unanswered)
      if (await destination.contains(commit, parent)) return { paths: pathsOf(changes), settled: 'landed' };

    // An untrusted job must not reach a file outside its `paths` by naming the place that the file was moved from.
    const unseen =
      isResult(changeSet) || changeSet.mayBeForged ? [] : changes.filter(({ path }) => !this.builder.entryAt(path));
    const found = await findMoves(this.target, destination.branch, unseen);
    // Whoever prefers a side has read the conflict, which names the file that a missing one seems to have become.
    const moves = this.request.prefer ? withGuesses(found) : found;
    const original = new Map([...moves.to].map(([from, to]) => [to, from]));
    const landed = await this.merge(withMoves(changeSet, moves), followMoves(changes, moves), progress, moves);
    // Receipts name a file as the change set does, wherever the file is now.
    const named = (path: string) => original.get(path) ?? path;
    const addedRows = landed.addedRows && Object.entries(landed.addedRows).map(([path, ids]) => [named(path), ids]);
    return { ...landed, paths: landed.paths.map(named), addedRows: addedRows && Object.fromEntries(addedRows) };
  }

  /** `changeSet` and `changes` have the present paths of files that were moved. */
  private async merge(
    changeSet: ChangeSet,
    changes: Change[],
    progress: RescueProgress,
    moves: Moves,
  ): Promise<Omit<Receipt, 'rescue'>> {
    const whole = { paths: pathsOf(changes), settled: 'landed' } as const;
    const held = new Map(Object.entries(changeSet.recovered?.held ?? {}));
    const permitted = changes.filter(({ path }) => !held.has(path));
    const generated = new Set(changeSet.generated);
    const unread = (changeSet.unread ?? []).map(
      (path) => [path, 'the job did not read the version that is there'] as const,
    );
    const neverMerged = new Map([...unread, ...moves.gone]);
    const options: MergeOptions = {
      prefer: this.request.prefer,
      overwrites: (path) => this.overwrites(changeSet, path),
      neverMerged,
    };
    for (const [from, to] of moves.to) this.followed.set(from, to);
    const recordLanding = (folded: string[]): void => {
      for (const path of folded) if (!generated.has(path) && !changeSet.handover) this.folded.add(path);
      for (const { path } of changeSet.recovered ? permitted : []) {
        if (!generated.has(path)) this.newest.delete(path);
        else if (timeOf(changeSet) >= (this.newest.get(path)?.time ?? 0))
          this.newest.set(path, { entry: this.builder.entryAt(path), time: timeOf(changeSet) });
      }
    };
    const isIntact = held.size === 0 && progress.paths.size === 0 && progress.addedRows.size === 0;
    const replayed =
      isIntact && changeSet.commits.length > 1 && (await this.builder.replay(changeSet.commits, options));
    if (replayed) {
      recordLanding(replayed);
      return whole;
    }

    const { edits, conflicts, folded } = await this.builder.merge(permitted, options);
    const barred = changes.flatMap(({ path }) => (held.has(path) ? { path, reason: held.get(path) as string } : []));
    if (conflicts.length + barred.length > 0) this.obstacles.set(changeSet.id, [...conflicts, ...barred]);
    if (changeSet.handover && this.obstacles.has(changeSet.id)) return { paths: [] };
    if (conflicts.length > 0) {
      const begun = new Set([...progress.addedRows.keys()].map((path) => moves.to.get(path) ?? path));
      const untouched = permitted.filter(
        ({ path }) => ![begun, generated, neverMerged].some((paths) => paths.has(path)),
      );
      return { paths: [], addedRows: await this.landAddedRows(untouched, conflicts) };
    }
    await this.builder.apply(edits);
    recordLanding(folded);
    return barred.length === 0 ? whole : { paths: pathsOf(permitted) };
  }

  private async remainingChanges(changeSet: ChangeSet, progress: RescueProgress): Promise<Change[]> {
    const { repo } = this.target;
    const changes = netChanges(changeSet.commits).filter(({ path }) => !progress.paths.has(path));
    const begun = changes.filter(({ path }) => progress.addedRows.has(path));
    const formats = await rowFormats(repo, begun);
    const rest = new Map(changes.map((change) => [change.path, change]));
    for (const change of begun) {
      // The receipt proves that the path was a row file, even if its `merge=union` attribute has since been removed.
      const format = formats.get(change.path) ?? 'lines';
      const landed = await addedRowsOf(repo, change, format, ADDED_ROWS.receipted, progress.addedRows.get(change.path));
      if (landed) rest.set(change.path, { ...change, before: landed.after });
    }
    return [...rest.values()];
  }

  private async landAddedRows(changes: Change[], conflicts: Conflict[]): Promise<Record<string, string[]>> {
    const { repo } = this.target;
    const formats = await rowFormats(repo, changes);
    const disputed = new Map(conflicts.map(({ path, ids }) => [path, ids]));
    const landed: Record<string, string[]> = {};
    for (const change of changes) {
      const except = disputed.get(change.path) ?? [];
      const added = await addedRowsOf(repo, change, formats.get(change.path), ADDED_ROWS.receiptable, except);
      const merged = added && (await this.builder.merge([added]));
      if (!merged || merged.conflicts.length > 0) continue;
      await this.builder.apply(merged.edits);
      for (const path of merged.folded) this.folded.add(path);
      landed[change.path] = except;
    }
    return landed;
  }

  /**
   * True for a generated file. If the branch has a newer version, it is noted for `restoreNewestVersions`.
   */
  private async overwrites(changeSet: ChangeSet, path: string): Promise<boolean> {
    if (!changeSet.generated.includes(path)) return false;
    if (!this.builder.hasChanged(path)) this.unread.set(path, this.builder.entryAt(path));
    const isFirst = changeSet.recovered && !this.newest.has(path);
    const time = isFirst ? await this.target.destination.branch.changedSince(path, timeOf(changeSet)) : undefined;
    if (time) this.newest.set(path, { entry: this.builder.entryAt(path), time });
    return true;
  }
}

function withMoves(changeSet: ChangeSet, moves: Moves): ChangeSet {
  if (moves.to.size === 0) return changeSet;
  const { commits, generated, unread, recovered } = changeSet;
  const moved = (path: string) => moves.to.get(path) ?? path;
  const held = Object.entries(recovered?.held ?? {}).map(([path, reason]) => [moved(path), reason]);
  return {
    ...changeSet,
    commits: commits.map((commit) => ({ ...commit, changes: followMoves(commit.changes, moves), original: undefined })),
    generated: generated.map(moved),
    unread: unread?.map(moved),
    recovered: recovered && { ...recovered, held: Object.fromEntries(held) },
  };
}

function descriptionOf({ commits, createdAt }: ChangeSet): Description {
  const { message, author } = commits.at(-1) as PlannedCommit;
  return { message, author: { date: createdAt, ...author } };
}

function timeOf({ createdAt }: ChangeSet): number {
  return Date.parse(createdAt);
}
