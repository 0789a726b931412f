import { posix } from 'node:path';
import type { ChangeSet } from '../../changes/commits/change-set.js';
import { blobSizes, readBlob } from '../../git/blobs.js';
import { commitEdits, commitTree, listCommits } from '../../git/commits.js';
import type { Rejection } from '../../git/rejection.js';
import { countOf, newBranchPolicy } from '../../git/retry-policies.js';
import { FILE, writeFileEntry } from '../../git/trees.js';
import { updateRef } from '../../git/update-ref.js';
import { skippingCi } from '../../records/decision.js';
import { isRecordPath, RECORDS_FOLDER } from '../../records/files.js';
import type { Target } from '../destination.js';
import { RESCUE_PREFIXES, type RescueBranch } from '../rescues/locations.js';
import { MAX_MANIFEST_BYTES, type Manifest, parseManifest, printManifest, versionsOf } from '../rescues/manifest.js';
import { type BuildRequest, buildCommits } from './build-commits.js';

const FOLDER = `${RECORDS_FOLDER}rescue/`;
const MANIFEST = `${FOLDER}manifest.json`;
const MOST_MERGES = 50;

type RescueRequest = BuildRequest & { own: ChangeSet };

export async function pushRescueBranch(
  target: Target,
  request: RescueRequest,
  manifest: Manifest,
): Promise<RescueBranch | Rejection> {
  const { remote, publisher, destination, identity } = target;
  const commit = await commitRescue(target, request, manifest);
  const updated = await updateRef<string>({
    publisher,
    policy: newBranchPolicy(remote),
    async build({ rejections }) {
      const prefix = RESCUE_PREFIXES[countOf('name-clash', rejections) > 0 ? 1 : 0];
      const suffix = countOf('race', rejections) > 0 ? `-${commit.slice(0, 8)}` : '';
      const name = `${prefix}${identity.job}-${identity.run}${suffix}`;
      return { value: name, update: { ref: `refs/heads/${name}`, commit, base: destination.branch.base } };
    },
  });
  return updated.status === 'landed'
    ? { kind: 'branch', name: updated.value, sha: updated.commit as string }
    : updated.rejection;
}

/**
 * The branch holds the result applied to the tip, with its receipts, so a person can simply merge it. It starts from
 * the tip because the job's base may have outdated workflows or a purged commit. The manifest and the file versions
 * that it names are in the last commit but one, and the last commit removes them.
 */
async function commitRescue(target: Target, request: RescueRequest, manifest: Manifest): Promise<string> {
  const { repo } = target;
  const { head, paths } = await buildCommits(target, { ...request, prefer: 'theirs' });
  const kept = new Map([[MANIFEST, await writeFileEntry(repo, printManifest(manifest))]]);
  // The file name is kept because git chooses delta bases by the end of a path.
  for (const [oid, path] of versionsOf(manifest))
    kept.set(`${FOLDER}${oid}/_${posix.basename(path)}`, { mode: FILE, oid });
  const keeper = await commitEdits(repo, head, kept, { message: 'Keep what recovery needs' });
  const subject = `Rescue ${request.own.id} of ${request.own.job}`;
  return commitTree(repo, `${head}^{tree}`, keeper, {
    message: paths.every(isRecordPath) ? skippingCi(subject) : subject,
  });
}

export async function readRescueBranch(target: Target, branch: RescueBranch): Promise<Manifest> {
  const { repo } = target;
  const manifestBelow = async (tip: string) => [...(await blobSizes(repo, [`${tip}^:${MANIFEST}`]))][0];
  const [oid, size] =
    (await manifestBelow(branch.sha)) ?? (await manifestBelow(await beforeMerges(target, branch))) ?? [];
  if (size === undefined) throw new Error('it has no manifest, or commits were added to it');
  if (size > MAX_MANIFEST_BYTES) throw new Error('its manifest is past the size limit');
  return parseManifest(await readBlob(repo, oid));
}

/** Skips the merge commits that "Update branch" adds if someone opens a pull request from the rescue branch. */
async function beforeMerges({ repo, remote }: Target, { name, sha }: RescueBranch): Promise<string> {
  if (repo.isShallow) await remote.withRetry(() => remote.fetch([`refs/heads/${name}`], [`--depth=${MOST_MERGES}`]));
  const line = await listCommits(repo, ['--first-parent', `-${MOST_MERGES}`, sha]);
  return line.find(({ parents }) => parents.length < 2)?.sha ?? sha;
}
