import { archive } from '../land/archive.js';
import { newManifest, type Place } from '../land/rescue.js';
import { messageOf } from '../messages/problem.js';
import type { Run, Sealed } from './journal.js';

export interface Aside {
  id: string;
  paths: string[];
  place?: Place;
  error?: string;
}

/** Keeps what did not land and holds no secret, for a person to apply or discard. */
export async function setAside({ inputs, site, journal }: Run, sealed: Sealed): Promise<Aside | undefined> {
  const withheld = sealed.withheld.filter(({ goesNowhere }) => !goesNowhere);
  const secret = new Set(sealed.withheld.flatMap(({ goesNowhere, change }) => (goesNowhere ? change.path : [])));
  const unfinished = sealed.unfinished.filter(({ path }) => !secret.has(path));
  const changes = [...unfinished, ...withheld.map(({ change }) => change)];
  if (changes.length === 0) return undefined;

  const { job, createdAt } = sealed.own;
  const aside = { id: `${journal.id}-aside`, paths: changes.map(({ path }) => path) };
  if (inputs['dry-run']) return aside;
  const steps = [{ message: `Apply what ${job} set aside`, changes }];
  const parcel = { id: aside.id, job, createdAt, steps, records: {}, generated: [], unanswered: [] };
  const why = journal.failure ? 'the job failed' : [...new Set(withheld.map(({ reason }) => reason))].join(', ');
  try {
    const { place, uploadError } = await archive(site, { ...newManifest(site, [parcel], []), setAside: why });
    return { ...aside, place, error: uploadError };
  } catch (error) {
    return { ...aside, error: messageOf(error) };
  }
}
