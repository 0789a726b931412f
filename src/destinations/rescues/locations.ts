import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { mirroredRefs } from '../../git/remote.js';
import type { Repository } from '../../git/repository.js';
import { repositoryOf } from '../../git/repository-name.js';
import { isForbidden } from '../../github/api.js';
import { type Artifact, listArtifacts } from '../../github/artifacts.js';
import { type Checkout, otherRepository } from '../../github/checkout.js';
import { readRun } from '../../github/workflows.js';
import type { Records } from '../../records/records.js';
import { log, messageOf, Problem } from '../../system/messages/index.js';
import { filesIn } from '../../system/process/scratch.js';
import { hadUntrustedJob } from '../results/trust.js';
import { baseOf } from '../switching/uses.js';

export type RescueBranch = { kind: 'branch'; name: string; sha: string };
/** `files` is work that is simply on another branch, such as the one that its job used to write. */
export type RescueLocation =
  RescueBranch | { kind: 'artifact'; id: number } | { kind: 'local'; file: string } | { kind: 'files'; name: string };

/** An archive holds a rescue, files that were set aside, or the result of a job with `land: false`. */
export type ArchiveKind = 'rescue' | 'aside' | 'result';

/** The second prefix is used if a branch named `holdfast` or `holdfast/rescue` makes the first one impossible. */
export const RESCUE_PREFIXES = ['holdfast/rescue/', 'holdfast-rescue/'] as const;

/** The places that may hold rescues for a branch, before any of them has been read. */
export interface RescueLocations {
  forBranch: string;
  branches: RescueBranch[];
  /** An artifact with `unknownFamily` may be from before the repository was renamed, or be for another branch. */
  artifacts: (Artifact & { unknownFamily?: string })[];
  /** What jobs with `land: false` have uploaded, newest first. */
  results: Artifact[];
  files: string[];
  /** False if there is no token that may list artifacts. */
  hasListedArtifacts: boolean;
}

/** The search does not need the branch's tip, so it can run in parallel with a fetch or a push. */
export async function findRescues(
  checkout: Checkout,
  records: Records,
  forBranch: string,
  kinds: ArchiveKind[] = ['rescue'],
): Promise<RescueLocations> {
  const [branches, listed] = await Promise.all([
    fetchRescueBranches(checkout),
    findArtifacts(checkout, records, forBranch, kinds),
  ]);
  const files = kinds.flatMap((kind) => filesIn(archiveFolder(checkout.repo, kind), '.tar.gz'));
  return {
    forBranch,
    branches,
    artifacts: [],
    results: [],
    ...listed,
    files,
    hasListedArtifacts: listed !== undefined,
  };
}

/** The name by which `holdfast recover` lists and selects a location. */
export function nameOf(location: RescueLocation): string {
  if (location.kind === 'artifact') return `artifact-${location.id}`;
  return location.kind === 'local' ? location.file : location.name;
}

/**
 * The name hashes the repository and branch that are written, so a run downloads no unrelated artifact. The
 * workflow's own repository is left out of the hash, because it may be renamed before the artifact is recovered.
 */
export function artifactFamily(checkout: Checkout, branch: string, kind: ArchiveKind): string {
  return `holdfast-${kind}-${hashOf(otherRepository(checkout) ?? '', branch).slice(0, 12)}`;
}

/** Recognises the artifact names of early releases, whose shorter hash always included the repository's name. */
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
    'Running the job without those results could repeat their work. This usually clears by the next run.',
    error,
  );
}

async function fetchRescueBranches({ repo, remote }: Checkout): Promise<RescueBranch[]> {
  const folders = RESCUE_PREFIXES.map((prefix) => `refs/heads/${prefix}`);
  const patterns = folders.map((folder) => `${folder}*`);
  // Listing first saves most runs a fetch, and the lock that a shallow fetch takes.
  if (!(await remote.withRetry(() => remote.hasBranches(patterns)))) return [];
  await remote.withRetry(() => remote.fetch(patterns, repo.isShallow ? ['--depth=2'] : []));
  const refs = await mirroredRefs(repo, folders);
  return refs.map(({ ref, sha }) => ({ kind: 'branch', name: ref.slice('refs/heads/'.length), sha }));
}

/** The branches that this job may have written under earlier inputs. */
async function relatedBranches(checkout: Checkout, records: Records): Promise<string[]> {
  const base = await baseOf(checkout, records);
  const uses = (await records.uses.list()).filter((use) => use.base === base);
  return [base, (await records.defaultBranch.orCheckedOut()).name, ...uses.map(({ branch }) => branch)];
}

async function findArtifacts(
  checkout: Checkout,
  records: Records,
  branch: string,
  kinds: ArchiveKind[],
): Promise<Pick<RescueLocations, 'artifacts' | 'results'> | undefined> {
  if (!checkout.workflowApi) return undefined;
  const written = repositoryOf(checkout.repo.originUrl);
  const familiesOf = async (wanted: ArchiveKind[]) => {
    const names = [...new Set([branch, ...(await relatedBranches(checkout, records))])];
    const early = (kind: ArchiveKind) =>
      kind === 'result' ? [] : `holdfast-${kind}-${hashOf(written, branch).slice(0, 8)}`;
    return wanted.flatMap((kind) => [...names.map((name) => artifactFamily(checkout, name, kind)), early(kind)].flat());
  };
  const mayBeRenamed = ({ family, runBranch = '' }: Artifact) =>
    !otherRepository(checkout) &&
    new RegExp(`^holdfast-(${kinds.join('|')})-\\w{8}$`).test(family) &&
    !isNamedFor(family, written, runBranch);
  const { workflowApi: api } = checkout;
  const isTrusted = async (id: number) => !(await hadUntrustedJob({ ...checkout, records }, await readRun(api, id)));
  // Other jobs only report a result that waits, and the latest artifacts are enough for that.
  const searched: ArchiveKind[] = checkout.context.options.isIsolated || kinds.includes('aside') ? ['result'] : [];
  try {
    const listed = await listArtifacts(checkout.workflowApi, () => familiesOf([...kinds, ...searched]), isTrusted);
    const [families, ofResults] =
      listed.length > 0 ? [await familiesOf(kinds), await familiesOf(['result'])] : [[], []];
    const artifacts = listed.flatMap((artifact) => {
      if (families.includes(artifact.family)) return artifact;
      return mayBeRenamed(artifact) ? { ...artifact, unknownFamily: artifact.family } : [];
    });
    return { artifacts, results: listed.filter(({ family }) => ofResults.includes(family)) };
  } catch (error) {
    if (!isForbidden(error)) throw artifactOutage(error);
    log.warn('The token may not list artifacts, so archived results are not recovered. Grant `actions: read`.');
    return undefined;
  }
}
