import { Repository } from '../git/repository.js';
import { diffTrees } from '../git/trees.js';
import { readStatus, readWorkingFile } from '../git/workspace.js';
import { ambientToken, readContext, repositoryOf } from '../github/context.js';
import { isOurs } from '../land/admission.js';
import { listOutstanding } from '../land/recover.js';
import { openCurrentSite, type Site } from '../land/site.js';
import { lookForRescues, openRescues } from '../land/survey.js';
import type { Finding } from '../messages/finding.js';
import { Misuse } from '../messages/problem.js';
import { Receipts } from '../state/receipts.js';
import { joinSession } from '../state/session.js';
import { Store } from '../state/store.js';
import { RESCUES, rescuesFinding } from './checks/rescues.js';
import { errorFinding, examine } from './examine.js';
import { branchesOf, Scene } from './scene.js';
import { githubScheduler } from './scheduler.js';
import { readSurroundings } from './surroundings.js';

export interface Present {
  scene: Scene;
  /** Absent in a clone with no remote or no branch. */
  site?: Site;
  configuration: Finding;
  /** Why the branch's tip could not be fetched. */
  unreachable?: unknown;
}

/** The branch's tip, since effects are recorded there and not in the workspace, with this clone's own changes on top. */
export async function openPresent(branch?: string): Promise<Present> {
  const context = readContext();
  const site = await openCurrentSite(branch).catch((error) => {
    if (!(error instanceof Misuse)) throw error;
  });
  const repo = site?.repo ?? (await Repository.open(joinSession()?.root ?? '.', { ...context, token: ambientToken() }));
  const unreachable = await site?.remote.persist(() => site.branch.refresh()).catch((error: unknown) => error);
  const isCheckedOut = !site || site.head.branch === site.branch.name;
  const { changed } = isCheckedOut ? await readStatus(repo) : { changed: [] };
  const hasCommitted = isCheckedOut && site?.head.commit && site.head.commit !== site.base;
  const committed = hasCommitted ? await diffTrees(repo, site.base, 'HEAD') : [];
  const { configuration, ...surroundings } = await readSurroundings(repo);
  const named = JSON.stringify(surroundings.config);
  const relevant = [...changed, ...committed.map(({ path }) => path)].filter((path) =>
    named.includes(JSON.stringify(path)),
  );
  const scene = new Scene({
    ...surroundings,
    repo,
    repository: context.repository ?? repositoryOf(repo.originUrl),
    commit: site?.branch.tip ?? 'HEAD',
    edits: new Map(await Promise.all(relevant.map(async (path) => [path, await readWorkingFile(repo, path)] as const))),
    now: Date.now(),
    scheduler: site?.api && githubScheduler(site.api),
    branch: site?.branch,
    branches: site ? branchesOf(site) : undefined,
  });
  return { scene, site: site ?? undefined, configuration, unreachable };
}

export async function examinePresent({ scene, site, configuration, unreachable }: Present): Promise<Finding[]> {
  const findings = [configuration, ...(await examine(scene, 'everything'))];
  if (!site) return findings;
  try {
    if (unreachable) throw unreachable;
    const survey = await openRescues(site, await lookForRescues(site));
    const rescues = survey.rescues.filter((rescue) => isOurs(site, rescue));
    const receipts = await Receipts.read(await Store.at(site.repo, site.branch.tip));
    return [...findings, rescuesFinding(listOutstanding({ ...survey, rescues }, receipts))];
  } catch (error) {
    return [...findings, errorFinding(RESCUES, error)];
  }
}
