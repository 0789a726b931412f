import { type Change, sameEntry } from '../git/trees.js';
import { archive } from '../land/archive.js';
import { newParcel, withoutStateChanges } from '../land/parcel.js';
import { newManifest, type Place } from '../land/rescue.js';
import { messageOf } from '../messages/problem.js';
import type { Run, Sealed } from './journal.js';
import type { Leftover } from './leftovers.js';

export interface AsidePart extends Partial<Omit<Leftover, 'changes'>> {
  id: string;
  paths: string[];
}

export interface Aside {
  parts: AsidePart[];
  place?: Place;
  error?: string;
}

/** Keeps what did not land and holds no secret, for a person to apply or discard. */
export async function setAside({ inputs, site, journal }: Run, sealed: Sealed): Promise<Aside | undefined> {
  const withheld = sealed.withheld.filter(({ goesNowhere }) => !goesNowhere);
  const secret = new Set(sealed.withheld.flatMap(({ goesNowhere, change }) => (goesNowhere ? change.path : [])));
  const unlanded = { changes: [...sealed.unfinished, ...withheld.map(({ change }) => change)], isFailure: true };
  const { job } = sealed.own;
  // Another branch of the job's holds the commits that it was made from, too.
  const versions = new Map(unlanded.changes.map((change) => [change.path, change]));
  const isNew = ({ path, after }: Change) => !versions.has(path) || !sameEntry(versions.get(path)?.after, after);
  const leftovers = sealed.leftovers.map((leftover) => ({ ...leftover, changes: leftover.changes.filter(isNew) }));
  const pieces = [unlanded, ...leftovers]
    .map(({ changes, ...about }) => ({
      about,
      step: withoutStateChanges({
        message: `Apply what ${job} set aside`,
        changes: changes.filter(({ path }) => !secret.has(path)),
      }),
    }))
    .filter(({ step }) => step.changes.length > 0)
    .map((piece, index) => ({ ...piece, id: `${journal.id}-aside${index > 0 ? `-${index + 1}` : ''}` }));
  if (pieces.length === 0) return undefined;

  const parts = pieces.map(
    ({ id, about, step }): AsidePart => ({ ...about, id, paths: step.changes.map(({ path }) => path) }),
  );
  if (inputs['dry-run'] || site.isPullRequest) return { parts };
  const reasons = [
    ...withheld.map(({ reason }) => reason),
    ...parts.flatMap(({ from }) => (from ? `left in ${from}` : [])),
  ];
  const why = journal.failure ? 'the job failed' : [...new Set(reasons)].join(', ');
  const parcels = pieces.map(({ id, step }) => newParcel(id, job, [step]));
  try {
    const { place, uploadError } = await archive(site, { ...newManifest(site, parcels, []), setAside: why });
    return { parts, place, error: uploadError };
  } catch (error) {
    return { parts, error: messageOf(error) };
  }
}
