import { readBlob } from '../git/blobs.js';
import { type Change, matchPaths, SYMLINK } from '../git/trees.js';
import { isPullRequestEvent, isSameRepository, repositoryOf } from '../github/context.js';
import { isBranchProtected } from '../github/settings.js';
import { isSafeRelativePath } from '../records/relative-path.js';
import { rowFormats } from './file-kinds.js';
import { everyChange, type Parcel } from './parcel.js';
import type { Rescue } from './rescue.js';
import type { Site } from './site.js';

export interface Scope {
  paths: string[];
  generated: string[];
}

/** A fork copies its parent's branches, and a pull request's run executes code that nobody has approved. */
export function isOurs({ origin }: Site, rescue: Rescue): boolean {
  return isSameRepository(rescue.repository, origin.repository) && !isPullRequestEvent(rescue.event);
}

/**
 * The rescues that a run with this scope may recover unasked, with the paths that it may not marked as held.
 * Anyone who can push a branch can offer a rescue, so recovery must not let them write what a push would not.
 */
export async function admit(site: Site, rescues: Rescue[], scope: Scope): Promise<Rescue[]> {
  const { repo } = site;
  const changes = everyChange(rescues.flatMap(({ parcels }) => parcels));
  const paths = [...new Set(changes.map(({ path }) => path))];
  const covered = scope.paths.length > 0 ? await matchPaths(repo, paths, scope.paths) : new Set(paths);
  const admitted = rescues.filter(({ parcels }) => everyChange(parcels).every(({ path }) => covered.has(path)));

  const parcels = admitted.flatMap((rescue) => rescue.parcels);
  const generated = await matchPaths(repo, paths, scope.generated);
  const held = await heldPaths(site, parcels, scope);
  for (const parcel of parcels) {
    const own = everyChange([parcel]).map(({ path }) => path);
    parcel.generated = [...new Set([...parcel.generated, ...own.filter((path) => generated.has(path))])];
    parcel.recovered = { held: held(parcel) };
  }
  return admitted;
}

/** Tells, for each of the parcels, why each of its paths that a run with this scope would not recover is held. */
export async function heldPaths(
  site: Site,
  parcels: Parcel[],
  scope: Scope,
): Promise<(parcel: Parcel) => Record<string, string>> {
  const { repo } = site;
  const changes = everyChange(parcels);
  const isGuarded = changes.length > 0 && scope.paths.length === 0 && (await isProtected(site));
  // The workflow's own list counts here, and never the one that came with the rescue.
  const data = isGuarded && [
    await rowFormats(repo, changes),
    await matchPaths(
      repo,
      changes.map(({ path }) => path),
      scope.generated,
    ),
  ];
  const reasons = new Map<Change, [path: string, reason: string]>();
  for (const change of changes) {
    const hold = (reason: string) => reasons.set(change, [change.path, reason]);
    if (/^\.github(\/|$)/i.test(change.path)) hold('nothing under .github/ is recovered unasked');
    else if (await linksOutside(site, change)) hold('it is a link that may lead out of the workspace');
    else if (data && !data.some((paths) => paths.has(change.path)))
      hold('on a protected branch, only rows and files in `paths` or `generated` are recovered');
  }
  return (parcel) =>
    Object.fromEntries(
      everyChange([parcel])
        .map((change) => reasons.get(change))
        .filter((held) => held !== undefined),
    );
}

/** The body would write through such a link. */
async function linksOutside({ repo }: Site, { after }: Change): Promise<boolean> {
  if (after?.mode !== SYMLINK) return false;
  return !isSafeRelativePath((await readBlob(repo, after.oid)).toString().replace(/^\.\/|\/$/g, ''));
}

async function isProtected({ api, branch, repo, context }: Site): Promise<boolean> {
  const written = repositoryOf(repo.originUrl);
  const isEventsBranch = isSameRepository(written, context.repository) && context.ref === branch.ref;
  if (isEventsBranch && context.isRefProtected !== undefined) return context.isRefProtected;
  return api && branch.exists ? isBranchProtected(api.of(written), branch.name).catch(() => true) : false;
}
