import { type ChangeSet, everyChange, isResult } from '../../changes/commits/change-set.js';
import { rowFormats } from '../../changes/commits/file-kinds.js';
import { type Conflict, describeConflicts } from '../../changes/commits/merge-changes.js';
import { findMoves } from '../../changes/commits/moved-files.js';
import { strayGitlinks } from '../../changes/submodules.js';
import type { Inputs } from '../../config/inputs.js';
import { isSafeRelativePath } from '../../config/relative-path.js';
import { readBlob } from '../../git/blobs.js';
import type { Repository } from '../../git/repository.js';
import { type Change, matchPaths, pathsOf, SYMLINK } from '../../git/trees.js';
import { isWorkflowsRepository } from '../../github/checkout.js';
import { isBranchProtected } from '../../github/settings.js';
import { runsUnreviewedCode } from '../../system/environment.js';
import type { Delivery } from '../delivery/delivery.js';
import { tagName } from '../delivery/tags.js';
import type { Target } from '../destination.js';
import { changeSetsIn, mapChangeSets, type Rescue } from '../rescues/rescue.js';
import { hasUntrustedJobItself } from '../results/trust.js';
import { changesWithin } from '../switching/covered.js';
import { hasMovedOn } from '../switching/moved-rescues.js';

export interface Scope {
  paths: string[];
  generated: string[];
  tag: string[];
  result?: string;
}

/** A fork copies its parent's rescue branches, and a pull request's run executes unreviewed code. Neither counts. */
export function isOurs({ own }: Target, rescue: Rescue): boolean {
  return own.has(rescue) && !runsUnreviewedCode(rescue.event);
}

/**
 * Returns the rescues that a run with this scope may recover automatically, with forbidden paths marked as held. Anyone
 * who can push a branch can forge a rescue, so recovery must not write what that person could not push.
 */
export async function permittedRescues(target: Target, rescues: Rescue[], scope: Scope): Promise<Rescue[]> {
  const paths = [...new Set(pathsOf(everyChange(changeSetsIn(rescues))))];
  const covered = new Set<Change>();
  for (const job of new Set(changeSetsIn(rescues).map((changeSet) => changeSet.job))) {
    const changes = everyChange(changeSetsIn(rescues).filter((changeSet) => changeSet.job === job));
    for (const change of await changesWithin(target, job, changes, scope.paths)) covered.add(change);
  }
  const permitted: Rescue[] = [];
  for (const rescue of rescues) {
    const isCovered = everyChange(rescue.changeSets).every((change) => covered.has(change));
    if (isCovered && !(await isLeftToItsJob(target, rescue))) permitted.push(rescue);
  }

  const generated = await matchPaths(target.repo, paths, scope.generated);
  const heldIn = await heldPaths(target, changeSetsIn(permitted), scope);
  // A token that may push to a protected branch can probably move protected tags, so a rescue must not ask for that.
  const isUnlistedMove = (tag: string) => tag !== tagName(tag) && !scope.tag.includes(tag);
  const pinsTags =
    changeSetsIn(permitted).some(({ tags }) => tags?.some(isUnlistedMove)) && (await isProtected(target));
  return mapChangeSets(permitted, (changeSet) => {
    const tags = changeSet.tags?.map((tag) => (pinsTags && isUnlistedMove(tag) ? tagName(tag) : tag));
    const alsoGenerated = pathsOf(everyChange([changeSet])).filter((path) => generated.has(path));
    const held = Object.fromEntries(heldIn(changeSet).map(({ path, reason }) => [path, reason]));
    return {
      ...changeSet,
      tags,
      generated: [...new Set([...changeSet.generated, ...alsoGenerated])],
      recovered: { held },
    };
  });
}

/** Another job would land the rescue where its own job no longer reads. */
async function isLeftToItsJob(target: Target, rescue: Rescue): Promise<boolean> {
  const { destination, identity, context } = target;
  const isForHere = rescue.branch === destination.branch.name && rescue.branch === context.defaultBranch;
  if (!isForHere || rescue.changeSets.some(({ job }) => job === identity.job)) return false;
  for (const changeSet of rescue.changeSets) if (!(await hasMovedOn(target, changeSet))) return false;
  return true;
}

/** Returns a function that gives the paths of a change set that this scope may not recover, with the reasons. */
async function heldPaths(
  target: Target,
  changeSets: ChangeSet[],
  scope: Scope,
): Promise<(changeSet: ChangeSet) => Conflict[]> {
  const { repo } = target;
  const changes = everyChange(changeSets);
  const isGuarded = changes.length > 0 && scope.paths.length === 0 && (await isProtected(target));
  // Only the workflow's `generated` list is trusted here, because the list in a rescue may be forged.
  const data = isGuarded && [
    await rowFormats(repo, changes),
    await matchPaths(repo, pathsOf(changes), scope.generated),
  ];
  const stray = await strayGitlinks(repo, target.destination.branch.tip, changes);
  const moves = await findMoves(target, target.destination.branch, changes);
  const held = new Map<Change, Conflict>();
  for (const change of changes) {
    const hold = (reason: string) => held.set(change, { path: change.path, reason });
    const names = [change.path, moves.to.get(change.path) ?? change.path];
    if (names.some(isUnderGithub)) hold('nothing under .github/ is recovered unasked');
    else if (stray.includes(change.path)) hold('it is a gitlink that .gitmodules does not name');
    else if (await linksOutside(repo, change)) hold('it is a link that may lead out of the workspace');
    else if (data && !data.some((paths) => paths.has(change.path)))
      hold('on a protected branch, only rows and files in `paths` or `generated` are recovered');
  }
  return (changeSet) => {
    const found = everyChange([changeSet]).flatMap((change) => held.get(change) ?? []);
    return [...new Map(found.map((conflict) => [conflict.path, conflict])).values()];
  };
}

export function isUnderGithub(path: string): boolean {
  return /^\.github(\/|$)/i.test(path);
}

/** The job could write outside the workspace through a symlink that points there. */
export async function linksOutside(repo: Repository, { after }: Change): Promise<boolean> {
  if (after?.mode !== SYMLINK) return false;
  return !isSafeRelativePath((await readBlob(repo, after.oid)).toString().replace(/^\.\/|\/$/g, ''));
}

async function isProtected({ writtenApi, destination: { branch }, repo, context }: Target): Promise<boolean> {
  const isEventsBranch = isWorkflowsRepository({ context, repo }) && context.ref === branch.ref;
  if (isEventsBranch && context.isRefProtected !== undefined) return context.isRefProtected;
  return writtenApi && branch.exists ? isBranchProtected(writtenApi, branch.name).catch(() => true) : false;
}

/** Returns why the job's next run will not recover this result, so that nobody is told to wait for that run. */
export async function obstacleToRecovery(
  target: Target,
  { own, failures, location }: Delivery,
  inputs: Inputs,
): Promise<string | undefined> {
  if (failures[0]?.kind === 'conflict') return 'it conflicts with the branch';
  if (failures[0]?.kind === 'gone') return 'its branch has gone';
  if (!inputs.recover) return '`recover` is off';
  if (runsUnreviewedCode(target.context.event)) return "a pull request's run is never recovered unasked";
  if (location?.kind === 'artifact' && !isResult(own) && (await hasUntrustedJobItself(target)))
    return 'its run has a job that is not trusted, and could have forged the artifact';
  const heldIn = await heldPaths(target, [own], inputs).catch(() => undefined);
  return describeConflicts(heldIn?.(own) ?? []) || undefined;
}
