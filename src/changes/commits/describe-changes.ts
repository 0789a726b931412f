import { blobSizes, readBlobs } from '../../git/blobs.js';
import type { Repository } from '../../git/repository.js';
import { blobsIn, type Change, type Entry, isRegular } from '../../git/trees.js';
import { count, log, messageOf } from '../../system/messages/index.js';
import { countRows, isMergeable, type RowCounts } from '../../tables/merge/index.js';
import { counter } from '../../tables/table-limits.js';
import { isLfsPointer } from '../../tables/text.js';

const MOST_FILES = 20;

// These limits cover both versions of all files together, and keep describing under a tenth of a run's time.
export const MAX_COUNTED_BYTES = 2 * 2 ** 20;
export const MAX_COUNTED_ROWS = 15_000;

export interface DescribedFile {
  path: string;
  /** For example `2 added, 1 changed`. It holds only counts, and never any of the file's data. */
  change: string;
}

type SizeOf = (entry?: Entry) => number;

/** Describes only the first `MOST_FILES` changes. */
export async function describeChanges(repo: Repository, all: readonly Change[]): Promise<DescribedFile[]> {
  const changes = all.slice(0, MOST_FILES);
  const rewritten = changes.filter(({ before, after }) => isRegular(after) && before?.oid !== after.oid);
  try {
    const sizes = await blobSizes(repo, blobsIn(rewritten));
    const sizeOf: SizeOf = (entry) => sizes.get(entry?.oid ?? '') ?? 0;
    const byContent = await describeContents(repo, withinLimit(rewritten, sizeOf));
    const plainly = (change: Change) => (rewritten.includes(change) ? inBytes(change, sizeOf) : inOneWord(change));
    return changes.map((change) => ({ path: change.path, change: byContent.get(change) ?? plainly(change) }));
  } catch (error) {
    // A failure to describe the changes must not keep them from landing.
    log.info(`The changes could not be described: ${messageOf(error)}`);
    return [];
  }
}

/** Takes the smallest files first, so that one large file does not use up the limit for all the others. */
function withinLimit(changes: Change[], sizeOf: SizeOf): Change[] {
  const bytesOf = ({ before, after }: Change) => sizeOf(before) + sizeOf(after);
  let room = MAX_COUNTED_BYTES;
  return changes
    .toSorted((one, other) => bytesOf(one) - bytesOf(other))
    .filter((change) => {
      room -= bytesOf(change);
      return room >= 0;
    });
}

async function describeContents(repo: Repository, changes: Change[]): Promise<Map<Change, string>> {
  const entries = changes.flatMap(({ before, after }) => [before, after]);
  const blobs = await readBlobs(
    repo,
    entries.map((entry) => (isRegular(entry) ? entry.oid : undefined)),
  );
  const rowCounter = counter('The change', MAX_COUNTED_ROWS, 'rows');
  const described = new Map<Change, string>();
  for (const change of changes) {
    const versions = blobs.splice(0, 2) as [Buffer, Buffer];
    const counts = versions.every(isMergeable) && countRows(change.path, versions, rowCounter);
    if (counts) described.set(change, inRows(counts) ?? (change.before ? 'only its order or layout changed' : 'new'));
    // The size of an LFS pointer says nothing about the size of the file.
    else if (versions.some(isLfsPointer)) described.set(change, inOneWord(change));
  }
  return described;
}

function inRows({ added, changed, removed, isText, hasOtherChanges }: RowCounts): string | undefined {
  const counts = Object.entries({ added, changed, removed }).filter(([, amount]) => amount > 0);
  const rows = counts.map(([verb, amount]) => `${isText ? count(amount, 'line') : amount} ${verb}`).join(', ');
  return hasOtherChanges ? `${rows || 'the same rows'}, and other fields changed` : rows || undefined;
}

function inBytes({ before, after }: Change, sizeOf: SizeOf): string {
  return `${before ? `from ${sizeOf(before)} to` : 'new,'} ${count(sizeOf(after), 'byte')}`;
}

function inOneWord({ before, after }: Change): string {
  return after ? (before ? 'changed' : 'new') : 'deleted';
}
