import type { Rejection } from '../git/rejection.js';
import type { Change } from '../git/trees.js';
import { dropPaths, everyChange, netChanges, type Parcel } from './parcel.js';
import type { Rescue } from './rescue.js';
import type { Withheld } from './withhold.js';

/** Takes the files that the remote named out of this run's parcel, so that the rest can land. Undefined if none is in it. */
export function withholdRefusedFiles(own: Parcel, rejection: Rejection): Withheld[] | undefined {
  const paths = new Set(refusedIn(own, rejection));
  if (paths.size === 0) return undefined;
  // A file that the job committed and deleted again is cured by squashing, and nothing is withheld.
  const remaining = netChanges(own.steps).filter(({ path }) => paths.has(path));
  dropPaths(own, paths);
  const { kind, what, remedy } = rejection;
  return remaining.map((change) => ({ change, goesNowhere: kind === 'secret', reason: kind, what, remedy }));
}

/** Marks them as held in earlier runs' parcels, which stay where they are. False if that changes nothing. */
export function holdRefusedFiles(rescues: Rescue[], rejection: Rejection): boolean {
  let isNews = false;
  for (const parcel of rescues.flatMap(({ parcels }) => parcels)) {
    const held = parcel.recovered?.held ?? {};
    const paths = refusedIn(parcel, rejection).filter((path) => held[path] !== rejection.what);
    if (paths.length === 0) continue;
    parcel.recovered = {
      held: { ...held, ...Object.fromEntries(paths.map((path) => [path, rejection.what])) },
      refused: true,
    };
    isNews = true;
  }
  return isNews;
}

function refusedIn(parcel: Parcel, { kind, files }: Rejection): string[] {
  // The remote names one workflow file at a time, and on a rescue branch a file also goes by its blob id.
  const isNamed = ({ path, before, after }: Change): boolean =>
    kind === 'workflow-file'
      ? path.startsWith('.github/workflows/')
      : files.some((file) => file === path || [before, after].some((entry) => entry && file.includes(entry.oid)));
  return everyChange([parcel]).flatMap((change) => (isNamed(change) ? change.path : []));
}
