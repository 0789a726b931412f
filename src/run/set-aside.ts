import type { Leftover } from '../changes/leftovers.js';
import { unsavedPaths } from '../changes/withhold.js';
import { newChangeSet } from '../commits/change-set.js';
import { readJobMessages } from '../config/session.js';
import { archive } from '../delivery/archive.js';
import { newManifest } from '../delivery/manifest.js';
import { type Change, pathsOf, sameEntry } from '../git/trees.js';
import { isOpenToAll } from '../git/visibility.js';
import { isStatePath } from '../records/records.js';
import { messageOf } from '../system/messages/index.js';
import type { AsidePart } from './checkpoint.js';
import { capturedBy, type Progress, type Run } from './step.js';

/** Keeps what did not land and holds no secret, for a person to apply or discard. */
export async function setAside(run: Run): Promise<Progress | undefined> {
  const { inputs, target, checkpoint } = run;
  if (checkpoint.aside) return;
  const { delivery, unfinished, leftovers } = capturedBy(run);
  const { job } = delivery.own;
  const withheld = delivery.withheld.filter(({ goesNowhere }) => !goesNowhere);
  const secret = new Set(unsavedPaths(delivery.withheld));
  const unlanded = { changes: [...unfinished, ...withheld.map(({ change }) => change)], isFailure: true };
  // Another branch of the job's holds the commits that it was made from, too.
  const versions = new Map(unlanded.changes.map((change) => [change.path, change]));
  const isNew = ({ path, after }: Change) => !versions.has(path) || !sameEntry(versions.get(path)?.after, after);
  const isKept = ({ path }: Change) => !secret.has(path) && !isStatePath(path);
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
  if (pieces.length === 0) return unsaved.length > 0 ? { aside: { parts: [], unsaved } } : undefined;

  const writtenOnce = new Set(readJobMessages(run.folder).flatMap((message) => message.writtenOnce ?? []));
  const parts: AsidePart[] = pieces.map(({ changes, ...about }) => ({
    ...about,
    paths: pathsOf(changes),
    isOwed: about.isFailure && (Boolean(checkpoint.refusal) || changes.some(({ path }) => writtenOnce.has(path))),
  }));
  if (inputs['dry-run'] || target.isPullRequest) return { aside: { parts, unsaved } };
  const leftIn = parts.flatMap(({ from }) => (from ? `left in ${from}` : []));
  const reasons = [...withheld.map(({ reason }) => reason), ...leftIn];
  const failed = checkpoint.isValid === false ? 'it did not pass `validate`' : 'the job failed';
  const why = checkpoint.failure ? failed : [...new Set(reasons)].join(', ');
  const message = `Apply what ${job} set aside`;
  const changeSets = pieces.map(({ id, changes }) => newChangeSet(id, job, [{ message, changes }]));
  try {
    const { location, uploadError } = await archive(target, { ...newManifest(target, changeSets), setAside: why });
    return { aside: { parts, unsaved, location, error: uploadError } };
  } catch (error) {
    return { aside: { parts, unsaved, error: messageOf(error) } };
  }
}

/** Anyone can download the artifacts of a public repository. */
async function tooPrivateToSave({ context }: Run, leftovers: Leftover[]): Promise<Leftover[]> {
  if (context.isPrivate !== false || !context.hasArtifactService) return [];
  const isPrivate = await Promise.all(
    leftovers.map(async ({ origin, changes }) => origin && changes.length > 0 && !(await isOpenToAll(origin))),
  );
  return leftovers.filter((_, index) => isPrivate[index]);
}
