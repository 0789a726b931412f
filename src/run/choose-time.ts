// Which time a run is for. Without `catch-up` that is the time for which it was started.

import { loadConfig } from '../config/config.js';
import { isDispatchedTrial } from '../config/context.js';
import type { ScheduledTime } from '../config/session.js';
import { WORKFLOW_FOLDER } from '../config/workflow-sources.js';
import { findRoot } from '../git/layout.js';
import { askWhenCreated } from '../schedule/creation.js';
import { NEEDS_CRON, NEEDS_OWN_CRONS, NEEDS_RUN } from '../schedule/declared.js';
import type { Schedule } from '../schedule/owed.js';
import { type Crons, readCrons, scheduledTime, zoneOf } from '../schedule/run-time.js';
import { isSchedulingEvent } from '../system/environment.js';
import { describeError, detailsOf, log, Problem } from '../system/messages/index.js';
import { lastTick } from '../system/time/cron.js';
import { dateIn, isoTime } from '../system/time/iso.js';
import { chooseResult, skippedTurn } from './isolated/choose-result.js';
import { applyLimits, readBudget } from './limits.js';
import { hasLostItsCron, OUTDATED } from './outdated-run.js';
import type { Preparing } from './phases.js';
import type { Run } from './request.js';
import { type Taken, takeTurn } from './take-turn.js';

const NAMES_THE_TIME = /HOLDFAST_(DATE|SCHEDULED_AT|PREVIOUS_AT)/;

/** Chooses the run's time, and whether its job may be started for that time. */
export async function chooseTime(run: Run, moved: Preparing<'moved'>): Promise<Preparing<'timed'>> {
  const { inputs, request } = run;
  const { follows } = request;
  if (follows) return { name: 'timed', start: { ...moved.start, time: follows.time, budget: follows.budget } };
  if (!inputs.result) return applyLimits(run, await withTime(run, moved));

  const result = await chooseResult(run, moved.start);
  const { start } = await withTime(run, { ...moved, start: { ...moved.start, result } });
  const { budget } = (result && (await readBudget(run))) ?? {};
  return { name: 'timed', start: { ...start, budget, turn: (await skippedTurn(run, result)) ?? start.turn } };
}

async function withTime(run: Run, { start }: Preparing<'moved'>): Promise<Preparing<'timed'>> {
  const { context, inputs, request } = run;
  // A run inside a job is for that job's time.
  const inherited = !request.crons && !inputs['scheduled-at'] && context.session?.time;
  if (inherited) return { name: 'timed', start: { ...start, time: inherited } };

  // Without its crons a job with `catch-up` cannot tell whether it should run at all.
  const crons = await (inputs['catch-up'] ? cronsOf(run) : cronsOf(run).catch((error) => goOnWithout(run, error)));
  if (!crons) return { name: 'timed', start };
  // Work that has been paid for lands, whatever has become of its schedule.
  if (!inputs.result && (await hasLostItsCron(run, crons.current)))
    return { name: 'timed', start: { ...start, turn: OUTDATED } };
  const schedule = scheduleOf(run, crons);
  // A job with `catch-up` learns from its records which times are owed, whichever time the run was started for.
  const isOptional = schedule && !inputs['scheduled-at'];
  const earlierRun = start.result?.runCreatedAt;
  const own = earlierRun
    ? scheduledTime({ ...crons, fired: crons.current }, earlierRun)
    : await ownTime(run, crons).catch((error) => goOnWithout(run, error, isOptional));
  const { time, previous, turn }: Taken = schedule
    ? await takeTurn(run, start, schedule, own)
    : { time: own, previous: own && lastTick(crons.current, own - 1) };
  if (time === undefined) return { name: 'timed', start };

  const described: ScheduledTime = {
    at: isoTime(time),
    date: await zoneFor(run, crons, time).then(
      (zone) => dateIn(zone, time),
      (error) => goOnWithout(run, error),
    ),
    previousAt: previous === undefined ? undefined : isoTime(previous),
  };
  if (crons.current.length > 0 && !turn?.whySkipped) log.info(`This run is for ${described.at}.`);
  return { name: 'timed', start: { ...start, time: described, turn } };
}

/** A run with no job has only its output to fill in, and that is not worth failing for. */
export async function timeWithoutJob(run: Run): Promise<string | undefined> {
  try {
    if (run.inputs['catch-up']) log.warn(describeError(NEEDS_RUN));
    return isoTime(await ownTime(run, await cronsOf(run)));
  } catch (error) {
    log.warn(`The output \`scheduled-at\` is empty. ${describeError(detailsOf(error))}`);
    return undefined;
  }
}

async function cronsOf({ request: { crons }, target }: Run): Promise<Crons> {
  return crons ? { current: crons, fired: crons } : readCrons(target);
}

/** The schedule to catch up with, if `catch-up` applies to this run. */
function scheduleOf({ context, inputs, request, target }: Run, { current, isUnclear }: Crons): Schedule | undefined {
  const catchUp = inputs['catch-up'];
  if (catchUp === undefined) return undefined;
  const obstacle = inputs.wrap ? NEEDS_RUN : isUnclear ? NEEDS_OWN_CRONS : current.length === 0 && NEEDS_CRON;
  if (obstacle) log.warn(describeError(obstacle));
  // A trial has only a copy of the records, and would mark times as done if its branch were merged.
  const isTrial = isDispatchedTrial(context, target.source.name);
  const standsForCron = request.crons || isSchedulingEvent(context.event);
  return obstacle || isTrial || !standsForCron ? undefined : { crons: current, catchUp };
}

async function ownTime(run: Run, crons: Crons): Promise<number> {
  const { context, inputs, request, target } = run;
  const given = inputs['scheduled-at'];
  if (given) {
    const { parseGivenTime } = await import('../schedule/given-time.js');
    return parseGivenTime('`scheduled-at`', given, crons.current, await zoneFor(run, crons), Date.now());
  }
  const createdAt = await askWhenCreated(target).catch((error) => {
    const { what, remedy } = detailsOf(error);
    if (context.attempt !== '1') {
      const otherwise = 'Then re-run it again, or start a new run with `scheduled-at`.';
      throw new Problem(`This re-run cannot tell which time it is for. ${what}`, `${remedy} ${otherwise}`);
    }
    if (crons.fired.length > 0 && !request.earlierRuns?.length)
      log.warn(`${what} The clock is used, which is wrong if the run has waited. ${remedy}`);
    return Date.now();
  });
  return scheduledTime(crons, createdAt);
}

/** The configuration is read only if it is needed, so that a mistake in it stops as little as possible. */
async function zoneFor({ target }: Run, { current, fired }: Crons, time?: number): Promise<string> {
  const crons = [...current, ...fired];
  const zones = time === undefined ? crons.map(({ timezone }) => timezone) : [zoneOf(crons, time)];
  return (zones.every(Boolean) && zones[0]) || (await loadConfig(target.repo.root, findRoot('.'))).timezone;
}

/** Throws if the job reads its time, since a key or a file name that lacks its date would be new, and be wrong. */
async function goOnWithout(run: Run, error: unknown, isOptional = false): Promise<undefined> {
  if (!isOptional && (await readsItsTime(run))) throw error;
  if (!run.request.earlierRuns?.length) log.warn(describeError(detailsOf(error)));
  return undefined;
}

async function readsItsTime({ context, inputs, request, target }: Run): Promise<boolean> {
  const commands = [(request.command ?? request.nextCommand)?.argv ?? [], inputs.validate].flat().join(' ');
  if (inputs['scheduled-at'] || NAMES_THE_TIME.test(commands)) return true;
  const grep = async (...pathspecs: string[]) =>
    (await target.repo.attempt(['grep', '--quiet', '-IE', NAMES_THE_TIME.source, '--', ...pathspecs])).code === 0;
  // Other workflows are other jobs. With `wrap`, the run's own workflow has the job's steps.
  const inSteps = inputs.wrap && (await grep(`:(literal)${WORKFLOW_FOLDER}/${context.workflowFile}`));
  return inSteps || grep(`:!${WORKFLOW_FOLDER}`, ':!*.md');
}
