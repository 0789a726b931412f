// The scheduled times of jobs with `catch-up`: what the jobs did for each, and what has to be true of that.
import { existsSync, readFileSync } from 'node:fs';
import { HOUR } from '../../rig/time.js';
import type { Scene } from './scene.js';
import { catchUpOf, type JobSetup } from './setup.js';
import type { Timing } from './steps.js';

/** Lines of Bash around a job's work. A step's first time gets that work, and its other times only succeed. */
export function withTimesNoted(commands: string[]): string[] {
  const note = (word: string) => `echo "${word} $HOLDFAST_SCHEDULED_AT" >> "$TIMES"`;
  const laterTime = `if [ -e "$TIMES" ]; then ${note('start')}; ${note('end')}; exit 0; fi`;
  return [laterTime, note('start'), ...commands, note('end')];
}

export function readTimes(file: string): { started: number[]; ended: number[] } {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  const timesOf = (word: string) =>
    lines.flatMap((line) => (line.startsWith(word) ? Date.parse(line.split(' ')[1]) : []));
  return { started: timesOf('start '), ended: timesOf('end ') };
}

export function applyTiming(scene: Scene, job: JobSetup, { hoursLater, catchUp, changesCron }: Timing): void {
  if (catchUp !== undefined && catchUp !== (job.catchUp ?? '')) {
    job.catchUp = catchUp;
    scene.saveSetup();
    scene.tell(`The owner gives ${job.name} ${catchUp ? `\`catch-up: ${catchUp}\`` : 'no `catch-up`'}.`);
    scene.tally.add('meddling', 'catch-up');
  }
  if (changesCron) {
    job.minute = (job.minute + 20) % 60;
    scene.saveSetup();
    scene.tell(`The owner moves the cron of ${job.name} to minute ${job.minute}.`);
    scene.tally.add('meddling', 'cron');
  }
  scene.clock.skipHours(hoursLater);
  if (hoursLater > 0) scene.tell(`${hoursLater} hours pass.`);
}

/** `isSure` is false for a run that was stopped or whose result was lost, and so may not have recorded its times. */
export function noteTimes(scene: Scene, job: JobSetup, run: number, file: string, isSure: boolean): void {
  const { started, ended } = readTimes(file);
  const times = scene.model.times[job.folder];
  for (const time of started) {
    const earlier = times.recordedBy.get(time);
    if (earlier) scene.fail('again', `${job.name} was started again for ${iso(time)}, which run ${earlier} had done.`);
  }
  for (const time of ended) {
    times.done.add(time);
    if (isSure) times.recordedBy.set(time, run);
  }
  const isCurrent = catchUpOf(scene.job(job.folder) as JobSetup) === '6h' && job.catchUp === '6h';
  if (isSure && isCurrent && ended.length > 0) times.owedSince ??= Math.max(...ended);
  scene.tally.add('times', ['skipped', 'one'][started.length] ?? 'several');
}

/** Only its own workflow's isolated job reads a waiting result, so any other run may do that result's time again. */
export function forgetUnreadTimes(scene: Scene, { folder, form, workflow }: JobSetup): void {
  const { waitingIn, recordedBy } = scene.model.times[folder];
  for (const [time, reader] of waitingIn) {
    if (form === 'isolated' && workflow === reader) continue;
    waitingIn.delete(time);
    recordedBy.delete(time);
  }
}

/** Once the faults have stopped and the alerts are answered, every time is done, unless the owner has let it go. */
export function checkNoneSkipped(scene: Scene, job: JobSetup, until: number): void {
  const { owedSince = Infinity, done, letGoUntil } = scene.model.times[job.folder];
  for (let time = owedSince; time <= until; time += HOUR)
    if (!done.has(time) && time > letGoUntil) scene.fail('skipped', `${job.name} never ran for ${iso(time)}.`);
}

const iso = (time: number) => new Date(time).toISOString();
