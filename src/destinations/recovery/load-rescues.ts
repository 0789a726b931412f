import { join } from 'node:path';
import { blobSizes } from '../../git/blobs.js';
import type { Repository } from '../../git/repository.js';
import { type Api, isGone } from '../../github/api.js';
import { type Artifact, downloadArtifact } from '../../github/artifacts.js';
import { readRun } from '../../github/workflows.js';
import { runsUnreviewedCode } from '../../system/environment.js';
import { idsOf, messageOf, shortened } from '../../system/messages/index.js';
import { withScratchFolder } from '../../system/process/scratch.js';
import { readRescueBranch } from '../delivery/rescue-branch.js';
import type { Target } from '../destination.js';
import { type ArchiveLimits, UNTRUSTED } from '../rescues/archive-limits.js';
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
import { hadUntrustedJob } from '../results/trust.js';
import { branchesGivenUp, inheritedPart, isFromSameBase, readReceiptsElsewhere } from '../switching/moved-rescues.js';
import { isOurs } from './permitted.js';

const MAY_BE_FORGED = 'its run had a job that is not trusted, so land it only if an alert has named it';

/**
 * Reads every rescue, except artifacts that have a receipt, were replaced, or come from a pull request's run. Those of
 * a run that had an untrusted job are read only `byHand`, for a person to choose from.
 */
export async function loadRescues(
  target: Target,
  found: RescueLocations,
  { byHand = false } = {},
): Promise<LoadedRescues> {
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
  const unpack = async (file: string, limits?: ArchiveLimits) =>
    (await import('../rescues/read-archive.js')).readArchive(repo, file, limits);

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
        const trust = await download(target, artifact, file, byHand);
        const read = async () =>
          trust === 'trusted' ? unpack(file) : distrusted(await unpack(file, UNTRUSTED), artifact);
        if (trust) await load(location, read, artifact.unknownFamily);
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
  const { rescues, unreadable } = await loadRescues(target, { ...found, branches: [], artifacts }, { byHand: true });
  return found.hasListedArtifacts && unreadable.length === 0 ? idsOf(changeSetsIn(rescues)) : undefined;
}

async function assertComplete(repo: Repository, manifest: Manifest): Promise<void> {
  const versions = versionsOf(manifest);
  const present = await blobSizes(repo, [...versions.keys()]);
  for (const [blob, path] of versions) if (!present.has(blob)) throw new Error(`a version of ${path} is missing`);
}

/** Says how far the artifact can be trusted, unless it is not to be read at all. */
async function download(target: Target, artifact: Artifact, file: string, byHand: boolean) {
  const api = target.workflowApi as Api;
  try {
    const run = await readRun(api, artifact.runId);
    if (runsUnreviewedCode(run.event)) return undefined;
    const isTrusted = !(await hadUntrustedJob(target, run));
    if (!isTrusted && (!byHand || artifact.bytes > UNTRUSTED.unpackedBytes)) return undefined;
    await downloadArtifact(api, artifact, file);
    return isTrusted ? 'trusted' : 'untrusted';
  } catch (error) {
    if (isGone(error)) return undefined;
    throw artifactOutage(error);
  }
}

/** An alert names an archive by an id that its run made up. A later run's archive must not answer to that id. */
function distrusted(manifest: Manifest, { runId }: Artifact): Manifest {
  if (manifest.changeSets.some(({ id }) => !id.startsWith(`${runId}-`))) throw new Error("it has another run's id");
  const setAside = `${manifest.setAside ? `${shortened(manifest.setAside, 200)}; ` : ''}${MAY_BE_FORGED}`;
  const changeSets = manifest.changeSets.map((one) => ({ ...one, tags: undefined, unanswered: [], mayBeForged: true }));
  return { ...manifest, setAside, replaces: [], changeSets };
}
