import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Api, isForbidden, statusOf } from '../github/api.js';
import { type Artifact, downloadArtifact, isFromPullRequest, listArtifacts } from '../github/artifacts.js';
import { log } from '../messages/log.js';
import { messageOf, Problem } from '../messages/problem.js';
import { withScratchFolder } from '../process/scratch.js';
import { Receipts } from '../state/receipts.js';
import { Store } from '../state/store.js';
import { artifactFamily, localArchives, type Shelf } from './archive.js';
import { assertComplete, type Manifest, nameOf, type Place, type Rescue } from './rescue.js';
import { deleteRescueBranch, fetchRescueBranches, readRescueBranch } from './rescue-branch.js';
import type { Site } from './site.js';

export interface Sighting {
  branches: Extract<Place, { kind: 'branch' }>[];
  artifacts: Artifact[];
  files: string[];
}

export interface Survey {
  /** Those for this branch, oldest first. */
  rescues: Rescue[];
  unreadable: { place: Place; why: string }[];
}

/** Lists where rescues are. It does not need the branch's tip, so it can run beside a fetch or a push. */
export async function lookForRescues(site: Site, shelves: Shelf[] = ['rescue']): Promise<Sighting> {
  const [branches, ...artifacts] = await Promise.all([
    fetchRescueBranches(site),
    ...shelves.map((shelf) => findArtifacts(site, shelf)),
  ]);
  return { branches, artifacts: artifacts.flat(), files: shelves.flatMap((shelf) => localArchives(site.repo, shelf)) };
}

async function findArtifacts(site: Site, shelf: Shelf): Promise<Artifact[]> {
  try {
    return site.api ? await listArtifacts(site.api, artifactFamily(site, shelf)) : [];
  } catch (error) {
    if (!isForbidden(error)) throw apiOutage(error);
    log.warn('The token may not list artifacts, so archived results are not recovered. Grant `actions: read`.');
    return [];
  }
}

/** Reads each rescue, but for artifacts that are receipted, replaced, or from a pull request's run. */
export async function openRescues(site: Site, { branches, artifacts, files }: Sighting): Promise<Survey> {
  const survey: Survey = { rescues: [], unreadable: [] };
  const open = async (place: Place, read: () => Promise<Manifest>): Promise<void> => {
    try {
      const manifest = await read();
      if (manifest.branch !== (site.rescuedFrom ?? site.branch.name)) return;
      await assertComplete(site, manifest);
      survey.rescues.push({ ...manifest, place });
    } catch (error) {
      survey.unreadable.push({ place, why: messageOf(error) });
    }
  };
  const unpack = async (file: string) => (await import('./read-archive.js')).readArchive(site.repo, file);

  for (const place of branches) await open(place, () => readRescueBranch(site, place));
  for (const file of files) await open({ kind: 'local', file }, () => unpack(file));
  if (site.api && artifacts.length > 0) {
    const { api } = site;
    const receipts = await Receipts.read(await Store.at(site.repo, site.branch.tip));
    for (const artifact of artifacts) {
      const place: Place = { kind: 'artifact', id: artifact.id };
      const name = nameOf(place);
      if (receipts.isSettled(name) || survey.rescues.some(({ replaces }) => replaces.includes(name))) continue;
      await withScratchFolder(async (folder) => {
        const file = join(folder, 'archive.tar.gz');
        if (await downloadTrusted(api, artifact, file)) await open(place, () => unpack(file));
      });
    }
  }
  const timeOf = ({ parcels }: Rescue) => Date.parse(parcels[0]?.createdAt ?? '');
  survey.rescues.sort((one, other) => timeOf(one) - timeOf(other));
  return survey;
}

async function downloadTrusted(api: Api, artifact: Artifact, file: string): Promise<boolean> {
  try {
    if (await isFromPullRequest(api, artifact)) return false;
    await downloadArtifact(api, artifact, file);
    return true;
  } catch (error) {
    const isGone = statusOf(error) === 404 || statusOf(error) === 410;
    if (isGone) return false;
    throw apiOutage(error);
  }
}

function apiOutage(error: unknown): Problem {
  return new Problem(
    `Could not look for archived results (${messageOf(error)}).`,
    'Running without them could repeat their work. This usually clears by the next run.',
  );
}

/** For rescues with nothing left in them. One that cannot be removed is harmless, and the next run tries again. */
export async function removeRescues(site: Site, places: Place[]): Promise<void> {
  for (const place of places) {
    if (place.kind === 'local') rmSync(place.file, { force: true });
    if (place.kind !== 'branch') continue;
    const rejection = await deleteRescueBranch(site, place);
    if (rejection && rejection.kind !== 'race') log.warn(`Could not delete ${place.name}. ${rejection.what}`);
  }
}
