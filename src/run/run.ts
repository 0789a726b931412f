import type { InputName, Inputs } from '../config/inputs.js';
import { matchPaths } from '../git/trees.js';
import { removeIndexLock } from '../git/workspace.js';
import { defaultJobName, readContext } from '../github/context.js';
import { descend, type Landing } from '../land/ladder.js';
import { isEmpty, pathsOf } from '../land/parcel.js';
import { recover } from '../land/recover.js';
import { openSite, type Site } from '../land/site.js';
import { lookForRescues, type Sighting } from '../land/survey.js';
import { log } from '../messages/log.js';
import { Misuse, Problem, troubleOf } from '../messages/problem.js';
import { stopGroup } from '../process/execute.js';
import { interruption } from '../process/interruption.js';
import { removeOutgoing } from '../state/outbox.js';
import { readNotes } from '../state/session.js';
import { newId } from '../state/stamp.js';
import { runBody, shareSession } from './body.js';
import { cancelled, earlierStepFailed, failedAt } from './failures.js';
import { type Body, loadJournal, type Request, type Run, type Sealed, saveJournal } from './journal.js';
import { loadReview, reportStart } from './report.js';
import { type RunResult, resultOf } from './result.js';
import { seal } from './seal.js';
import { setAside } from './set-aside.js';
import { finishMove, leaveWorkspace, moveToStart, refuseOwnWork } from './workspace.js';

/** Without these there is no telling what may be written, or where. */
const ESSENTIAL_INPUTS: InputName[] = ['branch', 'paths', 'secret-env', 'dry-run'];

/** Everything up to the end of the body. Throws only when there is nowhere to record a failure. */
export async function beginRun(request: Request): Promise<Run> {
  const started = reportStart(request);
  try {
    return await prepare(request);
  } finally {
    await started;
  }
}

async function prepare({ inputs, mistakes, body, folder }: Request): Promise<Run> {
  const misuse = new Misuse(
    mistakes.map(({ what, remedy }, index) => (index < mistakes.length - 1 ? `${what} ${remedy}` : what)).join(' '),
    mistakes.at(-1)?.remedy ?? '',
  );
  if (mistakes.some(({ input }) => ESSENTIAL_INPUTS.includes(input))) throw misuse;
  const site = await siteFor(inputs).catch((error) => {
    if (inputs['job-status'] === 'success') throw error;
    throw new Problem('An earlier step failed, and left no checkout to record that in.', "See that step's log.");
  });
  await assertPathspecs(site, inputs);
  if (!site.context.inActions) await refuseOwnWork(site);

  const { branch, head, origin } = site;
  const journal = { id: newId(origin), branch, base: branch.tip, checkedOut: head.branch, staleBases: [] };
  const run: Run = { inputs, site, folder, journal };
  if (mistakes.length > 0) run.journal.failure = failedAt('setup', misuse);
  else if (inputs['job-status'] !== 'success') run.journal.failure = earlierStepFailed('setup', inputs['job-status']);
  else if (body || inputs.wrap) await work(run, body);
  saveJournal(run);
  return run;
}

async function work(run: Run, body: Body | undefined): Promise<void> {
  const { inputs, site, journal } = run;
  journal.pending = {};
  saveJournal(run);
  let stage = 'sync';
  try {
    const sighting = inputs.recover ? inBackground(lookForRescues(site)) : undefined;
    await site.remote.persist(() => site.branch.refresh());

    stage = 'recover';
    if (sighting) journal.recovery = await recover(site, await sighting, inputs, !inputs['dry-run']);

    stage = 'sync';
    await moveToStart(run, journal.recovery?.commit ?? site.branch.tip);

    stage = 'setup';
    shareSession(run);
    if (interruption.aborted) journal.failure = cancelled('setup');
    else if (body) journal.failure = await runBody(run, body);
  } catch (error) {
    journal.failure = failedAt(stage, error);
  }
  journal.pending = undefined;
}

/** Takes up a run where its main step left it. */
export async function resumeRun({ inputs, folder }: Request): Promise<Run> {
  const journal = loadJournal(folder);
  if (!journal) throw new Problem('The run was killed as it began.', 'The next one starts afresh.');
  const site = await siteFor({ ...inputs, branch: journal.branch.name });
  Object.assign(site.branch, journal.branch);

  const status = inputs['job-status'];
  if (journal.pending?.pid) await stopGroup(journal.pending.pid);
  if (journal.pending) journal.failure ??= cancelled('run');
  else if (inputs.wrap && status !== 'success' && !journal.sealed) journal.failure ??= earlierStepFailed('run', status);
  if (status === 'cancelled') site.remote.hurry();

  const run = { inputs, site, folder, journal };
  if (journal.move) removeIndexLock(site.repo);
  await finishMove(run).catch((error) => {
    journal.failure = failedAt('sync', error);
  });
  return run;
}

/** Lands the work, sets aside what may not land, and leaves the workspace on the branch's tip. */
export async function finishRun(run: Run): Promise<RunResult> {
  const { inputs, site, journal } = run;
  if (!inputs['dry-run'] && !site.branch.fetched) site.branch.prefetch();
  journal.sealed ??= await seal(run);
  saveJournal(run);
  journal.landing ??= inputs['dry-run']
    ? { outcome: 'previewed', paths: pathsOf(journal.sealed.own), parcels: [], setbacks: [] }
    : await land(run, journal.sealed);
  saveJournal(run);

  if (!['previewed', 'lost'].includes(journal.landing.outcome)) removeOutgoing(journal.sealed.outbox);
  const aside = await setAside(run, journal.sealed);
  await leaveWorkspace(run, journal.sealed, journal.landing, aside).catch((error) => {
    log.warn(`The workspace could not be moved to the branch's tip. ${troubleOf(error).what}`);
  });
  return resultOf(run, journal.sealed, journal.landing, aside);
}

async function land(run: Run, sealed: Sealed): Promise<Landing> {
  const { inputs, site, journal } = run;
  // With no body to read them first, rescues are looked for while the work is already on its way.
  const isLate = inputs.recover && !journal.recovery && journal.failure?.stage !== 'recover';
  let sighting: Promise<Sighting> | undefined;
  const useTheWait = (): void => {
    if (isLate) sighting ??= inBackground(lookForRescues(site));
    inBackground(loadReview());
  };
  const recoverLate = async (push: boolean) => {
    useTheWait();
    try {
      if (sighting && !journal.recovery) journal.recovery = await recover(site, await sighting, inputs, push);
    } catch (error) {
      log.warn(`Earlier results were not recovered. ${troubleOf(error).what}`);
    }
    return journal.recovery?.carried ?? [];
  };
  const checkpoint = (): void => {
    saveJournal(run);
    setImmediate(useTheWait);
  };

  const isBehind = journal.checkedOut !== site.branch.name || readNotes(run.folder).some((note) => note.isPushing);
  if (isBehind) await site.branch.refresh().catch(() => {});
  if (isEmpty(sealed.own)) {
    useTheWait();
    await site.branch.catchUp();
  }
  const landing = await descend(site, sealed, { checkpoint, gather: () => recoverLate(false) });
  if (landing.setbacks.length === 0) await recoverLate(true);
  return landing;
}

/** Only git can judge pathspec magic, and it must be asked before the body has done anything. */
async function assertPathspecs({ repo }: Site, inputs: Inputs): Promise<void> {
  for (const input of ['paths', 'generated', 'keep-on-failure'] as const) {
    const magic = inputs[input].filter((pathspec) => pathspec.startsWith(':'));
    await matchPaths(repo, ['any'], magic).catch((error) => {
      throw new Misuse(`Input \`${input}\` is refused: ${troubleOf(error).what}`, 'Expected git pathspecs.');
    });
  }
}

function siteFor(inputs: Inputs): Promise<Site> {
  return openSite({
    root: inputs['repository-path'],
    job: jobOf(inputs),
    branch: inputs.branch,
    token: inputs.token,
    author: inputs.author,
    pushRetries: inputs['push-retries'],
  });
}

export function jobOf(inputs: Inputs): string {
  return inputs.job ?? defaultJobName(readContext());
}

/** Its failure is met by whoever awaits it later, and is of no interest if nobody does. */
function inBackground<T>(work: Promise<T>): Promise<T> {
  work.catch(() => {});
  return work;
}
