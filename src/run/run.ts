import { basename } from 'node:path';
import type { InputName, Inputs } from '../config/inputs.js';
import { localTips, stoppedOperation } from '../git/job-history.js';
import { treeOfFiles } from '../git/preserve.js';
import { factsOf } from '../git/spare.js';
import { matchPaths } from '../git/trees.js';
import { recover } from '../land/recover.js';
import { openSite, type Site } from '../land/site.js';
import { lookForRescues } from '../land/survey.js';
import { log } from '../messages/log.js';
import { Misuse, Problem, troubleOf } from '../messages/problem.js';
import { inBackground } from '../process/background.js';
import { tagChildren } from '../process/descendants.js';
import { releaseSpace, reserveSpace } from '../process/disk-space.js';
import { interruption } from '../process/interruption.js';
import { newId } from '../state/stamp.js';
import { runBody, shareSession } from './body.js';
import { backUpCarried } from './damage.js';
import { cancelled, earlierStepFailed, failedAt, leftUnmerged } from './failures.js';
import {
  type Body,
  type Journal,
  PATHSPEC_INPUTS,
  type Request,
  type Run,
  saveJournal,
  siteOptions,
} from './journal.js';
import { reportStart } from './report.js';
import { moveToStart, refuseOwnWork } from './workspace.js';

/** Without these there is no telling what may be written, or where. */
const ESSENTIAL_INPUTS: InputName[] = ['branch', 'paths', 'secret-env', 'dry-run'];

/** Everything up to the end of the body. Throws only when there is nowhere to record a failure. */
export async function beginRun(request: Request): Promise<Run> {
  tagChildren(basename(request.folder));
  const started = reportStart(request);
  try {
    return await prepare(request);
  } finally {
    await started;
  }
}

async function prepare(request: Request): Promise<Run> {
  const { inputs, mistakes, body, folder } = request;
  const misuse = new Misuse(
    mistakes.map(({ what, remedy }, index) => (index < mistakes.length - 1 ? `${what} ${remedy}` : what)).join(' '),
    mistakes.at(-1)?.remedy ?? '',
  );
  if (mistakes.some(({ input }) => ESSENTIAL_INPUTS.includes(input))) throw misuse;
  const site = await openSite(siteOptions(inputs)).catch((error) => {
    if (inputs['job-status'] === 'success') throw error;
    throw new Problem('An earlier step failed, and left no checkout to record that in.', "See that step's log.");
  });
  await assertPathspecs(site, inputs);
  if (!site.context.inActions && !inputs['dry-run']) await refuseOwnWork(site, inputs.paths);

  const run: Run = { inputs, site, folder, journal: newJournal(request, site) };
  if (mistakes.length > 0) run.journal.failure = failedAt('setup', misuse);
  else if (inputs['job-status'] !== 'success') run.journal.failure = earlierStepFailed('setup', inputs['job-status']);
  else if (body || inputs.wrap) await work(run, body);
  saveJournal(run);
  return run;
}

function newJournal({ inputs, folder, local }: Request, { repo, branch, head, base, origin }: Site): Journal {
  const { token: _token, 'alert-webhook': _webhook, 'heartbeat-url': _heartbeat, ...harmless } = inputs;
  return {
    id: newId(origin),
    folder,
    saves: 0,
    isDryRun: inputs['dry-run'],
    ...(local && { ...local, inputs: { ...harmless, job: origin.job } }),
    clone: factsOf(repo),
    branch: branch.state,
    base,
    checkedOut: head.branch,
    staleBases: [],
  };
}

async function work(run: Run, body: Body | undefined): Promise<void> {
  const { inputs, site, journal } = run;
  const { repo } = site;
  const operation = stoppedOperation(repo);
  if (operation === 'rebase' || operation === 'am') {
    journal.failure = leftUnmerged([], operation);
    return;
  }
  journal.pending = {};
  saveJournal(run);
  const disks = [run.folder, repo.ownDir];
  const reserved = reserveSpace(disks);
  let stage = 'sync';
  try {
    const sighting = inputs.recover && !site.isPullRequest ? inBackground(lookForRescues(site)) : undefined;
    await site.remote.persist(() => site.branch.refresh());

    stage = 'recover';
    if (sighting) journal.recovery = await recover(site, await sighting, inputs, !inputs['dry-run']);
    await backUpCarried(run);

    stage = 'sync';
    await moveToStart(run, journal.recovery?.commit ?? site.branch.tip);
    journal.localTips = Object.keys(await localTips(repo));
    if (inputs['dry-run'] && !site.context.inActions) journal.usersFiles = await treeOfFiles(repo);

    stage = 'setup';
    shareSession(run);
    await reserved;
    if (interruption.aborted) journal.failure = cancelled('setup');
    else if (body) journal.failure = await runBody(run, body);
  } catch (error) {
    journal.failure = failedAt(stage, error);
  }
  await reserved;
  if (body || journal.failure) releaseSpace(disks);
  journal.pending = undefined;

  if (site.isPullRequest && journal.failure?.reason === 'gone') {
    log.notice(`The job is skipped, since ${site.branch.name} has gone.`);
    journal.failure = undefined;
    journal.landing = { outcome: 'unchanged', paths: [], parcels: [], setbacks: [] };
  }
}

/** Only git can judge pathspec magic, and it must be asked before the body has done anything. */
async function assertPathspecs({ repo }: Site, inputs: Inputs): Promise<void> {
  for (const input of PATHSPEC_INPUTS) {
    const magic = inputs[input].filter((pathspec) => pathspec.startsWith(':'));
    await matchPaths(repo, ['any'], magic).catch((error) => {
      throw new Misuse(`Input \`${input}\` is refused: ${troubleOf(error).what}`, 'Expected git pathspecs.');
    });
  }
}
