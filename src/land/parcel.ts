import type { Description } from '../git/commits.js';
import { type Change, sameEntry } from '../git/trees.js';
import { isStatePath, joinRecords, type Records } from '../state/store.js';

/** One commit's worth of a parcel. */
export interface Step extends Description {
  changes: Change[];
  /** The commit that the job itself made, which is reused while its parent is still the tip. */
  original?: { sha: string; parent: string };
}

/** One run's result, as differences from what it read. It keeps its id wherever it goes, and lands once. */
export interface Parcel {
  id: string;
  job: string;
  createdAt: string;
  /** The job's own commits, then what it left uncommitted. */
  steps: Step[];
  /** Ledger rows and effect events, which land whatever becomes of the steps. */
  records: Records;
  /** Paths whose newer version wins whole. */
  generated: string[];
  /** Pushes of all of it, without a receipt, that may have landed. */
  unanswered: { commit: string; parent: string }[];
  /** Whether a copy may exist in a rescue, so that landing it takes a receipt. */
  copied?: boolean;
  /** Present on another run's parcel. */
  recovered?: {
    /** Why each of these paths may not land unasked. */
    held: Record<string, string>;
    /** Whether the remote refused one of its files, which would sink any rescue that carried it. */
    refused?: boolean;
  };
}

/** A job that clears its folder must not erase the record of what was sent. Only `records` are written there. */
export function withoutStateChanges(step: Step): Step {
  const changes = step.changes.filter(({ path }) => !isStatePath(path));
  return changes.length === step.changes.length ? step : { ...step, changes, original: undefined };
}

export function newParcel(id: string, job: string, steps: Step[], records: Records = {}): Parcel {
  return { id, job, createdAt: new Date().toISOString(), steps, records, generated: [], unanswered: [] };
}

export function netChanges(steps: Step[]): Change[] {
  const net = new Map<string, Change>();
  for (const change of steps.flatMap((step) => step.changes)) {
    net.set(change.path, { ...change, before: (net.get(change.path) ?? change).before });
  }
  return [...net.values()].filter(({ before, after }) => !sameEntry(before, after));
}

export function pathsOf({ steps }: Parcel): string[] {
  return netChanges(steps).map(({ path }) => path);
}

export function everyChange(parcels: Parcel[]): Change[] {
  return parcels.flatMap(({ steps }) => steps.flatMap(({ changes }) => changes));
}

export function isEmpty({ steps, records }: Parcel): boolean {
  return steps.every(({ changes }) => changes.length === 0) && Object.keys(records).length === 0;
}

/** Replaces the steps with one, so that nothing of `paths` stays in any commit. */
export function dropPaths(parcel: Parcel, paths: ReadonlySet<string>): void {
  const { message, author } = parcel.steps.at(-1) as Step;
  parcel.steps = [{ message, author, changes: netChanges(parcel.steps).filter(({ path }) => !paths.has(path)) }];
}

/** Each parcel once, in the order first met, with everything that any copy of it knows. */
export function distinct(parcels: Parcel[]): Parcel[] {
  const byId = new Map<string, Parcel>();
  for (const parcel of parcels) {
    const first = byId.get(parcel.id);
    if (!first) byId.set(parcel.id, parcel);
    else {
      const pushes = new Map([...first.unanswered, ...parcel.unanswered].map((push) => [push.commit, push]));
      first.unanswered = [...pushes.values()];
      first.records = joinRecords(first.records, parcel.records);
    }
  }
  return [...byId.values()];
}
