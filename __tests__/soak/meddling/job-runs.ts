import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Dice } from '../dice.js';
import { Run } from '../run.js';
import { commandsFor, describeWork } from './body.js';
import type { Row } from './model.js';
import { checkAlways, checkRowsOf, hasPrivateFile, whereIs } from './rules.js';
import { type PastRun, PRIVATE_FILE, type Scene } from './scene.js';
import { catchUpOf, cronOf, inputsOf, type JobSetup, snapshotFile, snapshotOf } from './setup.js';
import type { RunDeed, Work } from './steps.js';
import type { Survey } from './survey.js';
import { applyTiming, noteTimes, readTimes, withTimesNoted } from './times.js';

const FORMS = { run: '`run`', wrap: '`wrap`', 'earlier step': 'a last step' };

interface Ended {
  run: Run;
  /** Those that the job did write. */
  rows: Row[];
  isGreen: boolean;
  /** True if the job has `catch-up`, and was not started. */
  isSkipped: boolean;
}

/** Plays one run of a job, tells the model what it did, and judges what it left. */
export async function runJob(scene: Scene, deed: RunDeed, dice: Dice, isCalm = false): Promise<void> {
  const { model, world } = scene;
  const { kind, folder, work } = deed;
  const job = scene.job(folder);
  if (job && deed.timing) applyTiming(scene, job, deed.timing);
  const start = job && startOf(scene, deed, job, dice);
  if (!job || !start) return;
  const hadRescue = scene.alerts.some(({ awaiting }) => awaiting.length > 0) || world.remote.rescues().length > 0;
  const ended = await perform(scene, deed, start, dice, isCalm);
  const { run, rows, isGreen, isSkipped } = ended;

  if (kind === 'trial') model.trialRows.push(...rows.map(({ id }) => id));
  else model.served[folder].add(snapshotOf(work.served));
  if (kind !== 'trial' && !run.wasKilled) model.owed.push(...rows);
  const survey = scene.survey();
  checkAlways(scene, survey);
  if (kind === 'trial') return;

  const isOutdated = !isDeepStrictEqual(start.job, job);
  if (run.wasKilled || isOutdated) scene.unsettle();
  if (run.wasKilled) return;
  // A stop that comes after the job's end may find nothing left to spoil.
  const hasFailed = !isGreen && !(run.ending && (run.witness.isFinished || isSkipped));
  if (hasFailed && scene.alerts.length === 0) scene.fail('silent', 'The run is red, and no alert is open.');
  if (isOutdated) return;
  const hasSeenAll = isGreen || (work.weather === 'fair' && !run.ending);
  if (hasSeenAll) model.unaware.delete(folder);
  if (!model.unaware.has(folder)) checkRowsOf(job, scene, survey);
  // What this run has landed may conflict with work that an alert offers, and the run could not see that.
  const isOffer = (line: string) => line.includes('--apply files-of-');
  if (!hasSeenAll && scene.alerts.some(({ commands }) => commands.some(isOffer))) model.unaware.add(folder);
  if (!isGreen) return;
  checkGreen(scene, job, ended, survey);
  // A last step recovers rescues after its own result, and a re-run starts from an old copy of the file.
  const mayBeOvertaken = job.form === 'earlier step' && (!job.isGenerated || hadRescue || kind === 're-run');
  const mayBeDeclined = job.destination === 'pull request' && model.hasDeclined && rows.length === 0;
  if (!mayBeOvertaken && !mayBeDeclined && !isSkipped) checkSnapshot(scene, job, work, survey);
}

function startOf(scene: Scene, { kind, folder }: RunDeed, job: JobSetup, dice: Dice): PastRun | undefined {
  const { pastRuns, world } = scene;
  if (kind !== 're-run') {
    const start = { id: scene.nextRunId(), attempt: 1, sha: world.remote.tip(), job: { ...job } };
    if (kind === 'run') pastRuns.push(start);
    return start;
  }
  const candidates = pastRuns.filter((past) => past.job.folder === folder).slice(-5);
  if (candidates.length === 0) return undefined;
  const past = dice.pick(candidates);
  past.attempt++;
  hideArtifacts(scene, past.id);
  return past;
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

async function perform(scene: Scene, deed: RunDeed, start: PastRun, dice: Dice, isCalm: boolean): Promise<Ended> {
  const { world, tally } = scene;
  const { kind, folder, work } = deed;
  const { id, attempt, job } = start;
  const { weather, ending } = work;
  const name = `${id}-${attempt}`;
  const planned: Row[] = [
    ...(work.addsRow ? [{ id: `row-${name}`, folder, isQueued: false, result: `${name}-` }] : []),
    ...(work.enqueues ? [{ id: `post-${name}`, folder, isQueued: true, result: `${name}-` }] : []),
  ];
  const catchesUp = catchUpOf(job) !== undefined && kind !== 'trial';
  const body = commandsFor(work, folder, planned, kind === 'trial');
  const commands = catchesUp ? withTimesNoted(body) : body;
  const plan = { commands, form: job.form, inputs: inputsOf(job), weather, ending, isPlatformFickle: !isCalm };
  const run = new Run(id, job.workflow, plan, dice);
  const written = join(world.dir, `written-${name}`);
  const times = join(world.dir, `times-${name}`);
  const isProtected = scene.isProtected || weather === 'protected';
  const where = kind === 'trial' ? cutTrialBranch(scene, start) : { sha: start.sha };

  scene.setRules({ isProtected, readOnly: weather === 'read-only' });
  scene.going = run;
  const env = {
    ...scene.env,
    WRITTEN: written,
    TIMES: times,
    GITHUB_REF_PROTECTED: String(isProtected && kind !== 'trial'),
  };
  await run.perform(world, {}, {}, { cron: cronOf(job), createdAt: scene.clock.now, ...where, attempt, env });
  scene.going = undefined;
  scene.setRules();

  const { code, outputs, log } = run.result;
  const isSkipped = catchesUp && !existsSync(times);
  const isGreen = code === 0 && (run.succeeded || isSkipped) && !run.ending;
  const outcome = run.wasKilled ? 'runner lost' : outputs.outcome || 'none';
  const what = { run: `Run ${id}`, trial: `Run ${id}, on a trial branch,`, 're-run': `Re-run ${name}` }[kind];
  const mishaps = [run.hasMetFault && `GitHub is ${weather === 'fair' ? 'protected' : weather}.`];
  if (run.ending) mishaps.push(`It is ${run.ending} ${ending?.moment}.`);
  scene.tell(
    [
      `${what} of ${job.name} (${FORMS[job.form]}, to ${job.destination}) ${describeWork(work, planned)}.`,
      ...mishaps.filter(Boolean),
      ...(catchesUp ? [`It starts ${readTimes(times).started.length} times.`] : []),
      `It is ${isGreen ? 'green' : 'red'}: ${outcome}.`,
    ].join(' '),
  );
  scene.logs.set(name, run.bodyLog + log);
  if (work.failure === 'half-writes') scene.halfWritten.push(`${name}-`);
  tally.add('runs', isCalm ? 'dispatched by the owner' : kind);
  tally.add('forms', job.form);
  tally.add('writing to', job.destination);
  tally.add('outcomes', outcome);
  if (work.failure) tally.add('faults', `job ${work.failure}`);
  if (run.ending) tally.add('faults', `run ${run.ending}`);

  if (catchesUp) noteTimes(scene, job, id, times, !run.ending && outcome !== 'lost');
  const ids = existsSync(written) ? readFileSync(written, 'utf8').split('\n') : [];
  return { run, isGreen, isSkipped, rows: planned.filter((row) => ids.includes(row.id)) };
}

function cutTrialBranch(scene: Scene, { id, sha }: PastRun) {
  const branch = `trial-${id}`;
  scene.world.remote.git('branch', branch, sha);
  scene.commit({ 'experiment.txt': 'An idea\n' }, branch);
  return { branch, event: 'workflow_dispatch' };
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
export function dispatch(scene: Scene, { folder }: JobSetup, dice: Dice, drains = false): Promise<void> {
  const work: Work = { addsRow: true, served: 'up', drains: drains && folder === 'news', weather: 'fair' };
  // A job with `catch-up` would be skipped until its next time.
  const timing = catchUpOf(scene.job(folder) as JobSetup) ? { hoursLater: 1 } : undefined;
  return runJob(scene, { kind: 'run', folder, work, timing }, dice, true);
}
