import { fileFolderClashes } from '../../changes/commits/merge-changes.js';
import { loadConfig } from '../../config/config.js';
import type { Branch } from '../../git/branch.js';
import { filesAround } from '../../git/tree-objects.js';
import type { Edits, Entry, Files } from '../../git/trees.js';
import { matchPaths } from '../../git/trees.js';
import type { Checkout } from '../../github/checkout.js';
import type { Handover } from '../../records/receipts.js';
import type { Records } from '../../records/records.js';
import { movedCopies } from './moved-copies.js';
import type { ChangeOfShared, SharedVersion } from './shared-versions.js';
import { changeSince, sharedVersions } from './shared-versions.js';

/** What a person has done to the copy at `path`. */
export interface CopyEdit {
  path: string;
  /** Present if the copy seems to have been moved here, although history does not show that. */
  movedFrom?: string;
  /** What the same edit does to the data branch. */
  changes: ChangeOfShared[];
}

export interface Comparison {
  /** What the data branch takes over. */
  edits: Edits;
  /** The edits on which a person has to decide. A copy has several if it also seems to be a moved file. */
  edited: CopyEdit[];
  /** Covers every copy that has changed, except those in `edited`. */
  handover: Handover;
}

/** Compares each copy on the checked-out branch with the data branch's file, and with the version that they shared. */
export async function compareCopies(
  checkout: Checkout,
  records: Records,
  branch: Branch,
  copies: Files,
  paths: string[],
): Promise<Comparison> {
  const { repo } = checkout;
  const { shared: recorded, isComplete } = await sharedVersions(checkout, records, branch);
  const shared = new Map(recorded);
  const kept = new Map(await filesAround(repo, branch.tip, [...copies.keys(), ...shared.keys()]));
  const edits = new Map<string, Entry | undefined>();
  const versions = new Map<string, string | null>();

  const { moved, guessed } = await movedCopies(checkout, copies, shared);
  for (const [from, to] of moved) {
    const [version, entry] = [shared.get(from) as SharedVersion, kept.get(from)];
    if (entry && !kept.has(to)) {
      edits.set(from, undefined).set(to, entry);
      kept.set(to, entry).delete(from);
    }
    shared.set(to, version).delete(from);
    versions.set(from, null);
  }

  // An earlier release wrote no receipts. What the branch has, or once had, is taken to be newer than the copy.
  const unknown = isComplete ? [] : [...copies.keys()].filter((path) => !shared.has(path));
  const lacking = unknown.filter((path) => !kept.has(path));
  const deleted = lacking.length > 0 ? await branch.removalsOf(lacking) : new Map();
  const superseded = new Set(unknown.filter((path) => kept.has(path) || deleted.has(path)));

  const absent = [...shared].flatMap(([path, { oid, hasLeft }]) => (!copies.has(path) && (oid || hasLeft) ? path : []));
  const removed = [...(await matchPaths(repo, absent, paths))];
  const { withdrawn, undecided } = await withdrawnRows(
    checkout,
    removed.filter((path) => kept.has(path)),
    copies,
  );
  const clashes = fileFolderClashes(kept, new Map([...copies].filter(([path]) => !kept.has(path))));
  const edited: CopyEdit[] = [];
  for (const path of [...copies.keys(), ...removed]) {
    const [version, copy, file] = [shared.get(path), copies.get(path), kept.get(path)];
    const isUnchanged = copy?.oid === version?.oid;
    if ((isUnchanged && !version?.hasLeft) || undecided.has(path) || (file && guessed.has(path))) continue;
    // Deleting a copy is only tidying up, unless that copy was the live file or a queue's row.
    const isTidying = !copy && !version?.hasLeft && !withdrawn.has(path);
    if (!isUnchanged && !isTidying && copy?.oid !== file?.oid && !superseded.has(path)) {
      if (file?.oid !== version?.oid || clashes.has(path) || (!copy && !version?.hasLeft)) {
        edited.push({ path, changes: [changeSince(path, version, copy, file)] });
        continue;
      }
      edits.set(path, copy);
    }
    versions.set(path, copy?.oid ?? null);
  }
  // The new file has been taken over like any other. If it is the old file, the job's changes belong in it.
  for (const [from, to] of guessed) {
    const file = kept.get(from);
    if (!file) continue;
    const changes = [changeSince(to, shared.get(from), file), { path: from, before: file }];
    edited.push({ path: to, movedFrom: from, changes });
  }
  const assumed = [...versions.keys()].filter(
    (path) => shared.get(path)?.isAssumed || (superseded.has(path) && copies.get(path)?.oid !== kept.get(path)?.oid),
  );
  return {
    edits,
    edited,
    handover: {
      versions: Object.fromEntries(versions),
      ...(moved.size > 0 && { moves: Object.fromEntries(moved) }),
      ...(assumed.length > 0 && { assumed }),
    },
  };
}

/**
 * The deleted copies that were each a row of a queue. To delete several, and leave none, is to tidy up. While the
 * configuration cannot be read, no queue sends anything, and the deletions are left `undecided`.
 */
async function withdrawnRows({ repo }: Checkout, removed: string[], copies: Files) {
  const config = removed.length > 0 ? await loadConfig(repo.root).catch(() => undefined) : undefined;
  if (!config) return { withdrawn: new Set<string>(), undecided: new Set(removed) };
  const { FilePattern } = await import('../../tables/file-pattern.js');
  const rows = Object.values(config.queues).flatMap(({ file }) => {
    const pattern = FilePattern.of(file);
    const isRow = (path: string) => Boolean(pattern?.matches(path));
    const gone = removed.filter(isRow);
    return gone.length === 1 || [...copies.keys()].some(isRow) ? gone : [];
  });
  return { withdrawn: new Set(rows), undecided: new Set<string>() };
}
