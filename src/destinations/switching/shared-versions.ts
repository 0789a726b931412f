import type { Branch } from '../../git/branch.js';
import type { Commit } from '../../git/commits.js';
import { listCommits } from '../../git/commits.js';
import { listFiles } from '../../git/tree-objects.js';
import type { Change, Entry } from '../../git/trees.js';
import { FILE } from '../../git/trees.js';
import type { Checkout } from '../../github/checkout.js';
import { Receipts } from '../../records/receipts.js';
import type { Records } from '../../records/records.js';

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
}

export type SharedVersions = ReadonlyMap<string, SharedVersion>;

/**
 * What `dataBranch` shares with the checked-out branch, or with `other` if that is given. Those branches have no
 * history in common, so the receipts of their handovers serve in place of a merge base.
 */
export async function sharedVersions(
  { repo }: Checkout,
  records: Records,
  dataBranch: Branch,
  other?: Branch,
): Promise<{ shared: SharedVersions; isComplete: boolean }> {
  const there = (await Receipts.read(repo, [dataBranch.tip])).handovers;
  const here = (await records.receiptsWith(other ? [other.tip] : [])).handovers;
  const handovers = [
    ...there.filter(({ from }) => !from || from === other?.name).map((one) => ({ ...one, hasLeft: false })),
    ...here.filter(({ from }) => from === dataBranch.name).map((one) => ({ ...one, hasLeft: true })),
  ].sort((one, another) => Date.parse(one.timestamp) - Date.parse(another.timestamp));
  const shared = new Map<string, SharedVersion>();
  for (const [number, { versions, assumed, hasLeft }] of handovers.entries()) {
    const isAssumed = new Set(assumed);
    for (const [path, oid] of Object.entries(versions))
      shared.set(path, {
        oid: oid ?? undefined,
        hasLeft,
        isAssumed: !hasLeft && (isAssumed.has(path) || shared.get(path)?.isAssumed),
        arrival: oid ? (shared.get(path)?.arrival ?? number) : undefined,
      });
  }
  return { shared, isComplete: there.some(({ isFirst }) => isFirst) };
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
export function changeSince(path: string, shared: SharedVersion | undefined, after?: Entry, current?: Entry): Change {
  const mode = (current ?? after)?.mode ?? FILE;
  return { path, before: shared?.oid ? { mode, oid: shared.oid } : undefined, after };
}
