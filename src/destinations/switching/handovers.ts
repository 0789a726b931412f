// Work that is on one branch while its job writes another. It is offered as a rescue is, and settled by a receipt.

import { createHash } from 'node:crypto';
import { newChangeSet } from '../../changes/commits/change-set.js';
import { handoverMessage } from '../../changes/commits/messages.js';
import { newId } from '../../config/run-identity.js';
import { blobSizes } from '../../git/blobs.js';
import type { Branch } from '../../git/branch.js';
import type { Commit } from '../../git/commits.js';
import { authoredAt, listCommits } from '../../git/commits.js';
import { listFiles } from '../../git/tree-objects.js';
import type { Change } from '../../git/trees.js';
import { isRegular, matchPaths, pathsOf } from '../../git/trees.js';
import type { RecordLines } from '../../records/files.js';
import type { Handover } from '../../records/receipts.js';
import type { ProblemDetails } from '../../system/messages/index.js';
import { listed } from '../../system/messages/index.js';
import type { Target } from '../destination.js';
import { nameOf } from '../rescues/locations.js';
import { newManifest } from '../rescues/manifest.js';
import type { Rescue } from '../rescues/rescue.js';
import type { ChangeOfShared } from './shared-versions.js';

/** A rescue with one change set, which is made afresh each time from the branch that has the work. */
export interface PendingHandover extends Rescue {
  /** Says where the work is, given a list of its files. */
  describe(files: string): ProblemDetails;
}

interface Work {
  name: string;
  /** Needed if only the id, and not the versions in the receipt, can show that the work has been dealt with. */
  id?: string;
  from: Branch;
  changes: ChangeOfShared[];
  generated?: string[];
  handover: Handover;
  records?: RecordLines;
}

/** What a person calls work on a branch. The name outlasts changes to the files, and `paths` tell jobs apart. */
export function nameOfFiles(branch: string, paths?: string[]): string {
  return `files-of-${branch}${paths ? `-${createHash('sha256').update(String(paths)).digest('hex').slice(0, 4)}` : ''}`;
}

/**
 * For each job, the edits of the checked-out branch's copies that its destination cannot take over unasked. A job may
 * have several under one name, which then stands for the first.
 */
export async function editedCopies(target: Target): Promise<PendingHandover[]> {
  const { repo, source, destination } = target;
  const pending: PendingHandover[] = [];
  for (const { paths, edits } of destination.editedCopies?.() ?? []) {
    const changes = edits.flatMap((edit) => edit.changes);
    const copies = await listFiles(repo, source.tip, pathsOf(changes));
    const versions = Object.fromEntries(changes.map(({ path }) => [path, copies.get(path)?.oid ?? null]));
    const work = { name: nameOfFiles(source.name, paths), from: source, changes, handover: { versions } };
    const moves = edits.flatMap(({ path, movedFrom }) => (movedFrom ? `${movedFrom} to ${path}` : []));
    const guess = moves.length > 0 ? ` The edit seems to move ${listed(moves)}.` : '';
    pending.push({
      ...(await rescueOfWork(target, work)),
      describe: (files) => ({
        what: `${source.name} has an edit of ${files}, but the job's files are on ${destination.branch.name}, which lacks that edit.${guess}`,
        remedy: `${guess ? 'Land the edit, or discard it if that is no move.' : 'Land the edit or discard it.'} Until then, a queue does not send a row that the edit changes. To avoid this, delete the old copies from ${source.name}.`,
      }),
    });
  }
  return pending;
}

export function firstOfName(pieces: PendingHandover[], { location }: PendingHandover): PendingHandover | undefined {
  return pieces.find((piece) => nameOf(piece.location) === nameOf(location));
}

export async function rescueOfWork(
  target: Target,
  { id, name, from, changes, generated = [], handover, records }: Work,
): Promise<Rescue> {
  const { repo, identity, destination } = target;
  const [tip] = (await listCommits(repo, ['-1', from.tip])) as [Commit];
  const { planned, unread } = await withBases(target, from, changes);
  const commits = [{ message: handoverMessage(from.name), changes: planned }];
  const changeSet = {
    ...newChangeSet(id ?? newId(identity), identity.job, commits, records),
    createdAt: new Date(authoredAt(tip)).toISOString(),
    generated: [...(await matchPaths(repo, pathsOf(changes), generated))],
    unread,
    handover,
    copied: true,
    recovered: { held: {} },
  };
  return {
    ...newManifest(target, destination.branch.name, [changeSet]),
    location: { kind: 'files', name },
  };
}

/**
 * Fetches history until the clone has what each change started from. If a rewrite has dropped that version, an earlier
 * shared one serves. A file that has none is `unread`, and cannot be merged.
 */
async function withBases(
  { repo, source, destination }: Target,
  from: Branch,
  changes: ChangeOfShared[],
): Promise<{ planned: Change[]; unread: string[] }> {
  const needed = changes.flatMap(({ before }) => (isRegular(before) ? before.oid : []));
  const hasAll = async () => (await blobSizes(repo, needed)).size === new Set(needed).size;
  for (const branch of new Set([source, from, destination.branch])) await branch.deepenUntil(hasAll);
  const present = await blobSizes(repo, [...needed, ...changes.flatMap(({ earlier = [] }) => earlier)]);
  const unread: string[] = [];
  const planned = changes.map(({ path, before, after, earlier = [] }): Change => {
    if (!isRegular(before)) return { path, before, after };
    const oid = [before.oid, ...earlier].find((one) => present.has(one));
    if (!oid) unread.push(path);
    return { path, before: oid ? { ...before, oid } : undefined, after };
  });
  return { planned, unread };
}
