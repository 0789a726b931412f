import { posix } from 'node:path';
import { blobSizes, readBlob } from '../git/blobs.js';
import { commitEdits, commitTree, listCommits } from '../git/commits.js';
import { isPassing, type Rejection } from '../git/rejection.js';
import { mirroredRefs } from '../git/remote.js';
import { type Edits, FILE, writeFileEntry } from '../git/trees.js';
import { STATE_FOLDER } from '../state/store.js';
import type { Parcel } from './parcel.js';
import { type Cargo, rebase } from './rebase.js';
import { MAX_MANIFEST_BYTES, type Manifest, type Place, parseManifest, printManifest, versionsOf } from './rescue.js';
import type { Site } from './site.js';

type BranchPlace = Extract<Place, { kind: 'branch' }>;

/** The second serves where a branch named `holdfast` or `holdfast/rescue` makes the first impossible. */
const PREFIXES = ['holdfast/rescue/', 'holdfast-rescue/'] as const;
const FOLDER = `${STATE_FOLDER}rescue/`;
const MOST_MERGES = 50;
const MANIFEST = `${FOLDER}manifest.json`;

/** The second rung. */
export async function pushRescueBranch(
  site: Site,
  cargo: Cargo & { own: Parcel },
  manifest: Manifest,
): Promise<BranchPlace | Rejection> {
  const { remote, origin } = site;
  const sha = await commitRescue(site, cargo, manifest);
  let prefix: string = PREFIXES[0];
  let suffix = '';
  let retries = Math.min(remote.retries, 1);
  for (;;) {
    const name = `${prefix}${origin.job}-${origin.run}${suffix}`;
    const rejection = await remote.push(`refs/heads/${name}`, sha, undefined);
    if (!rejection) return { kind: 'branch', name, sha };
    if (rejection.kind === 'race' && !suffix) suffix = `-${sha.slice(0, 8)}`;
    else if (rejection.kind === 'name-clash' && prefix !== PREFIXES[1]) prefix = PREFIXES[1];
    else if (isPassing(rejection) && retries-- > 0) await remote.backOff(1, 0);
    else return rejection;
  }
}

/**
 * The branch shows the work as it would stand on the tip, receipts included, so that a person can merge it instead.
 * Growing from the tip rather than from the job's base, it neither carries stale workflows nor revives a purged commit.
 * The manifest and the versions that it names are in the commit before the last, which takes them out again.
 */
async function commitRescue(site: Site, cargo: Cargo & { own: Parcel }, manifest: Manifest): Promise<string> {
  const { repo } = site;
  const { head } = await rebase(site, { ...cargo, prefer: 'theirs' });
  const kept: Edits = new Map([[MANIFEST, await writeFileEntry(repo, printManifest(manifest))]]);
  // Git looks for similar blobs by the end of their names.
  for (const [oid, path] of versionsOf(manifest))
    kept.set(`${FOLDER}${oid}/_${posix.basename(path)}`, { mode: FILE, oid });
  const keeper = await commitEdits(repo, head, kept, { message: 'Keep what recovery needs' });
  return commitTree(repo, `${head}^{tree}`, keeper, { message: `Rescue ${cargo.own.id} of ${cargo.own.job}` });
}

export async function fetchRescueBranches({ repo, remote }: Site): Promise<BranchPlace[]> {
  const folders = PREFIXES.map((prefix) => `refs/heads/${prefix}`);
  const patterns = folders.map((folder) => `${folder}*`);
  // Asking first spares the usual run a fetch, and the lock that a shallow one takes.
  if (!(await remote.persist(() => remote.hasBranches(patterns)))) return [];
  await remote.persist(() => remote.fetch(patterns, repo.isShallow ? ['--depth=2'] : []));
  const refs = await mirroredRefs(repo, folders);
  return refs.map(({ ref, sha }) => ({ kind: 'branch', name: ref.slice('refs/heads/'.length), sha }));
}

export async function readRescueBranch(site: Site, place: BranchPlace): Promise<Manifest> {
  const { repo } = site;
  const manifestBelow = async (tip: string) => [...(await blobSizes(repo, [`${tip}^:${MANIFEST}`]))][0];
  const [oid, size] = (await manifestBelow(place.sha)) ?? (await manifestBelow(await beforeMerges(site, place))) ?? [];
  if (size === undefined) throw new Error('it has no manifest, or commits were added to it');
  if (size > MAX_MANIFEST_BYTES) throw new Error('its manifest is past the size limit');
  return parseManifest(await readBlob(repo, oid));
}

/** "Update branch" on a pull request adds merges, which change nothing of the rescue. */
async function beforeMerges({ repo, remote }: Site, { name, sha }: BranchPlace): Promise<string> {
  if (repo.isShallow) await remote.persist(() => remote.fetch([`refs/heads/${name}`], [`--depth=${MOST_MERGES}`]));
  const line = await listCommits(repo, ['--first-parent', `-${MOST_MERGES}`, sha]);
  return line.find(({ parents }) => parents.length < 2)?.sha ?? sha;
}

export function deleteRescueBranch({ remote }: Site, { name, sha }: BranchPlace): Promise<Rejection | undefined> {
  return remote.push(`refs/heads/${name}`, undefined, sha);
}
