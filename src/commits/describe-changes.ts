import { blobSizes, readBlobs } from '../git/blobs.js';
import type { Repository } from '../git/repository.js';
import { blobsIn, type Change, type Entry, isRegular } from '../git/trees.js';
import { countRows, isLfsPointer, isMergeable, type RowCounts } from '../merge/index.js';
import { count, log, messageOf } from '../messages/index.js';

const MOST_FILES = 20;

/** For all the files together, in both versions. It is what keeps describing under a tenth of a run. */
export const MAX_COUNTED_BYTES = 2 * 2 ** 20;

export interface DescribedFile {
  path: string;
  /** Such as `2 added, 1 changed`. It has numbers, and nothing of the data. */
  change: string;
}

/** Of the first few files. */
export async function describeChanges(repo: Repository, changes: readonly Change[]): Promise<DescribedFile[]> {
  try {
    return await describeEach(repo, changes.slice(0, MOST_FILES));
  } catch (error) {
    // The work matters more than its description.
    log.info(`The changes could not be described: ${messageOf(error)}`);
    return [];
  }
}

async function describeEach(repo: Repository, changes: Change[]): Promise<DescribedFile[]> {
  const rewritten = changes.filter(({ before, after }) => isRegular(after) && before?.oid !== after.oid);
  const sizes = await blobSizes(repo, blobsIn(rewritten));
  const sizeOf = (entry?: Entry) => sizes.get(entry?.oid ?? '') ?? 0;
  const read = withinLimit(rewritten, ({ before, after }) => sizeOf(before) + sizeOf(after));
  const blobs = await readBlobs(
    repo,
    read.flatMap(({ before, after }) => [isRegular(before) ? before.oid : undefined, after?.oid]),
  );

  const describe = (change: Change): string => {
    const { path, before, after } = change;
    if (!after) return 'deleted';
    if (!rewritten.includes(change)) return before ? 'changed' : 'new';
    const place = 2 * read.indexOf(change);
    const versions = place < 0 ? undefined : ([blobs[place], blobs[place + 1]] as [Buffer, Buffer]);
    if (versions?.some(isLfsPointer)) return before ? 'changed' : 'new';
    if (versions?.every(isMergeable)) return inRows(countRows(path, versions), !before);
    return before
      ? `from ${sizeOf(before)} to ${count(sizeOf(after), 'byte')}`
      : `new, ${count(sizeOf(after), 'byte')}`;
  };
  return changes.map((change) => ({ path: change.path, change: describe(change) }));
}

/** The smallest first, so that one large file does not cost the others their rows. */
function withinLimit(changes: Change[], sizeOf: (change: Change) => number): Change[] {
  let room = MAX_COUNTED_BYTES;
  return changes
    .toSorted((one, other) => sizeOf(one) - sizeOf(other))
    .filter((change) => {
      room -= sizeOf(change);
      return room >= 0;
    });
}

function inRows({ added, changed, removed, isText, hasOtherChanges }: RowCounts, isNew: boolean): string {
  const counts = Object.entries({ added, changed, removed }).filter(([, amount]) => amount > 0);
  const rows = counts.map(([verb, amount]) => `${isText ? count(amount, 'line') : amount} ${verb}`).join(', ');
  if (hasOtherChanges) return rows ? `${rows}, and other fields changed` : 'the same rows, and other fields changed';
  return rows || (isNew ? 'new' : 'only its order or layout changed');
}
