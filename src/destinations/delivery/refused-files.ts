import { type ChangeSet, everyChange, netChanges, squash } from '../../changes/commits/change-set.js';
import type { RunIdentity } from '../../config/run-identity.js';
import { type Change, pathsOf } from '../../git/trees.js';
import type { ProblemDetails } from '../../system/messages/index.js';
import { changeSetsIn, mapChangeSets, type Rescue } from '../rescues/rescue.js';
import { type Delivery, withPushFailure } from './delivery.js';

/** Withholds the files that the remote refused, so that the rest can land. Undefined if no file is affected. */
export function withoutRefusedFiles(identity: RunIdentity, delivery: Delivery): Delivery | undefined {
  const failure = delivery.failures.at(-1) as ProblemDetails;
  const { kind = '', what, remedy } = failure;
  const earlierRescues = holdRefusedFiles(delivery.earlierRescues, failure);
  const paths = new Set(refusedIn(delivery.own, failure));
  if (paths.size === 0) return earlierRescues && { ...delivery, earlierRescues };

  const { commits } = delivery.own;
  // If the job committed a refused file and then deleted it, squashing removes it and nothing need be withheld.
  const refused = netChanges(commits).filter(({ path }) => paths.has(path));
  const withheld = refused.map((change) => ({ change, goesNowhere: kind === 'secret', reason: kind, what, remedy }));
  const tags = withheld.length > 0 ? undefined : delivery.own.tags;
  const records = { ...delivery.own.records, ...(withheld.length > 0 && delivery.timesIfWithheld) };
  const own = { ...delivery.own, commits: squash(commits, paths), tags, records };
  return {
    ...delivery,
    own: withheld.length > 0 && delivery.withheld.length === 0 ? withPushFailure(identity, own, kind) : own,
    earlierRescues: earlierRescues ?? delivery.earlierRescues,
    withheld: [...delivery.withheld, ...withheld],
  };
}

/** Marks refused files as held in earlier runs' rescues, which stay in place. Undefined if none is newly held. */
export function holdRefusedFiles(rescues: readonly Rescue[], failure: ProblemDetails): Rescue[] | undefined {
  const newlyRefused = (changeSet: ChangeSet) =>
    refusedIn(changeSet, failure).filter((path) => changeSet.recovered?.held[path] !== failure.what);
  if (changeSetsIn(rescues).flatMap(newlyRefused).length === 0) return undefined;
  return mapChangeSets(rescues, (changeSet) => {
    const added = newlyRefused(changeSet).map((path) => [path, failure.what]);
    const held = { ...changeSet.recovered?.held, ...Object.fromEntries(added) };
    return added.length > 0 ? { ...changeSet, recovered: { held, refused: true } } : changeSet;
  });
}

function refusedIn(changeSet: ChangeSet, { kind, files = [] }: ProblemDetails): string[] {
  // GitHub names only one workflow file per refusal. On a rescue branch, a file's path may contain its blob id.
  const isNamed = ({ path, before, after }: Change): boolean =>
    kind === 'workflow-file'
      ? path.startsWith('.github/workflows/')
      : files.some((file) => file === path || [before, after].some((entry) => entry && file.includes(entry.oid)));
  return pathsOf(everyChange([changeSet]).filter(isNamed));
}
