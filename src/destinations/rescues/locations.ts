import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { mirroredRefs } from '../../git/remote.js';
import type { Repository } from '../../git/repository.js';
import { repositoryOf } from '../../git/repository-name.js';
import { isForbidden } from '../../github/api.js';
import { type Artifact, listArtifacts } from '../../github/artifacts.js';
import type { Checkout } from '../../github/checkout.js';
import { otherRepository } from '../../github/checkout.js';
import { log, messageOf, Problem } from '../../system/messages/index.js';
import { filesIn } from '../../system/process/scratch.js';

export type RescueBranch = { kind: 'branch'; name: string; sha: string };
export type RescueLocation = RescueBranch | { kind: 'artifact'; id: number } | { kind: 'local'; file: string };

/** An archive holds a rescue, or what was set aside. */
export type ArchiveKind = 'rescue' | 'aside';

/** The second serves where a branch named `holdfast` or `holdfast/rescue` makes the first impossible. */
export const RESCUE_PREFIXES = ['holdfast/rescue/', 'holdfast-rescue/'] as const;

/** Where rescues for a branch may be. None has been read yet. */
export interface RescueLocations {
  forBranch: string;
  branches: RescueBranch[];
  /** One with an `unknownFamily` may have been made under a former name of the repository, or for another branch. */
  artifacts: (Artifact & { unknownFamily?: string })[];
  files: string[];
}

/** It does not need the branch's tip, so it can run beside a fetch or a push. */
export async function findRescues(
  checkout: Checkout,
  forBranch: string,
  kinds: ArchiveKind[] = ['rescue'],
): Promise<RescueLocations> {
  const [branches, ...artifacts] = await Promise.all([
    fetchRescueBranches(checkout),
    ...kinds.map((kind) => findArtifacts(checkout, forBranch, kind)),
  ]);
  const files = kinds.flatMap((kind) => filesIn(archiveFolder(checkout.repo, kind), '.tar.gz'));
  return { forBranch, branches, artifacts: artifacts.flat(), files };
}

/** What `holdfast recover` calls it. */
export function nameOf(location: RescueLocation): string {
  if (location.kind === 'artifact') return `artifact-${location.id}`;
  return location.kind === 'branch' ? location.name : location.file;
}

/**
 * Named for what is written, so that a run never downloads what belongs to another branch or checkout. The workflow's
 * own repository goes unnamed, since it may be renamed while the artifact waits.
 */
export function artifactFamily(checkout: Checkout, branch: string, kind: ArchiveKind): string {
  return `holdfast-${kind}-${hashOf(otherRepository(checkout) ?? '', branch).slice(0, 12)}`;
}

/** The first artifacts had a shorter hash, which always took in the repository's name. */
function firstFamily(repository: string, branch: string, kind: ArchiveKind): string {
  return `holdfast-${kind}-${hashOf(repository, branch).slice(0, 8)}`;
}

export function isNamedFor(family: string, repository: string, branch: string): boolean {
  return family.endsWith(`-${hashOf(repository, branch).slice(0, 8)}`);
}

function hashOf(repository: string, branch: string): string {
  return createHash('sha256').update(`${repository.toLowerCase()}:${branch}`).digest('hex');
}

export function archiveFolder(repo: Repository, kind: ArchiveKind): string {
  return join(repo.ownDir, kind);
}

export function artifactOutage(error: unknown): Problem {
  return new Problem(
    `Could not look for archived results (${messageOf(error)}).`,
    'Running without them could repeat their work. This usually clears by the next run.',
    error,
  );
}

async function fetchRescueBranches({ repo, remote }: Checkout): Promise<RescueBranch[]> {
  const folders = RESCUE_PREFIXES.map((prefix) => `refs/heads/${prefix}`);
  const patterns = folders.map((folder) => `${folder}*`);
  // Asking first spares the usual run a fetch, and the lock that a shallow one takes.
  if (!(await remote.withRetry(() => remote.hasBranches(patterns)))) return [];
  await remote.withRetry(() => remote.fetch(patterns, repo.isShallow ? ['--depth=2'] : []));
  const refs = await mirroredRefs(repo, folders);
  return refs.map(({ ref, sha }) => ({ kind: 'branch', name: ref.slice('refs/heads/'.length), sha }));
}

async function findArtifacts(
  checkout: Checkout,
  branch: string,
  kind: ArchiveKind,
): Promise<RescueLocations['artifacts']> {
  const written = repositoryOf(checkout.repo.originUrl);
  const families = [artifactFamily(checkout, branch, kind), firstFamily(written, branch, kind)];
  const mayBeRenamed = ({ family, runBranch = '' }: Artifact) =>
    !otherRepository(checkout) &&
    new RegExp(`^holdfast-${kind}-\\w{8}$`).test(family) &&
    !isNamedFor(family, written, runBranch);
  try {
    const listed = checkout.workflowApi ? await listArtifacts(checkout.workflowApi, families) : [];
    return listed.flatMap((artifact) => {
      if (families.includes(artifact.family)) return artifact;
      return mayBeRenamed(artifact) ? { ...artifact, unknownFamily: artifact.family } : [];
    });
  } catch (error) {
    if (!isForbidden(error)) throw artifactOutage(error);
    log.warn('The token may not list artifacts, so archived results are not recovered. Grant `actions: read`.');
    return [];
  }
}
