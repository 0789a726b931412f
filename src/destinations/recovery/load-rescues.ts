import { join } from 'node:path';
import { blobSizes } from '../../git/blobs.js';
import type { Repository } from '../../git/repository.js';
import { type Api, isGone } from '../../github/api.js';
import { type Artifact, downloadArtifact, isFromUnreviewedCode } from '../../github/artifacts.js';
import { idsOf, messageOf } from '../../system/messages/index.js';
import { withScratchFolder } from '../../system/process/scratch.js';
import { readRescueBranch } from '../delivery/rescue-branch.js';
import type { Target } from '../destination.js';
import {
  artifactOutage,
  findRescues,
  isNamedFor,
  nameOf,
  type RescueLocation,
  type RescueLocations,
} from '../rescues/locations.js';
import { type Manifest, versionsOf } from '../rescues/manifest.js';
import type { LoadedRescues } from '../rescues/outstanding.js';
import { changeSetsIn, type Rescue } from '../rescues/rescue.js';
import { branchesGivenUp, inheritedPart, isFromSameBase, readReceiptsElsewhere } from '../switching/moved-rescues.js';
import { isOurs } from './permitted.js';

/** Reads every rescue, except artifacts that have a receipt, were replaced, or come from a pull request's run. */
export async function loadRescues(target: Target, found: RescueLocations): Promise<LoadedRescues> {
  const { repo, workflowApi } = target;
  const { rescues, unreadable }: LoadedRescues = { rescues: [], unreadable: [] };
  const load = async (location: RescueLocation, read: () => Promise<Manifest>, unknownFamily?: string) => {
    try {
      const manifest = await read();
      if (manifest.branch !== found.forBranch && !(await isFromSameBase(target, manifest))) return;
      if (unknownFamily && !isNamedFor(unknownFamily, manifest.repository, manifest.branch)) return;
      await assertComplete(repo, manifest);
      rescues.push({ ...manifest, location });
    } catch (error) {
      if (!unknownFamily) unreadable.push({ location, obstacle: `it cannot be read: ${messageOf(error)}` });
    }
  };
  const unpack = async (file: string) => (await import('../rescues/read-archive.js')).readArchive(repo, file);

  const known = found.artifacts.length > 0 ? await target.records.receipts() : undefined;
  const hasUnsettled = found.artifacts.some(({ id }) => !known?.isSettled(nameOf({ kind: 'artifact', id })));
  if (hasUnsettled || found.branches.length + found.files.length > 0) await readReceiptsElsewhere(target);
  for (const branch of found.branches) await load(branch, () => readRescueBranch(target, branch));
  for (const file of found.files) await load({ kind: 'local', file }, () => unpack(file));
  if (workflowApi && found.artifacts.length > 0) {
    const receipts = await target.records.receipts();
    for (const artifact of found.artifacts) {
      const location: RescueLocation = { kind: 'artifact', id: artifact.id };
      const name = nameOf(location);
      if (receipts.isSettled(name) || rescues.some(({ replaces }) => replaces.includes(name))) continue;
      await withScratchFolder(async (folder) => {
        const file = join(folder, 'archive.tar.gz');
        if (await downloadTrusted(workflowApi, artifact, file))
          await load(location, () => unpack(file), artifact.unknownFamily);
      });
    }
  }
  await target.own.lookUp(rescues);
  const timeOf = ({ changeSets }: Rescue) => Date.parse(changeSets[0]?.createdAt ?? '');
  return { rescues: rescues.sort((one, other) => timeOf(one) - timeOf(other)), unreadable };
}

/** The rescues that were meant for the destination, and those whose job has been sent there since. */
export async function loadOwnRescues(target: Target): Promise<LoadedRescues & { givenUp: string[] }> {
  const { rescues, unreadable } = await loadRescues(target, await target.findRescues());
  const own: Rescue[] = [];
  for (const rescue of rescues.filter((one) => isOurs(target, one))) {
    const part = rescue.branch === target.destination.branch.name ? rescue : await inheritedPart(target, rescue);
    if (part) own.push(part);
  }
  const others = rescues.filter(({ location }) => !own.some((one) => one.location === location && !one.isPart));
  return { rescues: own, unreadable, givenUp: await branchesGivenUp(target, own, others) };
}

/** The ids among these that are still set aside, if that can be told. An artifact expires, and a re-run hides it. */
export async function findSetAside(target: Target, ids: string[]): Promise<string[] | undefined> {
  const found = await findRescues(target, target.records, target.destination.branch.name, ['aside']);
  const artifacts = found.artifacts.filter(({ runId }) => ids.some((id) => id.startsWith(`${runId}-`)));
  const { rescues, unreadable } = await loadRescues(target, { ...found, branches: [], artifacts });
  return found.hasListedArtifacts && unreadable.length === 0 ? idsOf(changeSetsIn(rescues)) : undefined;
}

async function assertComplete(repo: Repository, manifest: Manifest): Promise<void> {
  const versions = versionsOf(manifest);
  const present = await blobSizes(repo, [...versions.keys()]);
  for (const [blob, path] of versions) if (!present.has(blob)) throw new Error(`a version of ${path} is missing`);
}

async function downloadTrusted(api: Api, artifact: Artifact, file: string): Promise<boolean> {
  try {
    if (await isFromUnreviewedCode(api, artifact)) return false;
    await downloadArtifact(api, artifact, file);
    return true;
  } catch (error) {
    if (isGone(error)) return false;
    throw artifactOutage(error);
  }
}
