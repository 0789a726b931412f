import { heldPaths } from '../land/admission.js';
import { archiveOnly, descend, type Landing, pushOnly } from '../land/ladder.js';
import { isEmpty, type Parcel, pathsOf } from '../land/parcel.js';
import { describeConflicts, recover } from '../land/recover.js';
import { lookForRescues, type Sighting } from '../land/survey.js';
import { log } from '../messages/log.js';
import { Problem, troubleOf } from '../messages/problem.js';
import { inBackground } from '../process/background.js';
import { removeOutgoing } from '../state/outbox.js';
import { inspectClone, moveToSpare } from './damage.js';
import { type Run, type Sealed, saveJournal } from './journal.js';
import { loadReview } from './report.js';
import { type RunResult, resultOf } from './result.js';
import { seal } from './seal.js';
import { setAside } from './set-aside.js';
import { leaveWorkspace } from './workspace.js';

/** Lands the work, sets aside what may not land, and leaves the workspace on the branch's tip. */
export async function finishRun(run: Run): Promise<RunResult> {
  const { inputs, journal } = run;
  const [sealed, landing] = await sealAndLand(run).catch(async (error) => {
    if (journal.damage || inputs['dry-run'] || run.site.isPullRequest) throw error;
    return sealAndLand(await moveToSpare(run, error));
  });

  if (!['previewed', 'lost'].includes(landing.outcome)) removeOutgoing(sealed.outbox);
  journal.aside ??= await setAside(run, sealed);
  if (journal.aside) saveJournal(run);
  await leaveWorkspace(run, sealed, landing).catch((error) => {
    log.warn(`The workspace could not be moved to the branch's tip. ${troubleOf(error).what}`);
  });
  return resultOf(run, sealed, landing);
}

async function sealAndLand(run: Run): Promise<[Sealed, Landing]> {
  const { inputs, site, journal } = run;
  if (journal.localTips && !journal.sealed) await inspectClone(run);
  if (!inputs['dry-run'] && !site.branch.fetched && !journal.damage) site.branch.prefetch();
  journal.sealed ??= await seal(run);
  saveJournal(run);
  journal.landing ??= await land(run, journal.sealed);
  saveJournal(run);
  return [journal.sealed, journal.landing];
}

async function land(run: Run, sealed: Sealed): Promise<Landing> {
  const { inputs, site, journal } = run;
  const { own, carried } = sealed;
  if (inputs['dry-run']) return { outcome: 'previewed', paths: pathsOf(own), parcels: [], setbacks: [] };

  if (journal.checkedOut !== site.branch.name && !journal.damage) await site.branch.refresh().catch(() => {});
  if (site.isPullRequest) return pushOnly(site, sealed, () => saveJournal(run));

  // Whatever killed the last process was probably a merge, and would kill this one.
  const mayMerge = pathsOf(own).length + carried.length > 0;
  const cause = journal.damage ? { kind: 'damaged', ...journal.damage } : mayMerge && journal.crash;
  const landing = cause ? await archiveOnly(site, sealed, cause) : await descendAndRecover(run, sealed);
  const last = landing.setbacks.at(-1);
  if (last?.kind === 'archive' && !journal.damage) throw new Problem(last.what, last.remedy);
  return landing.place ? { ...landing, obstacle: await obstacleTo(run, own) } : landing;
}

async function descendAndRecover(run: Run, sealed: Sealed): Promise<Landing> {
  const { inputs, site, journal } = run;
  // With no body to read them first, rescues are looked for while the work is already on its way.
  const isLate = inputs.recover && !journal.recovery && !journal.crash && journal.failure?.stage !== 'recover';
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

  if (isEmpty(sealed.own)) {
    useTheWait();
    await site.branch.catchUp();
  }
  const landing = await descend(site, sealed, { checkpoint, gather: () => recoverLate(false) });
  if (landing.setbacks.length === 0) await recoverLate(true);
  return landing;
}

/** What would keep this job's next run from recovering its result, so that nobody is told to wait for that. */
async function obstacleTo({ inputs, site }: Run, own: Parcel): Promise<string | undefined> {
  if (!inputs.recover) return '`recover` is off';
  if (site.context.pullRequest) return "a pull request's run is never recovered unasked";
  const held = await heldPaths(site, [own], inputs).then(
    (of) => Object.entries(of(own)),
    () => [],
  );
  return held.length > 0 ? describeConflicts(held.map(([path, reason]) => ({ path, reason }))) : undefined;
}
