import { type ChangeSet, everyChange, netChanges, squash } from '../commits/change-set.js';
import { type Change, pathsOf } from '../git/trees.js';
import type { Target } from '../target/target.js';
import { type Delivery, type DeliveryFailure, withPushFailure } from './delivery.js';
import { changeSetsIn, mapChangeSets, type Rescue } from './rescue.js';

/** Withholds the files that the last failure names, so that the rest can land. Undefined if that changes nothing. */
export function withoutRefusedFiles({ identity }: Target, delivery: Delivery): Delivery | undefined {
  const failure = delivery.failures.at(-1) as DeliveryFailure;
  const { kind, what, remedy } = failure;
  const carried = holdRefusedFiles(delivery.carried, failure);
  const paths = new Set(refusedIn(delivery.own, failure));
  if (paths.size === 0) return carried && { ...delivery, carried };

  const { commits } = delivery.own;
  // A file that the job committed and deleted again is cured by squashing, and nothing is withheld.
  const refused = netChanges(commits).filter(({ path }) => paths.has(path));
  const withheld = refused.map((change) => ({ change, goesNowhere: kind === 'secret', reason: kind, what, remedy }));
  const tags = withheld.length > 0 ? undefined : delivery.own.tags;
  const own = { ...delivery.own, commits: squash(commits, paths), tags };
  return {
    ...delivery,
    own: withheld.length > 0 && delivery.withheld.length === 0 ? withPushFailure(identity, own, kind) : own,
    carried: carried ?? delivery.carried,
    withheld: [...delivery.withheld, ...withheld],
  };
}

/** Marks them as held in earlier runs' change sets, which stay where they are. Undefined if that changes nothing. */
export function holdRefusedFiles(rescues: readonly Rescue[], failure: DeliveryFailure): Rescue[] | undefined {
  const newlyRefused = (changeSet: ChangeSet) =>
    refusedIn(changeSet, failure).filter((path) => changeSet.recovered?.held[path] !== failure.what);
  if (changeSetsIn(rescues).flatMap(newlyRefused).length === 0) return undefined;
  return mapChangeSets(rescues, (changeSet) => {
    const added = newlyRefused(changeSet).map((path) => [path, failure.what]);
    const held = { ...changeSet.recovered?.held, ...Object.fromEntries(added) };
    return added.length > 0 ? { ...changeSet, recovered: { held, refused: true } } : changeSet;
  });
}

function refusedIn(changeSet: ChangeSet, { kind, files = [] }: DeliveryFailure): string[] {
  // The remote names one workflow file at a time, and on a rescue branch a file also goes by its blob id.
  const isNamed = ({ path, before, after }: Change): boolean =>
    kind === 'workflow-file'
      ? path.startsWith('.github/workflows/')
      : files.some((file) => file === path || [before, after].some((entry) => entry && file.includes(entry.oid)));
  return pathsOf(everyChange([changeSet]).filter(isNamed));
}
