import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listCommits } from '../git/commits.js';
import { stoppedOperation } from '../git/job-history.js';
import type { Repository } from '../git/repository.js';
import { diffTrees, matchPaths, SUBMODULE, writeTree } from '../git/trees.js';
import { moveWorkspace, readHead, readStatus, recordRemoteTip } from '../git/workspace.js';
import { Draft } from '../land/draft.js';
import type { Landing } from '../land/ladder.js';
import { mergeChanges } from '../land/merge-changes.js';
import { netChanges, pathsOf } from '../land/parcel.js';
import { replay } from '../land/replay.js';
import type { Site } from '../land/site.js';
import { takeSnapshot } from '../land/snapshot.js';
import { count, listed } from '../messages/phrases.js';
import { Misuse } from '../messages/problem.js';
import { type Journal, type Run, type Sealed, saveJournal } from './journal.js';

/** A run commits whatever it finds changed, and a person's half-finished work is not its to publish. */
export async function refuseOwnWork({ repo, branch }: Site, paths: string[]): Promise<void> {
  refuseStoppedOperation(repo);
  const left = existsSync(leftFile(repo)) ? readFileSync(leftFile(repo), 'utf8').split('\0').filter(Boolean) : [];
  const inScope = await matchPaths(repo, left, paths);
  const junk = new Set(left.filter((path) => paths.length > 0 && !inScope.has(path)));
  const changed = (await readStatus(repo)).changed.filter((path) => !junk.has(path));
  if (changed.length > 0) {
    throw new Misuse(`There are uncommitted changes: ${listed(changed)}.`, 'Commit and push them, or `git stash -u`.');
  }
  const unpushed = await listCommits(repo, ['--ignore-missing', 'HEAD', branch.ref, '--not', '--remotes=origin']);
  if (unpushed.length > 0) {
    throw new Misuse(
      `There is unpushed work: ${count(unpushed.length, 'commit')}.`,
      'Push it first, or move it to another branch.',
    );
  }
}

export function refuseStoppedOperation(repo: Repository): void {
  const operation = stoppedOperation(repo);
  if (operation) throw new Misuse(`A \`git ${operation}\` is under way.`, 'Finish it, or give it up with `--abort`.');
}

/** Lists what the last run left outside its `paths`, which is that job's and not a person's. */
function leftFile({ ownDir }: Repository): string {
  return join(ownDir, 'left');
}

/** Moves the workspace to what the body must read, and brings along what earlier steps changed and committed. */
export async function moveToStart(run: Run, start: string): Promise<void> {
  const { inputs, site, journal } = run;
  const { repo, branch, head } = site;
  if (start === journal.base && head.branch === branch.name) return;

  const subject = { base: journal.base, head: head.commit, paths: inputs.paths, description: { message: '' } };
  const { steps, outside } = await takeSnapshot(repo, subject);
  let destination = { commit: start, tree: start };
  if (steps.some(({ changes }) => changes.length > 0)) {
    const draft = await Draft.on(repo, start);
    const keptCommits = await replay(repo, draft, [...steps.slice(0, -1), { message: '', changes: [] }]);
    const changes = netChanges(keptCommits ? steps.slice(-1) : steps);
    const { edits, conflicts } = await mergeChanges(repo, draft.files, changes);
    // A conflicting file stays as it is, and so does the record of what it was made from: landing will meet it again.
    const conflicting = new Set(conflicts.map(({ path }) => path));
    const stale = changes.filter(({ path }) => conflicting.has(path));
    for (const { path, after } of stale) edits.set(path, after);
    journal.staleBases = stale.map(({ path, before }) => ({ path, before }));
    destination = { commit: draft.head, tree: await writeTree(repo, draft.head, edits) };
  }
  journal.staleBases.push(...(await submodulesLeftBehind(run, start)));
  journal.move = { ...destination, base: start, keep: outside };
  saveJournal(run);
  await finishMove(run);
}

/** Moving the workspace does not update a submodule, whose old commit must not pass for the job's change. */
async function submodulesLeftBehind({ site: { repo }, journal }: Run, start: string): Promise<Journal['staleBases']> {
  const changes = existsSync(join(repo.root, '.gitmodules')) ? await diffTrees(repo, journal.base, start) : [];
  return changes.flatMap(({ path, before, after }) => (before?.mode === SUBMODULE && after ? { path, before } : []));
}

/** A half-moved workspace would pass other writers' rows off as the job's, so a killed run's post step calls this too. */
export async function finishMove(run: Run): Promise<void> {
  const { site, journal } = run;
  const { repo, branch, head } = site;
  if (!journal.move) return;
  const { base, keep, ...destination } = journal.move;
  journal.move = undefined;
  await moveWorkspace(repo, head, { branch: branch.name, ...destination, keep: new Set(keep) });
  Object.assign(journal, { base, checkedOut: branch.name });
  saveJournal(run);
  if (branch.exists) await recordRemoteTip(repo, branch.name, branch.tip);
}

/** Later steps, and the next run in this clone, find the branch's tip and nothing that is kept elsewhere. */
export async function leaveWorkspace(run: Run, sealed: Sealed, landing: Landing): Promise<void> {
  const { repo, branch, context, isPullRequest } = run.site;
  const { aside, damage } = run.journal;
  const isPreview = landing.outcome === 'previewed';
  const isOnlyCopy = landing.outcome === 'lost' || (aside && !aside.place && !isPreview);
  if (
    damage ||
    isOnlyCopy ||
    (isPullRequest && landing.outcome !== 'pushed') ||
    (isPreview && sealed.carried.length === 0)
  )
    return;

  const landed = new Set(landing.paths);
  const unlanded = [...sealed.unfinished, ...sealed.withheld.map(({ change }) => change)];
  const keep = new Set([
    ...sealed.outside,
    ...sealed.withheld.flatMap(({ goesNowhere, change }) => (goesNowhere ? change.path : [])),
    // A later step may want to upload the screenshot or the log that a failed body left.
    ...unlanded.flatMap(({ path, before }) =>
      isPreview || (context.inActions && !before && !landed.has(path)) ? path : [],
    ),
    ...(isPreview ? pathsOf(sealed.own) : []),
  ]);
  if (!context.inActions && !isPreview) {
    mkdirSync(repo.ownDir, { recursive: true });
    writeFileSync(leftFile(repo), sealed.outside.join('\0'));
  }
  await moveWorkspace(repo, await readHead(repo), { branch: branch.name, commit: branch.tip, keep });
  // A push has done this itself.
  if (landing.outcome !== 'pushed' && branch.exists) await recordRemoteTip(repo, branch.name, branch.tip);
}
