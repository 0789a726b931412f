import { type ChangeSet, everyChange, newChangeSet } from '../changes/commits/change-set.js';
import type { Leftover } from '../changes/leftovers.js';
import { unsavedPaths } from '../changes/withhold.js';
import { readJobMessages } from '../config/session.js';
import { archive } from '../destinations/rescues/archive.js';
import { newManifest } from '../destinations/rescues/manifest.js';
import { listFiles } from '../git/tree-objects.js';
import { type Change, matchPaths, pathsOf, sameEntry } from '../git/trees.js';
import { isOpenToAll } from '../git/visibility.js';
import { isRecordPath } from '../records/files.js';
import { idsOf, messageOf } from '../system/messages/index.js';
import { rowFormatOf } from '../tables/row-format.js';
import { type Aside, type AsidePart, type Captured, type Delivered, failureOf } from './phases.js';
import type { Run } from './request.js';

/** The changes that did not land and hold no secret, in pieces that can be applied one by one. */
export async function unlandedWork(run: Run, { delivery, found, job: ended }: Captured | Delivered) {
  const { checkpoint } = run;
  const { unfinished, leftovers } = found;
  const withheld = delivery.withheld.filter(({ goesNowhere }) => !goesNowhere);
  const secret = new Set(unsavedPaths(delivery.withheld.filter(({ change }) => change.after)));
  const isFailure = withheld.length > 0 || failureOf(ended) !== undefined;
  const unlanded = { changes: [...unfinished, ...withheld.map(({ change }) => change)], isFailure };
  // A branch that the job created also has the commits that it started from. Those changes need not be saved twice.
  const versions = new Map(unlanded.changes.map((change) => [change.path, change]));
  const isNew = ({ path, after }: Change) => !versions.has(path) || !sameEntry(versions.get(path)?.after, after);
  const isKept = ({ path }: Change) => !secret.has(path) && !isRecordPath(path);
  const unsaved = await tooPrivateToSave(run, leftovers);
  const pieces = [
    unlanded,
    ...leftovers
      .filter((leftover) => !unsaved.includes(leftover))
      .map((leftover) => ({ ...leftover, changes: leftover.changes.filter(isNew) })),
  ]
    .map((piece) => ({ ...piece, changes: piece.changes.filter(isKept) }))
    .filter(({ changes }) => changes.length > 0)
    .map((piece, index) => ({ ...piece, id: `${checkpoint.id}-aside${index > 0 ? `-${index + 1}` : ''}` }));
  return { pieces, unsaved, withheld };
}

/** Archives what did not land, for a person to apply or discard. */
export async function setAside(run: Run, delivered: Delivered): Promise<Aside | undefined> {
  const { target } = run;
  const { branch, does } = target.destination;
  const { job: ended, delivery } = delivered;
  const { job } = delivery.own;
  const { pieces, unsaved, withheld } = await unlandedWork(run, delivered);
  if (pieces.length === 0) return unsaved.length > 0 ? { parts: [], unsaved } : undefined;

  const parts: AsidePart[] = pieces.map(({ changes, ...about }) => ({ ...about, paths: pathsOf(changes) }));
  if (!does.rescues) return { parts, unsaved };
  const leftIn = parts.flatMap(({ from }) => (from ? `left in ${from}` : []));
  const reasons = [...withheld.map(({ reason }) => reason), ...leftIn];
  const unfinishedJob = ended.failure?.until ? 'the job met a quota' : 'the job failed';
  const failed = ended.validation?.isValid === false ? 'it did not pass `validate`' : unfinishedJob;
  const why = ended.failure ? failed : [...new Set(reasons)].join(', ');
  const message = `Apply what ${job} set aside`;
  try {
    const changeSets: ChangeSet[] = [];
    for (const { id, changes } of pieces) {
      const generated = await matchPaths(target.repo, pathsOf(changes), run.inputs.generated);
      changeSets.push({
        ...newChangeSet(id, job, [{ message, changes }]),
        generated: [...generated],
        unread: ended.applied?.unread,
      });
    }
    const { location, uploadError } = await archive(target, branch, {
      ...newManifest(target, branch.name, changeSets),
      setAside: why,
    });
    // The line that lands these files may be what begins the branch.
    await target.destination.noteBase?.().catch(() => {});
    const contested = await mayConflict(run, delivered, changeSets).catch(() => new Set(idsOf(parts)));
    const generated = new Set(changeSets.flatMap((changeSet) => changeSet.generated));
    const judged = parts.map((part) => {
      const mayBeOwed = part.isFailure || !part.from;
      const isOwed = mayBeOwed && isIrreplaceable(run, delivered, part.paths, generated);
      return { ...part, isFailure: part.isFailure || isOwed, isOwed, mayConflict: isOwed || contested.has(part.id) };
    });
    return { parts: judged, unsaved, location, error: uploadError };
  } catch (error) {
    return { parts, unsaved, error: messageOf(error) };
  }
}

/** Whether no later run will write one of these files of a failed job again. */
function isIrreplaceable(run: Run, { job }: Delivered, paths: string[], generated: Set<string>): boolean {
  if (job.validation?.refusal) return true;
  const writtenOnce = new Set(readJobMessages(run.folder).flatMap((message) => message.writtenOnce ?? []));
  // After a crash, even the rows that a failed job added are set aside. A generated file has no added rows.
  const hasRows = (path: string) => run.checkpoint.crash && rowFormatOf(path) && !generated.has(path);
  return paths.some((path) => writtenOnce.has(path) || hasRows(path));
}

/** The ids of the change sets with a file that differs on the branch, or that other waiting work may change first. */
async function mayConflict(
  { target: { repo, destination } }: Run,
  { start, delivery, unsettled }: Delivered,
  changeSets: ChangeSet[],
): Promise<Set<string>> {
  const isOtherWorkWaiting = Boolean(unsettled || delivery.failures.length || start.recovery?.outstanding.length);
  const files = await listFiles(repo, destination.branch.tip, pathsOf(everyChange(changeSets)));
  const isContested = (changeSet: ChangeSet) =>
    everyChange([changeSet]).some(
      ({ path, before }) =>
        !changeSet.generated.includes(path) && (isOtherWorkWaiting || !sameEntry(before, files.get(path))),
    );
  return new Set(idsOf(changeSets.filter(isContested)));
}

/** Anyone can download a public repository's artifacts, so files from a private repository must stay out of them. */
async function tooPrivateToSave({ context }: Run, leftovers: Leftover[]): Promise<Leftover[]> {
  if (context.isPrivate !== false || !context.hasArtifactService) return [];
  const isPrivate = await Promise.all(
    leftovers.map(async ({ origin, changes }) => origin && changes.length > 0 && !(await isOpenToAll(origin))),
  );
  return leftovers.filter((_, index) => isPrivate[index]);
}
