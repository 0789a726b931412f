import type { Branch } from '../../git/branch.js';
import type { Commit } from '../../git/commits.js';
import { listCommits } from '../../git/commits.js';
import { listFiles } from '../../git/tree-objects.js';
import type { Change, Entry, Files } from '../../git/trees.js';
import { FILE } from '../../git/trees.js';
import type { Checkout } from '../../github/checkout.js';
import { Receipts } from '../../records/receipts.js';
import type { Records } from '../../records/records.js';

const MOST_EARLIER = 20;

/** The version of a file that two branches last had in common. */
export interface SharedVersion {
  /** Absent if the file did not exist then. */
  oid?: string;
  /** True if the file then left the data branch, so that the other branch has had the live file since. */
  hasLeft: boolean;
  /** True if `oid` is only what the other branch had when it was first looked at, and the data branch may lack that. */
  isAssumed?: boolean;
  /** The number of the handover that first had the file. A file can have been moved only to one that came later. */
  arrival?: number;
  /** The versions that were shared before this one, newest first. */
  earlier?: string[];
}

export type ChangeOfShared = Change & Pick<SharedVersion, 'earlier'>;

export type SharedVersions = ReadonlyMap<string, SharedVersion>;

/**
 * What `dataBranch` shares with the checked-out branch, or with `other` if that is given. Those branches have no
 * history in common, so the receipts of their handovers serve in place of a merge base.
 */
export async function sharedVersions(
  { repo, source }: Checkout,
  records: Records,
  dataBranch: Branch,
  other?: Branch,
): Promise<{ shared: SharedVersions; isComplete: boolean }> {
  const there = (await Receipts.read(repo, [dataBranch.tip])).handovers;
  const here = (await records.receiptsWith(other ? [other.tip] : [])).handovers;
  const handovers = inOrder([
    ...there.filter(({ from }) => !from || from === other?.name).map((one) => ({ ...one, hasLeft: false })),
    ...here.filter(({ from }) => from === dataBranch.name).map((one) => ({ ...one, hasLeft: true })),
  ]);
  const shared = new Map<string, SharedVersion>();
  const oldNames = handovers.flatMap(({ moves = {} }) => Object.keys(moves));
  const mayLag = other && other.name !== source.name && oldNames.length > 0;
  const unmoved = mayLag ? await listFiles(repo, other.tip, oldNames) : new Map();
  const copies = new Map<string, string | undefined>();
  for (const [number, { from, versions, moves = {}, assumed, hasLeft }] of handovers.entries()) {
    // A branch that has not followed a move has begun the new file afresh, from the checked-out branch's copy.
    for (const [former, path] of Object.entries(moves)) {
      copies.set(path, copies.get(former));
      const version = unmoved.has(former) ? { oid: copies.get(path) } : shared.get(former);
      shared.set(path, { ...version, hasLeft, arrival: number });
    }
    const isAssumed = new Set(assumed);
    for (const [path, oid] of Object.entries(versions)) {
      if (!from) copies.set(path, oid ?? undefined);
      const last = shared.get(path);
      shared.set(path, {
        oid: oid ?? undefined,
        hasLeft,
        isAssumed: !hasLeft && (isAssumed.has(path) || last?.isAssumed),
        arrival: oid ? (last?.arrival ?? number) : undefined,
        earlier: last?.oid ? [last.oid, ...(last.earlier ?? []).slice(0, MOST_EARLIER - 1)] : [],
      });
    }
  }
  return { shared, isComplete: there.some(({ isFirst }) => isFirst) };
}

/** The files of `dataBranch` that have gone on to one of `others` as they are now, and have not come back since. */
export async function passedOn(
  { repo }: Checkout,
  dataBranch: Branch,
  others: Branch[],
  files: Files,
): Promise<Set<string>> {
  if (others.length === 0) return new Set();
  const incoming = (await Receipts.read(repo, [dataBranch.tip])).handovers;
  const tips = others.map(({ tip }) => tip);
  const outgoing = (await Receipts.read(repo, tips)).handovers.filter(({ from }) => from === dataBranch.name);
  const paths = new Set<string>();
  for (const handover of inOrder([...incoming, ...outgoing]))
    for (const [path, oid] of Object.entries(handover.versions)) {
      if (handover.from === dataBranch.name && oid === files.get(path)?.oid) paths.add(path);
      else paths.delete(path);
    }
  return paths;
}

function inOrder<T extends { timestamp: string }>(handovers: T[]): T[] {
  return handovers.toSorted((one, other) => Date.parse(one.timestamp) - Date.parse(other.timestamp));
}

/** Replaces each assumed version with the one that the data branch began with. This fetches the branch's history. */
export async function withFirstVersions(
  { repo }: Checkout,
  dataBranch: Branch,
  shared: SharedVersions,
): Promise<SharedVersions> {
  const assumed = [...shared].flatMap(([path, { isAssumed }]) => (isAssumed ? path : []));
  if (assumed.length === 0) return shared;
  await dataBranch.reachBack(0);
  const [root] = (await listCommits(repo, ['--max-parents=0', '--first-parent', dataBranch.tip])) as [Commit];
  const first = await listFiles(repo, root.sha, assumed);
  return new Map<string, SharedVersion>([
    ...shared,
    ...assumed.map((path) => [path, { oid: first.get(path)?.oid, hasLeft: false }] as const),
  ]);
}

/** A change from the shared version. Receipts do not record a file's mode, so the mode is taken to be unchanged. */
export function changeSince(
  path: string,
  shared: SharedVersion | undefined,
  after?: Entry,
  current?: Entry,
): ChangeOfShared {
  const mode = (current ?? after)?.mode ?? FILE;
  return { path, before: shared?.oid ? { mode, oid: shared.oid } : undefined, after, earlier: shared?.earlier };
}
