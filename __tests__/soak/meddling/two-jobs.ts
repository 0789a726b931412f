// A run of an isolated job, played as isolated.yml plays it, and the rules that hold only for such runs.
import type { Artifact } from '../../rig/artifacts.js';
import { registerRun } from '../../rig/runs.js';
import type { JobOptions } from '../../rig/world.js';
import type { Run } from '../run.js';
import { commandsFor, describeWork, thenFor } from './body.js';
import type { Row } from './model.js';
import type { PastRun, Scene } from './scene.js';
import { ISOLATED } from './setup.js';
import { type Ended, mishapsOf, outcomeOf, type Stage } from './stage.js';
import type { RunDeed } from './steps.js';
import type { Survey } from './survey.js';
import { noteTimes, readTimes } from './times.js';

const isResultArtifact = ({ name }: Artifact) => name.startsWith('holdfast-result-');

export function repeatsSecondJob({ kind, split }: RunDeed, { first }: PastRun): boolean {
  return kind === 're-run' && first !== undefined && split?.repeats === 'second job';
}

export async function playTwoJobs(stage: Stage): Promise<Ended> {
  const { scene, deed, start } = stage;
  const { work, split = {} } = deed;
  const fields = { event: 'schedule', status: 'queued', conclusion: null, called: [ISOLATED] };
  const listed = registerRun(scene.world.api, start.id, fields, scene.clock.now);
  const isSecondAlone = repeatsSecondJob(deed, start);
  const firstRows = isSecondAlone ? [] : await playFirstJob(stage);
  const first = start.first as Run;
  const { second, thenRows = [] } = split.lacksSecondJob && !isSecondAlone ? {} : await playSecondJob(stage, first);

  const isWell = (run?: Run) => run?.result.code === 0 && !run.ending;
  const isCancelled = !second || [first.ending, second.ending].includes('cancelled');
  const conclusion = isCancelled ? 'cancelled' : isWell(first) && isWell(second) ? 'success' : 'failure';
  Object.assign(listed, { status: 'completed', conclusion });

  const isSkipped = isSecondAlone || stage.isSkipped;
  const isGreen = conclusion === 'success' && (first.succeeded || isSkipped);
  tell(stage, isSecondAlone ? undefined : first, second, isGreen);
  if (stage.catchesUp) noteTimesOf(stage, first, isWell(second));
  checkThen(stage, first, isGreen && !isSkipped);
  // A re-run leaves the results of later runs to the job's next run.
  const hasLaterResult = scene.world.artifacts.all.some((one) => isResultArtifact(one) && one.runId > start.id);
  return {
    rows: [...firstRows, ...thenRows],
    isGreen,
    isSkipped,
    isUnreported: !second || second.wasKilled,
    hasFailed: (!isWell(second) && !second?.ending) || (!isSkipped && !first.witness.isFinished),
    hasSeenAll: !hasLaterResult && (isWell(second) || (work.weather === 'fair' && !second?.ending)),
  };
}

/** Both jobs check out the branch's tip, even in a re-run. */
function runnerOf({ deed, start }: Stage): JobOptions {
  return deed.kind === 'trial'
    ? {}
    : { sha: undefined, env: { GITHUB_SHA: start.sha, GITHUB_WORKFLOW_SHA: start.sha } };
}

/** Returns the rows that the job wrote, unless they went with its runner. */
async function playFirstJob(stage: Stage): Promise<Row[]> {
  const { scene, deed, start } = stage;
  const { folder, work, split = {} } = deed;
  const { git, api, artifacts } = scene.world;
  const planned = stage.plannedRows();
  const effects = split.sendsEarly ? {} : { once: undefined, drains: false };
  const commands = stage.timed(commandsFor({ ...work, ...effects, ending: split.firstEnding }, folder, planned, true));
  const [requests, calls] = [git.requests.length, api.calls.length];
  const plan = { commands, form: 'run', ending: split.firstEnding, inputs: { land: 'false' } } as const;
  const first = await stage.play(plan, { ...runnerOf(stage), readOnly: true });
  start.first = first;

  // The rig refuses this token's writes, as GitHub would, so it is the attempt that counts.
  const writes = [
    ...git.requests
      .slice(requests)
      .flatMap(({ service, by }) => (service === 'receive-pack' && by === 'reader' ? 'a push' : [])),
    ...api.calls
      .slice(calls)
      .flatMap(({ method, path, by }) => (method !== 'GET' && by === 'reader' ? `${method} ${path}` : [])),
    ...(first.hasSent ? ['a post to the platform'] : []),
  ];
  if (writes.length > 0) scene.fail('untrusted', `The first job of run ${stage.name} tried ${writes.join(', ')}.`);

  const artifact = artifacts.all.find((one) => isResultArtifact(one) && one.runId === start.id);
  const result = artifact && `artifact-${artifact.id}-`;
  if (result && work.failure === 'half-writes') scene.halfWritten.push(result);
  return first.wasKilled && !artifact ? [] : stage.written(planned).map((row) => ({ ...row, result }));
}

async function playSecondJob(stage: Stage, first: Run): Promise<{ second?: Run; thenRows?: Row[] }> {
  const { kind, folder, work, split = {} } = stage.deed;
  const row = { id: `row-${stage.name}-then`, folder, isQueued: false, result: `${stage.name}-`, isOfThen: true };
  const planned = split.thenAddsRow ? [row] : [];
  const commands = thenFor(work, planned, kind === 'trial', split.thenFails);
  const inputs = { result: first.mainOutputs['artifact-id'] ?? '', ...(first.ending === 'cancelled' && { run: '' }) };
  // What is set aside from a result is named for the run that lands it, which may be a later one.
  const { halfWritten, world } = stage.scene;
  if (world.artifacts.all.some(({ id }) => halfWritten.includes(`artifact-${id}-`))) halfWritten.push(`${stage.name}-`);
  const second = await stage.play({ commands, form: 'run', ending: split.secondEnding, inputs }, runnerOf(stage));
  return { second, thenRows: second.wasKilled ? [] : stage.written(planned) };
}

function tell(stage: Stage, first: Run | undefined, second: Run | undefined, isGreen: boolean): void {
  const { scene, deed, start } = stage;
  const { kind, work, split = {} } = deed;
  const thens = readTimes(stage.files.THENS).started.length;
  const ofThen = [split.thenAddsRow && 'adds a row', split.thenFails && 'fails'].filter(Boolean).join(' and ');
  const mishaps = [
    ...(first ? mishapsOf(first, 'Its first job') : []),
    ...(second ? mishapsOf(second, 'Its second job') : ['Its second job never starts.']),
    ...(thens > 0 ? [`\`then\` ${ofThen || 'follows'}.`] : []),
  ];
  const deeds = first ? describeWork(work, stage.plannedRows()) : 'repeats only its second job';
  stage.tell(deeds, [...new Set(mishaps)], isGreen, second ? outcomeOf(second) : 'no second job');
  const facts = [
    `to ${start.job.destination}`,
    stage.catchesUp ? 'with catch-up' : 'without catch-up',
    first?.ending && `first job ${first.ending}`,
    second ? second.ending && `second job ${second.ending}` : 'no second job',
    kind === 're-run' && (first ? 're-run of both jobs' : 're-run of the second job'),
  ];
  for (const fact of facts) if (fact) scene.tally.add('isolated', fact);
  if (first && work.failure) scene.tally.add('faults', `job ${work.failure}`);
}

/** A result that has been uploaded has done its time, whether or not its own second job lands it. */
function noteTimesOf(stage: Stage, first: Run, hasLanded: boolean): void {
  const { scene, start, files } = stage;
  const { waitingIn, recordedBy } = scene.model.times[start.job.folder];
  if (!repeatsSecondJob(stage.deed, start)) {
    noteTimes(scene, start.job, start.id, files.TIMES, !first.ending && outcomeOf(first) === 'uploaded');
    for (const time of readTimes(files.TIMES).ended) waitingIn.set(time, start.job.workflow);
  }
  if (!hasLanded) return;
  for (const time of waitingIn.keys()) if (Number(recordedBy.get(time)) <= start.id) waitingIn.delete(time);
}

/** With `catch-up`, `then` also follows each earlier result that the step lands, so its time is what is judged. */
function checkThen({ scene, start, files, catchesUp }: Stage, first: Run, isDue: boolean): void {
  const { started } = readTimes(files.THENS);
  const { done } = scene.model.times[start.job.folder];
  if (isDue && started.length === 0) scene.fail('then', 'The run is green, and `then` did not follow.');
  if (started.some((time) => !first.witness.isFinished && !(catchesUp && done.has(time))))
    scene.fail('then', '`then` followed a job that had not succeeded.');
}

/** What `then` wrote and could not push is only in an artifact, which the run's first job could have forged. */
export function forgeableRows(scene: Scene): Row[] {
  const rows = scene.model.owed.filter(({ isOfThen }) => isOfThen);
  const survey = rows.length > 0 ? scene.survey() : undefined;
  return rows.filter(({ id }) => survey?.branchesWith(id).length === 0);
}

export function checkNoneRecovered(scene: Scene, forgeable: Row[], survey: Survey): void {
  for (const { id } of forgeable)
    for (const branch of survey.branchesWith(id))
      scene.fail('unasked', `${id} was only in an artifact of a run with an untrusted job, and is now on ${branch}.`);
}
