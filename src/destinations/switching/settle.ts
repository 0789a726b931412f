import { everyChange } from '../../changes/commits/change-set.js';
import type { Conflict } from '../../changes/commits/merge-changes.js';
import { describeConflicts } from '../../changes/commits/merge-changes.js';
import { diffTrees, pathsOf } from '../../git/trees.js';
import type { BranchUse } from '../../records/branch-uses.js';
import { isRecordPath } from '../../records/files.js';
import { listed, NeedsChoice } from '../../system/messages/index.js';
import type { Side } from '../../tables/merge/sides.js';
import { buildCommits, type Written } from '../delivery/build-commits.js';
import { pushToBranch } from '../delivery/push.js';
import type { Target } from '../destination.js';
import type { Scope } from '../recovery/permitted.js';
import { permittedRescues } from '../recovery/permitted.js';
import { nameOf } from '../rescues/locations.js';
import { rescueChoices } from '../rescues/outstanding.js';
import type { PendingHandover } from './handovers.js';
import { editedCopies } from './handovers.js';
import { leftWork } from './left-work.js';
import { noteVariable } from './uses.js';
import type { Writer } from './writers.js';
import { isSuccessor } from './writers.js';

/** Deals with what the job wrote under earlier inputs. Throws if a person has to decide what becomes of that work. */
export async function takeUpLeftWork(target: Target, scope: Scope, written?: Written): Promise<string[]> {
  const { destination, identity } = target;
  // A job may name another head on purpose, to open a second pull request beside its first.
  const isBeside = ({ job, fork }: BranchUse) => destination.does.takesLeftWork && job === identity.job && fork;
  const isOwn = (use: BranchUse, writers: Writer[]) =>
    !isBeside(use) &&
    (use.job === identity.job || use.workflow !== undefined) &&
    isSuccessor({ job: identity.job, paths: scope.paths }, use, writers);
  await noteVariable(target, target.records);
  const paths: string[] = [];
  const pieces = leftWork(target, isOwn, scope.paths);
  for await (const left of pieces) {
    await destination.noteBase?.();
    const [permitted] = destination.does.takesLeftWork ? await permittedRescues(target, [left], scope) : [];
    const settled = await settle(target, { ...left, ...permitted }, permitted !== undefined, written).catch(
      async (error) => {
        throw await withLaterWork(target, error, pieces, await editedCopies(target));
      },
    );
    paths.push(...settled);
  }
  return paths;
}

/**
 * Later work is only named, since the lines for it depend on how the first question is answered. The line that lists
 * the work is still offered after that answer, which keeps a run that cannot look from ending the alert.
 */
async function withLaterWork(
  target: Target,
  first: unknown,
  ...later: (AsyncIterable<PendingHandover> | PendingHandover[])[]
): Promise<unknown> {
  if (!(first instanceof NeedsChoice)) return first;
  const sentences: string[] = [];
  for (const pieces of later)
    for await (const pending of pieces) {
      const { files } = await preview(target, pending);
      if (files.length > 0) sentences.push(pending.describe(listed(files)).what);
    }
  if (sentences.length === 0) return first;
  const list = { label: 'To list the work that waits', command: `holdfast recover${target.destination.flag}` };
  const what = [first.what, ...sentences, 'The next run asks about that work.'].join(' ');
  return new NeedsChoice(what, first.remedy, [...first.choices, list]);
}

/** Throws if a person has to decide what becomes of an edit to the checked-out branch's copies of the job's files. */
export async function takeUpEditedCopies(target: Target): Promise<void> {
  const pieces = await editedCopies(target);
  for (const [index, edited] of pieces.entries())
    await settle(target, edited, false).catch(async (error) => {
      throw await withLaterWork(target, error, pieces.slice(index + 1));
    });
}

/**
 * Throws if work that waits for a person would change a file that `includes` selects, and make a commit for which
 * `matters` is true. The question is about `first`, if that has to be settled before. Nothing is pushed.
 */
export async function assertNotWaiting(
  target: Target,
  pending: PendingHandover,
  includes: (path: string) => boolean,
  matters: (commit: string) => Promise<boolean>,
  first = pending,
): Promise<void> {
  const { head, files } = await preview(target, pending, 'theirs');
  if (files.some(includes) && (await matters(head))) {
    const asked = await preview(target, first);
    throw question(target, first, asked.files, asked.conflicts);
  }
}

/** Work that changes nothing needs only its receipt. Other work lands only if `mayLand`. Returns the changed paths. */
async function settle(
  target: Target,
  pending: PendingHandover,
  mayLand: boolean,
  written?: Written,
): Promise<string[]> {
  const { files, conflicts } = await preview(target, pending);
  if (conflicts.length > 0 || (files.length > 0 && !mayLand)) throw question(target, pending, files, conflicts);
  const needsReceipt = files.length > 0 || !pending.finish;
  const { paths, rejection, built } = needsReceipt
    ? await pushToBranch(target, { rescues: [pending], written })
    : { paths: [] };
  // No line would help, but this takes the place of any question that an earlier run has asked about such work.
  if (rejection && files.length > 0)
    throw new NeedsChoice(`${pending.describe(listed(files)).what} ${rejection.what}`, rejection.remedy, []);
  const [lateConflicts] = built?.obstacles.values() ?? [];
  if (lateConflicts) throw question(target, pending, files, lateConflicts);
  await pending.finish?.();
  return paths;
}

async function preview(target: Target, pending: PendingHandover, prefer?: Side) {
  const { repo, destination } = target;
  const { head, obstacles } = await buildCommits(target, { rescues: [pending], prefer });
  const conflicts = [...obstacles.values()].flat();
  const changes =
    conflicts.length > 0 ? everyChange(pending.changeSets) : await diffTrees(repo, destination.branch.tip, head);
  return { head, files: pathsOf(changes).filter((path) => !isRecordPath(path)), conflicts };
}

function question(target: Target, pending: PendingHandover, files: string[], conflicts: Conflict[]): NeedsChoice {
  const { what, remedy } = pending.describe(listed(files));
  const isConflict = conflicts.length > 0;
  const choices = rescueChoices(
    { id: nameOf(pending.location), job: target.identity.job, location: pending.location, obstacle: what, isConflict },
    target.destination.flag,
  );
  return new NeedsChoice(
    isConflict ? `${what} The two branches conflict in ${describeConflicts(conflicts)}.` : what,
    remedy,
    choices,
  );
}
