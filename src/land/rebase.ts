import type { Change } from '../git/trees.js';
import type { Side } from '../merge/sides.js';
import { count, listed } from '../messages/phrases.js';
import { type Progress, type Receipt, Receipts } from '../state/receipts.js';
import { isStatePath } from '../state/store.js';
import { addedRowsOf } from './added-rows.js';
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
}

export interface Plan {
  /** The tip itself when there is nothing to push. */
  head: string;
  paths: string[];
  /** What keeps each parcel, by id, from landing whole. */
  obstacles: Map<string, Conflict[]>;
  /** As they stand at `head`. */
  receipts: Receipts;
}

/** Builds the commits that put the cargo on the branch's tip. Receipts are read afresh, so nothing lands twice. */
export async function rebase(site: Site, { rescues, own, prefer }: Cargo): Promise<Plan> {
  const draft = await Draft.on(site.repo, site.branch.tip);
  const receipts = await Receipts.read(draft.store);
  const rebasing = new Rebasing(site, draft, receipts, prefer);

  const earlier = distinct(rescues.flatMap(({ parcels }) => parcels)).filter(({ id }) => !receipts.isSettled(id));
  const recovery = {
    message: `Recover ${count(earlier.length, 'rescued result')} of ${listed([...new Set(earlier.map(({ job }) => job))])}`,
    author: { date: earlier.at(-1)?.createdAt },
  };
  for (const parcel of earlier) {
    if (parcel.steps.length > 1) await draft.commit(recovery);
    await rebasing.add(parcel);
  }
  for (const rescue of artifactsSpentBy(rescues, receipts)) {
    await draft.append(receipts.issue({ rescue, paths: [], settled: 'replaced' }));
  }
  await draft.commit(recovery);

  if (own && !receipts.isSettled(own.id)) {
    await rebasing.add(own);
    await draft.commit(own.steps.at(-1) as Step);
  }
  return { head: draft.head, paths: [...draft.touched], obstacles: rebasing.obstacles, receipts };
}

class Rebasing {
  readonly obstacles = new Map<string, Conflict[]>();
  /** When the version that this draft put at each path was made. */
  private readonly madeAt = new Map<string, number>();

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

  private async land(parcel: Parcel): Promise<Omit<Receipt, 'rescue'>> {
    const { repo, branch } = this.site;
    const progress = this.receipts.progressOf(parcel.id);
    const changes = await this.remainingChanges(parcel, progress);
    const whole = { paths: changes.map(({ path }) => path), settled: 'landed' } as const;
    for (const { commit, parent } of parcel.unanswered) if (await branch.contains(commit, parent)) return whole;

    const held = new Map(Object.entries(parcel.recovered?.held ?? {}));
    const permitted = changes.filter(({ path }) => !held.has(path));
    const options: MergeOptions = { prefer: this.prefer, newerSide: (path) => this.newerSide(parcel, path) };
    const isIntact = held.size === 0 && progress.paths.size === 0 && progress.addedRows.size === 0;
    if (isIntact && parcel.steps.length > 1 && (await replay(repo, this.draft, parcel.steps, options))) return whole;

    const { edits, conflicts } = await mergeChanges(repo, this.draft.files, permitted, options);
    const barred = changes.flatMap(({ path }) => (held.has(path) ? { path, reason: held.get(path) as string } : []));
    if (conflicts.length + barred.length > 0) this.obstacles.set(parcel.id, [...conflicts, ...barred]);
    if (conflicts.length > 0) {
      const untouched = permitted.filter(({ path }) => !progress.addedRows.has(path));
      return { paths: [], addedRows: await this.landAddedRows(untouched, conflicts) };
    }
    this.draft.apply(edits);
    for (const path of parcel.generated) this.madeAt.set(path, Math.max(this.madeAt.get(path) ?? 0, timeOf(parcel)));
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
      const landed = await addedRowsOf(repo, change, format, progress.addedRows.get(change.path));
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
      const added = await addedRowsOf(repo, change, formats.get(change.path), except);
      const merged = added && (await mergeChanges(repo, this.draft.files, [added]));
      if (!merged || merged.conflicts.length > 0) continue;
      this.draft.apply(merged.edits);
      landed[change.path] = except;
    }
    return landed;
  }

  private async newerSide(parcel: Parcel, path: string): Promise<Side | undefined> {
    if (!parcel.generated.includes(path) || isStatePath(path)) return undefined;
    if (!parcel.recovered) return 'theirs';
    const isOutdated =
      (this.madeAt.get(path) ?? 0) > timeOf(parcel) || (await this.site.branch.changedSince(path, timeOf(parcel)));
    return isOutdated ? 'ours' : 'theirs';
  }
}

function timeOf({ createdAt }: Parcel): number {
  return Date.parse(createdAt);
}
