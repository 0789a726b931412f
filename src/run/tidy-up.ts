import { unsavedPaths } from '../changes/withhold.js';
import { changedPaths } from '../commits/change-set.js';
import { pathsOf } from '../git/trees.js';
import { moveWorkspace, readHead, recordRemoteTip } from '../git/workspace.js';
import { removeOutgoing } from '../records/outbox.js';
import { detailsOf, log } from '../system/messages/index.js';
import { recordLeftFiles } from './own-work.js';
import { capturedBy, type Run } from './step.js';

export async function emptyOutbox(run: Run): Promise<undefined> {
  const { delivery, outbox } = capturedBy(run);
  if (delivery.outcome !== 'previewed' && delivery.outcome !== 'lost') removeOutgoing(outbox);
}

/** Later steps, and the next run in this clone, find the checked-out branch's tip and nothing that is kept elsewhere. */
export async function leaveWorkspace(run: Run): Promise<undefined> {
  const { context, target, checkpoint } = run;
  const { repo, source: branch } = target;
  const { delivery, outside } = capturedBy(run);
  const { outcome, carried } = delivery;
  const isPreview = outcome === 'previewed';
  const isOnlyCopy = outcome === 'lost' || (checkpoint.aside && !checkpoint.aside.location && !isPreview);
  const isOwn = branch === target.branch;
  const isUnmoved = isOwn && ((target.isPullRequest && outcome !== 'pushed') || (isPreview && carried.length === 0));
  if (checkpoint.damage || isOnlyCopy || isUnmoved) return;

  try {
    if (!context.inActions && !isPreview) recordLeftFiles(repo, outside);
    const to = { branch: branch.name, commit: branch.tip, keep: filesToKeep(run) };
    await moveWorkspace(repo, await readHead(repo), to);
    // A push has done this itself.
    if ((outcome !== 'pushed' || !isOwn) && branch.exists) await recordRemoteTip(repo, branch.name, branch.tip);
  } catch (error) {
    log.warn(`The workspace could not be moved to the branch's tip. ${detailsOf(error).what}`);
  }
}

function filesToKeep(run: Run): Set<string> {
  const { delivery, outside, unfinished } = capturedBy(run);
  const { outcome, own, withheld } = delivery;
  const landed = new Set(delivery.paths);
  const unlanded = [...unfinished, ...withheld.map(({ change }) => change)];
  // A later step may want to upload the screenshot or the log that a failed job left.
  const wanted = unlanded.filter(({ path, before }) => run.context.inActions && !before && !landed.has(path));
  const rest = outcome === 'previewed' ? [...pathsOf(unlanded), ...changedPaths(own)] : pathsOf(wanted);
  return new Set([...outside, ...unsavedPaths(withheld), ...rest]);
}
