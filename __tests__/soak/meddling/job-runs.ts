import { isDeepStrictEqual } from 'node:util';
import type { Dice } from '../dice.js';
import type { Form } from '../plan.js';
import { commandsFor, describeWork } from './body.js';
import { checkAlways, checkRowsOf, hasPrivateFile, whereIs } from './rules.js';
import { type PastRun, PRIVATE_FILE, type Scene } from './scene.js';
import { catchUpOf, type JobSetup, snapshotFile, snapshotOf } from './setup.js';
import { changeSetup } from './setup-changes.js';
import { type Ended, mishapsOf, outcomeOf, Stage } from './stage.js';
import type { RunDeed, Work } from './steps.js';
import type { Survey } from './survey.js';
import { applyTiming, forgetUnreadTimes, noteTimes } from './times.js';
import { checkNoneRecovered, forgeableRows, playTwoJobs, repeatsSecondJob } from './two-jobs.js';

/** A day's times, which an owner may ask to have made up, and some to spare. */
const MOST_DISPATCHES = 60;

/** Plays one run of a job, tells the model what it did, and judges what it left. */
export async function runJob(scene: Scene, deed: RunDeed, dice: Dice, isCalm = false): Promise<Ended | undefined> {
  const { kind, folder, work, split, movesTo } = deed;
  const job = scene.job(folder);
  if (!job) return undefined;
  const moved = movesTo && changeSetup(scene, { kind: 'form', folder, to: movesTo }, 0);
  if (moved) {
    scene.tell(`The owner ${moved}.`);
    scene.tally.add('meddling', 'form');
  }
  if (deed.timing) applyTiming(scene, job, deed.timing);
  const start = startOf(scene, deed, job, dice);
  if (!start) return undefined;
  const ended = await attempt(scene, deed, start, dice, isCalm);
  if (kind !== 'run' || job.form !== 'isolated' || !split?.isRepeatedAtOnce) return ended;
  const again: RunDeed = {
    kind: 're-run',
    folder,
    work: { ...work, failure: undefined, weather: 'fair', ending: undefined },
    split: { repeats: split.repeats, thenAddsRow: split.thenAddsRow },
  };
  return attempt(scene, again, start, dice, isCalm);
}

async function attempt(scene: Scene, deed: RunDeed, start: PastRun, dice: Dice, isCalm: boolean): Promise<Ended> {
  const { kind, folder, work } = deed;
  const { model, world } = scene;
  if (kind === 're-run') {
    start.attempt++;
    if (!repeatsSecondJob(deed, start)) hideArtifacts(scene, start.id);
  }
  if (kind !== 'trial') forgetUnreadTimes(scene, start.job);
  const hadRescue = scene.alerts.some(({ awaiting }) => awaiting.length > 0) || world.remote.rescues().length > 0;
  const forgeable = forgeableRows(scene);
  const stage = new Stage(scene, deed, start, dice, isCalm);
  const ended = await (start.job.form === 'isolated' ? playTwoJobs(stage) : playOneJob(stage));

  if (kind === 'trial') model.trialRows.push(...ended.rows.map(({ id }) => id));
  else {
    model.served[folder].add(snapshotOf(work.served));
    model.owed.push(...ended.rows);
  }
  const survey = scene.survey();
  checkAlways(scene, survey);
  checkNoneRecovered(scene, forgeable, survey);
  if (kind !== 'trial') judge(scene, deed, start, ended, survey, hadRescue);
  return ended;
}

function judge(scene: Scene, deed: RunDeed, start: PastRun, ended: Ended, survey: Survey, hadRescue: boolean): void {
  const { model } = scene;
  const { kind, folder, work } = deed;
  const { rows, isGreen, isSkipped, isUnreported, hasFailed, hasSeenAll } = ended;
  const job = scene.job(folder) as JobSetup;
  const isOutdated = !isDeepStrictEqual(start.job, job);
  if (isUnreported || isOutdated) scene.unsettle();
  if (isUnreported) return;
  if (hasFailed && scene.alerts.length === 0) scene.fail('silent', 'The run is red, and no alert is open.');
  if (isOutdated) return;
  if (hasSeenAll) model.unaware.delete(folder);
  if (!model.unaware.has(folder)) checkRowsOf(job, scene, survey);
  // What this run has landed may conflict with work that an alert offers, and the run could not see that.
  const isOffer = (line: string) => line.includes('--apply files-of-');
  if (!hasSeenAll && scene.alerts.some(({ commands }) => commands.some(isOffer))) model.unaware.add(folder);
  if (!isGreen) return;
  checkGreen(scene, job, ended, survey);
  // A last step recovers rescues after its own result, and a re-run starts from an old copy of the file.
  const mayBeOvertaken = job.form === 'earlier step' && (!job.isGenerated || hadRescue || kind === 're-run');
  const mayBeDeclined = job.destination === 'pull request' && model.hasDeclined && rows.every((row) => row.isOfThen);
  if (!mayBeOvertaken && !mayBeDeclined && !isSkipped) checkSnapshot(scene, job, work, survey);
}

async function playOneJob(stage: Stage): Promise<Ended> {
  const { scene, deed, start, catchesUp } = stage;
  const { work } = deed;
  const planned = stage.plannedRows();
  const commands = stage.timed(commandsFor(work, deed.folder, planned, deed.kind === 'trial'));
  const run = await stage.play({ commands, form: start.job.form as Form, ending: work.ending });

  const { isSkipped } = stage;
  const isGreen = run.result.code === 0 && (run.succeeded || isSkipped) && !run.ending;
  const outcome = outcomeOf(run);
  stage.tell(describeWork(work, planned), mishapsOf(run, 'It'), isGreen, outcome);
  if (work.failure === 'half-writes') scene.halfWritten.push(`${stage.name}-`);
  if (work.failure) scene.tally.add('faults', `job ${work.failure}`);
  if (run.ending) scene.tally.add('faults', `run ${run.ending}`);
  if (catchesUp) noteTimes(scene, start.job, start.id, stage.files.TIMES, !run.ending && outcome !== 'lost');
  return {
    rows: run.wasKilled ? [] : stage.written(planned),
    isGreen,
    isSkipped,
    isUnreported: run.wasKilled,
    // A stop that comes after the job's end may find nothing left to spoil.
    hasFailed: !isGreen && !(run.ending && (run.witness.isFinished || isSkipped)),
    hasSeenAll: isGreen || (work.weather === 'fair' && !run.ending),
  };
}

function startOf(scene: Scene, { kind, folder }: RunDeed, job: JobSetup, dice: Dice): PastRun | undefined {
  const { pastRuns, world } = scene;
  if (kind !== 're-run') {
    const start = { id: scene.nextRunId(), attempt: 1, sha: world.remote.tip(), job: { ...job } };
    if (kind === 'run') pastRuns.push(start);
    return start;
  }
  const candidates = pastRuns.filter((past) => past.job.folder === folder).slice(-5);
  return candidates.length > 0 ? dice.pick(candidates) : undefined;
}

function hideArtifacts(scene: Scene, id: number): void {
  const { artifacts } = scene.world;
  if (!artifacts.all.some(({ runId }) => runId === id)) return;
  artifacts.all = artifacts.all.filter(({ runId }) => runId !== id);
  for (const { recordedBy } of Object.values(scene.model.times))
    for (const [time, run] of recordedBy) if (run === id) recordedBy.delete(time);
  const survey = scene.survey();
  const hidden = scene.model.excuse((row) => !survey.isAnywhere(row));
  scene.tally.add('excused', 'hidden by a re-run', hidden);
  scene.unsettle();
}

function checkGreen(scene: Scene, job: JobSetup, { rows }: Ended, survey: Survey): void {
  for (const row of rows) {
    if (!survey.isDelivered(row)) scene.fail('silent', `The run is green, but ${whereIs(row, job, survey)}.`);
  }
  const home = survey.homeOf(job);
  if (scene.model.isPurged && survey.heads.includes(home) && hasPrivateFile(scene, home)) {
    scene.fail('purged', `The run is green, and ${home} proposes ${PRIVATE_FILE} again.`);
  }
}

function checkSnapshot(scene: Scene, job: JobSetup, { served }: Work, survey: Survey): void {
  const file = snapshotFile(job.folder);
  let home = survey.homeOf(job);
  // A pull request that does not change the file leaves main's version when it is merged.
  if (survey.heads.includes(home) && scene.world.remote.git('diff', '--name-only', `main...${home}`, '--', file) === '')
    home = 'main';
  const snapshot = survey.read(home, file).join('\n') || 'missing';
  if (snapshot === snapshotOf(served)) return;
  scene.fail('stale', `The run is green and wrote ${snapshotOf(served)}, but ${file} on ${home} is ${snapshot}.`);
}

/** A run that the owner starts to see how things stand. It meets no fault. */
export async function dispatch(scene: Scene, { folder }: JobSetup, dice: Dice, drains = false): Promise<void> {
  const work: Work = { addsRow: true, served: 'up', drains: drains && folder === 'news', weather: 'fair' };
  // A job with `catch-up` would be skipped until its next time.
  const timing = catchUpOf(scene.job(folder) as JobSetup) ? { hoursLater: 1 } : undefined;
  await runJob(scene, { kind: 'run', folder, work, timing }, dice, true);
}

/** An isolated job does one scheduled time in a run, so the owner dispatches it until it has none left, or is red. */
export async function workOffBacklog(scene: Scene, job: JobSetup, dice: Dice): Promise<void> {
  if (job.form !== 'isolated' || job.catchUp !== '6h') return;
  const work: Work = { addsRow: true, served: 'up', weather: 'fair' };
  for (let count = 0; count < MOST_DISPATCHES; count++) {
    const ended = await runJob(scene, { kind: 'run', folder: job.folder, work }, dice, true);
    if (!ended?.isGreen || ended.isSkipped) return;
  }
}
