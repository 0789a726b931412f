import { readBlob } from '../git/blobs.js';
import { type Change, matchPaths, SYMLINK } from '../git/trees.js';
import { isPullRequestEvent, isSameRepository } from '../github/context.js';
import { isBranchProtected } from '../github/settings.js';
import { isSafeRelativePath } from '../records/relative-path.js';
import { isStatePath } from '../state/store.js';
import { rowFormats } from './file-kinds.js';
import { everyChange } from './parcel.js';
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
  const admitted = rescues.filter(({ parcels }) =>
    everyChange(parcels).every(({ path }) => covered.has(path) || isStatePath(path)),
  );

  const generated = await matchPaths(repo, paths, scope.generated);
  const rowsOnly = changes.length > 0 && scope.paths.length === 0 && (await isProtected(site));
  const rowFiles = rowsOnly ? await rowFormats(repo, changes) : undefined;
  for (const parcel of admitted.flatMap(({ parcels }) => parcels)) {
    const held: [string, string][] = [];
    for (const change of everyChange([parcel])) {
      const { path } = change;
      if (generated.has(path) && !parcel.generated.includes(path)) parcel.generated.push(path);
      if (/^\.github(\/|$)/i.test(path)) held.push([path, 'nothing under .github/ is recovered unasked']);
      else if (path.startsWith('.holdfast/receipts/')) held.push([path, 'only Holdfast writes receipts']);
      else if (await linksOutside(site, change)) held.push([path, 'it is a link that may lead out of the workspace']);
      else if (rowFiles && !rowFiles.has(path))
        held.push([path, 'on a protected branch, a job without `paths` recovers only rows']);
    }
    parcel.recovered = { held: Object.fromEntries(held) };
  }
  return admitted;
}

/** The body would write through such a link. */
async function linksOutside({ repo }: Site, { after }: Change): Promise<boolean> {
  if (after?.mode !== SYMLINK) return false;
  return !isSafeRelativePath((await readBlob(repo, after.oid)).toString().replace(/^\.\/|\/$/g, ''));
}

async function isProtected({ api, branch }: Site): Promise<boolean> {
  const { GITHUB_REF: ref, GITHUB_REF_PROTECTED: flag } = process.env;
  if (ref === branch.ref && flag) return flag === 'true';
  return api && branch.exists ? isBranchProtected(api, branch.name).catch(() => true) : false;
}
