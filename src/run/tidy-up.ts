import { changedPaths, netChanges } from '../changes/commits/change-set.js';
import { describeChanges } from '../changes/commits/describe-changes.js';
import { recordLeftFiles } from '../changes/unfinished-work.js';
import { unsavedPaths } from '../changes/withhold.js';
import type { Delivery } from '../destinations/delivery/delivery.js';
import { tagName } from '../destinations/delivery/tags.js';
import { localTags } from '../git/tags.js';
import { listFiles, writeTree } from '../git/tree-objects.js';
import { pathsOf, sameEntry } from '../git/trees.js';
import { moveWorkspace, recordRemoteTip } from '../git/workspace.js';
import { detailsOf, listed, log } from '../system/messages/index.js';
import { tellLaterSteps } from './capture/earlier-steps.js';
import { whatFollows } from './isolated/what-follows.js';
import type { Delivered, Finished, Start } from './phases.js';
import type { Run } from './request.js';
import { setAside } from './set-aside.js';
import { hasTimeForNext, mayMakeAnotherRun, warnOfTimesLeft } from './step.js';

export async function tidyUp(run: Run, delivered: Delivered): Promise<Finished> {
  const { records } = run.target;
  const delivery = await described(run, delivered.delivery);
  if (delivery.outcome !== 'lost') records.outbox.remove(delivered.found.outbox);
  const aside = delivered.aside ?? (await setAside(run, delivered));
  // An artifact must not be uploaded twice, should this process be killed now.
  const phase = aside ? run.save({ ...delivered, delivery, aside }) : { ...delivered, delivery };
  await warnOfUnpushedTags(run, phase.start);
  if (run.inputs.result || run.request.follows) return afterResult(run, phase);
  const wouldGoOn = hasTimeForNext(run, phase);
  const hasNext = (await leaveWorkspace(run, phase, wouldGoOn)) && wouldGoOn;
  if (!hasNext) warnOfTimesLeft(run, phase);
  await tellLaterSteps(run, phase);
  return { ...phase, name: 'finished', hasNext };
}

async function afterResult(run: Run, phase: Delivered): Promise<Finished> {
  const { needless, ...next } = whatFollows(run, phase);
  const isLeft = await leaveWorkspace(run, phase, Boolean(next.hasNext));
  // In a dry run the files stay in the workspace, where the run that follows reads them.
  const mayGoOn = (isLeft || run.target.destination.keepsWorkspace?.(phase.delivery)) && mayMakeAnotherRun(run);
  await tellLaterSteps(run, phase);
  return { ...phase, name: 'finished', needless, ...(mayGoOn ? next : { isCutShort: next.hasNext }) };
}

/** The summary says what changed even if no commit message does, as when the job wrote its own message. */
async function described({ target }: Run, delivery: Delivery): Promise<Delivery> {
  const landed = new Set(delivery.failures.length === 0 && !delivery.described?.length ? delivery.paths : []);
  const changes = netChanges(delivery.own.commits).filter(({ path }) => landed.has(path));
  return changes.length > 0 ? { ...delivery, described: await describeChanges(target.repo, changes) } : delivery;
}

async function warnOfUnpushedTags({ inputs, target: { repo, remote }, damage }: Run, { clone }: Start): Promise<void> {
  if (!clone || damage) return;
  const asked = inputs.tag.map(tagName);
  const made = Object.entries(await localTags(repo)).filter(
    ([name, oid]) => clone.tags[name] !== oid && !asked.includes(name),
  );
  if (made.length === 0) return;
  // The job may have fetched these tags, or pushed them itself.
  const there = await remote.refs(['refs/tags/*']).catch(() => new Map());
  const unpushed = made.flatMap(([name, oid]) => (there.get(`refs/tags/${name}`) === oid ? [] : name));
  if (unpushed.length > 0)
    log.warn(`The job made tags that are not pushed: ${listed(unpushed)}. Name them in \`tag\`.`);
}

/**
 * Later steps and this clone's next run find the checked-out branch's tip and nothing that is saved elsewhere. Returns
 * false if the workspace is left as it was.
 */
async function leaveWorkspace(run: Run, phase: Delivered, hasNext: boolean): Promise<boolean> {
  const { repo, source, destination } = run.target;
  const { delivery, aside, found } = phase;
  const { pushes } = destination.does;
  const isOnlyCopy = delivery.outcome === 'lost' || (aside && !aside.location && pushes);
  if (run.damage || isOnlyCopy || destination.keepsWorkspace?.(delivery)) return false;
  try {
    if (!run.context.inActions && pushes) recordLeftFiles(repo, found.outside);
    // What a result was not allowed to land must not stay where `then` would read it.
    const keep = phase.start.result ? new Set(found.outside) : filesToKeep(phase, run.context.inActions && !hasNext);
    const head = phase.job.offBranch ? undefined : run.unchangedHead;
    const tree = hasNext ? await treeWithPreparedFiles(run, phase) : undefined;
    await moveWorkspace(repo, { branch: source.name, commit: source.tip, tree, keep }, head);
    // A push to the checked-out branch has moved the remote-tracking ref already.
    const isTracked = delivery.outcome === 'pushed' && destination.isCheckedOut;
    if (!isTracked && source.exists) await recordRemoteTip(repo, source.name, source.tip);
    return true;
  } catch (error) {
    log.warn(`The workspace could not be moved to the branch's tip. ${detailsOf(error).what}`);
    return false;
  }
}

/** What earlier steps changed is set aside with the work of a time that fails, but the next time still has to read it. */
async function treeWithPreparedFiles(
  { target }: Run,
  { start, job, delivery }: Delivered,
): Promise<string | undefined> {
  const { repo, source } = target;
  if (!start.prepared?.length || (!job.failure && delivery.withheld.length === 0)) return undefined;
  const onTip = await listFiles(repo, source.tip, pathsOf(start.prepared));
  const unlanded = start.prepared.filter(({ path, before }) => sameEntry(before, onTip.get(path)));
  return writeTree(repo, source.tip, new Map(unlanded.map(({ path, after }) => [path, after])));
}

function filesToKeep({ delivery, found }: Delivered, isForLaterSteps: boolean): Set<string> {
  const { outcome, own, withheld } = delivery;
  const landed = new Set(delivery.paths);
  const unlanded = [...found.unfinished, ...withheld.map(({ change }) => change)];
  // A later step may want to upload the screenshot or the log that a failed job left.
  const wanted = unlanded.filter(({ path, before }) => isForLaterSteps && !before && !landed.has(path));
  const others = outcome === 'previewed' ? [...pathsOf(unlanded), ...changedPaths(own)] : pathsOf(wanted);
  return new Set([...found.outside, ...unsavedPaths(withheld), ...others]);
}
