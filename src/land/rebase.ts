import type { Description } from '../git/commits.js';
import type { Change, Entry } from '../git/trees.js';
import type { Side } from '../merge/sides.js';
import { type Progress, type Receipt, Receipts } from '../state/receipts.js';
import { receiptableRowsOf, receiptedRowsOf } from './added-rows.js';
import { Draft } from './draft.js';
import { rowFormats } from './file-kinds.js';
import { type Conflict, type MergeOptions, mergeChanges } from './merge-changes.js';
import { distinct, netChanges, type Parcel, type Step } from './parcel.js';
import { replay } from './replay.js';
import { artifactsSpentBy, type Rescue } from './rescue.js';
import type { Site } from './site.js';

/** What is to land: earlier runs' rescues, then this run's own parcel. */
export interface Cargo {
  rescues: Rescue[];
  own?: Parcel;
  prefer?: Side;
  /** Whether a conflict keeps the added rows off the branch too. */
  isAllOrNothing?: boolean;
}

export interface Plan {
  /** The tip itself when there is nothing to push. */
  head: string;
  paths: string[];
  /** What keeps each parcel, by id, from landing whole. */
  obstacles: Map<string, Conflict[]>;
  /** Files in which both sides wrote one same thing. */
  folded: string[];
  /** As they stand at `head`. */
  receipts: Receipts;
}

/** Builds the commits that put the cargo on the branch's tip. Receipts are read afresh, so nothing lands twice. */
export async function rebase(site: Site, { rescues, own, prefer, isAllOrNothing }: Cargo): Promise<Plan> {
  const draft = await Draft.on(site.repo, site.branch.tip);
  const receipts = await Receipts.read(draft.store);
  const rebasing = new Rebasing(site, draft, receipts, prefer);

  const earlier = distinct(rescues.flatMap(({ parcels }) => parcels)).filter(({ id }) => !receipts.isSettled(id));
  // One commit a run, as if each had landed in its time: a scraper's history is its dataset.
  for (const parcel of earlier) {
    await rebasing.add(parcel);
    if (parcel !== earlier.at(-1)) await draft.commit(descriptionOf(parcel));
  }
  for (const rescue of artifactsSpentBy(rescues, receipts)) {
    await draft.append(receipts.issue({ rescue, paths: [], settled: 'replaced' }));
  }
  const last = earlier.at(-1);
  await draft.commit(last ? descriptionOf(last) : { message: 'Record that an artifact has been recovered' });
  await rebasing.restoreNewestVersions();

  if (own && !receipts.isSettled(own.id)) {
    await rebasing.add(own);
    await draft.commit(own.steps.at(-1) as Step);
  }
  const { obstacles, folded } = rebasing;
  if (isAllOrNothing && obstacles.size > 0)
    return { head: site.branch.tip, paths: [], obstacles, folded: [], receipts };
  return { head: draft.head, paths: [...draft.touched], obstacles, folded: [...folded], receipts };
}

function descriptionOf({ steps, createdAt }: Parcel): Description {
  const { message, author } = steps.at(-1) as Step;
  return { message, author: { date: createdAt, ...author } };
}

class Rebasing {
  readonly obstacles = new Map<string, Conflict[]>();
  readonly folded = new Set<string>();
  /** The newest version of each generated file that an earlier run's result touches. */
  private readonly newest = new Map<string, { entry?: Entry; time: number }>();

  constructor(
    private readonly site: Site,
    private readonly draft: Draft,
    private readonly receipts: Receipts,
    private readonly prefer?: Side,
  ) {}

  async add(parcel: Parcel): Promise<void> {
    const landed = await this.land(parcel);
    // After the steps: reusing one of the job's own commits drops whatever was applied before it.
    await this.draft.append(parcel.records);
    const isNews = landed.settled || landed.paths.length > 0 || Object.keys(landed.addedRows ?? {}).length > 0;
    // A parcel that lands whole before any copy of it exists needs no receipt: the usual commit is the job's alone.
    if (isNews && (parcel.copied || !landed.settled)) {
      await this.draft.append(this.receipts.issue({ rescue: parcel.id, ...landed }));
    }
  }

  /** An older snapshot is committed for the history's sake, and must not be the one that stays. */
  async restoreNewestVersions(): Promise<void> {
    for (const [path, { entry, time }] of this.newest) {
      this.draft.apply(new Map([[path, entry]]));
      await this.draft.commit({ message: `Restore the newer ${path}`, author: { date: new Date(time).toISOString() } });
    }
  }

  private async land(parcel: Parcel): Promise<Omit<Receipt, 'rescue'>> {
    const { repo, branch } = this.site;
    const progress = this.receipts.progressOf(parcel.id);
    const changes = await this.remainingChanges(parcel, progress);
    const whole = { paths: changes.map(({ path }) => path), settled: 'landed' } as const;
    for (const { commit, parent } of parcel.unanswered) if (await branch.contains(commit, parent)) return whole;

    const held = new Map(Object.entries(parcel.recovered?.held ?? {}));
    const permitted = changes.filter(({ path }) => !held.has(path));
    const generated = new Set(parcel.generated);
    const options: MergeOptions = { prefer: this.prefer, overwrites: (path) => this.overwrites(parcel, path) };
    const noteLanding = (folded: string[]): void => {
      for (const path of folded) if (!generated.has(path)) this.folded.add(path);
      for (const { path } of parcel.recovered ? permitted : []) {
        if (!generated.has(path)) this.newest.delete(path);
        else if (timeOf(parcel) >= (this.newest.get(path)?.time ?? 0))
          this.newest.set(path, { entry: this.draft.files.get(path), time: timeOf(parcel) });
      }
    };
    const isIntact = held.size === 0 && progress.paths.size === 0 && progress.addedRows.size === 0;
    const replayed = isIntact && parcel.steps.length > 1 && (await replay(repo, this.draft, parcel.steps, options));
    if (replayed) {
      noteLanding(replayed);
      return whole;
    }

    const { edits, conflicts, folded } = await mergeChanges(repo, this.draft.files, permitted, options);
    const barred = changes.flatMap(({ path }) => (held.has(path) ? { path, reason: held.get(path) as string } : []));
    if (conflicts.length + barred.length > 0) this.obstacles.set(parcel.id, [...conflicts, ...barred]);
    if (conflicts.length > 0) {
      const untouched = permitted.filter(({ path }) => !progress.addedRows.has(path) && !generated.has(path));
      return { paths: [], addedRows: await this.landAddedRows(untouched, conflicts) };
    }
    this.draft.apply(edits);
    noteLanding(folded);
    return barred.length === 0 ? whole : { paths: permitted.map(({ path }) => path) };
  }

  private async remainingChanges(parcel: Parcel, progress: Progress): Promise<Change[]> {
    const { repo } = this.site;
    const changes = netChanges(parcel.steps).filter(({ path }) => !progress.paths.has(path));
    const begun = changes.filter(({ path }) => progress.addedRows.has(path));
    const formats = await rowFormats(repo, begun);
    for (const change of begun) {
      // The receipt proves that it was a row file, even if its `merge=union` mark has gone since.
      const format = formats.get(change.path) ?? 'lines';
      const landed = await receiptedRowsOf(repo, change, format, progress.addedRows.get(change.path));
      change.before = landed?.after ?? change.before;
    }
    return changes;
  }

  private async landAddedRows(changes: Change[], conflicts: Conflict[]): Promise<Record<string, string[]>> {
    const { repo } = this.site;
    const formats = await rowFormats(repo, changes);
    const disputed = new Map(conflicts.map(({ path, ids }) => [path, ids]));
    const landed: Record<string, string[]> = {};
    for (const change of changes) {
      const except = disputed.get(change.path) ?? [];
      const added = await receiptableRowsOf(repo, change, formats.get(change.path), except);
      const merged = added && (await mergeChanges(repo, this.draft.files, [added]));
      if (!merged || merged.conflicts.length > 0) continue;
      this.draft.apply(merged.edits);
      for (const path of merged.folded) this.folded.add(path);
      landed[change.path] = except;
    }
    return landed;
  }

  /** A generated file always does. If the branch's version is the newer, it is kept in mind to be restored. */
  private async overwrites(parcel: Parcel, path: string): Promise<boolean> {
    if (!parcel.generated.includes(path)) return false;
    const isFirst = parcel.recovered && !this.newest.has(path);
    const time = isFirst ? await this.site.branch.changedSince(path, timeOf(parcel)) : undefined;
    if (time) this.newest.set(path, { entry: this.draft.files.get(path), time });
    return true;
  }
}

function timeOf({ createdAt }: Parcel): number {
  return Date.parse(createdAt);
}
