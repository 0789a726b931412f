import type { Branch } from '../../git/branch.js';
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
  const shared = handovers.flatMap(({ versions, hasLeft }) =>
    Object.entries(versions).map(([path, oid]) => [path, { oid: oid ?? undefined, hasLeft }] as const),
  );
  return { shared: new Map(shared), isComplete: there.some(({ isFirst }) => isFirst) };
}

/** A change from the shared version. Receipts do not record a file's mode, so the mode is taken to be unchanged. */
export function changeSince(path: string, shared: SharedVersion | undefined, after?: Entry, current?: Entry): Change {
  const mode = (current ?? after)?.mode ?? FILE;
  return { path, before: shared?.oid ? { mode, oid: shared.oid } : undefined, after };
}
