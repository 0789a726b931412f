// With `catch-up`, a run is for the first of the times that its job owes. step.ts makes a run for each of the others.
import { idPrefix } from '../config/run-identity.js';
import type { Workflow } from '../config/workflow.js';
import { currentRow, doneTimes, type TimeEntry, type TimeRow } from '../records/times.js';
import { currentWorkflows, workflowThatCatchesUp } from '../schedule/declared.js';
import { warnOfChange } from '../schedule/dropped-times.js';
import { withRescuedRows } from '../schedule/find-rows.js';
import { readJobTimes } from '../schedule/job-times.js';
import type { OwnTime, Schedule, Undone } from '../schedule/owed.js';
import { MOST_TRIES, previousTime, settledAfter, timesToRun, undoneTimes } from '../schedule/owed.js';
import { hasOldInputs } from '../schedule/run-time.js';
import { count, listed, log, UsageError } from '../system/messages/index.js';
import { isTick } from '../system/time/cron.js';
import { SECOND } from '../system/time/duration.js';
import { isoTime } from '../system/time/iso.js';
import { claimedTime, withWaitingTimes } from './isolated/times.js';
import { hasStoppedSince, OUTDATED, withoutLaterTimes } from './outdated-run.js';
import type { Start, Turn } from './phases.js';
import type { Run } from './request.js';

export interface Taken {
  time?: number;
  previous?: number;
  turn?: Turn;
}

/** `ownTime` is the time for which the run was started, or that a person has given. A re-run may not know it. */
export async function takeTurn(run: Run, start: Start, ofInputs: Schedule, ownTime?: number): Promise<Taken> {
  const { context, inputs, request, target } = run;
  const { job } = target.identity;
  const workflows = await currentWorkflows(target);
  const isGiven = inputs['scheduled-at'] !== undefined && !start.result?.runCreatedAt;
  const { rows: landed, moved } = await readJobTimes(target, job, { workflows, since: isGiven ? undefined : ownTime });
  const recorded = await withRescuedRows(target, job, landed);
  assertNameIsOwn(run, recorded, workflows);
  const rows = withWaitingTimes(run, start, ofInputs, recorded);
  const isOld = await hasOldInputs(target);
  const schedule = isOld ? { ...ofInputs, catchUp: currentRow(rows)?.catchUp ?? ofInputs.catchUp } : ofInputs;

  const isScheduled = request.crons !== undefined || context.event === 'schedule';
  const isCronsOwnRun = isScheduled && context.attempt === '1' && !start.result?.runCreatedAt;
  const own = ownTime === undefined || isGiven ? undefined : { time: ownTime, isAsked: !isCronsOwnRun };
  // The runner's clock may be behind GitHub's.
  const now = Math.max(Date.now(), own?.time ?? 0);
  const undone = undoneTimes(schedule, rows, now, own);
  const tried = new Set(request.earlierRuns?.map(({ scheduledAt }) => scheduledAt));
  const isOutdated = await hasStoppedSince(run, rows);
  const all = isOutdated ? [] : timesToRun(undone, own).filter((time) => !tried.has(isoTime(time)));
  const owed = isOld ? withoutLaterTimes(all, ownTime) : all;
  warnOfChange(schedule, rows, undone, now);

  const ofResult = inputs.result ? claimedTime(start, schedule, { undone, rows }, now, ownTime) : undefined;
  const [time, ...later] = isGiven ? [ownTime] : inputs.result ? [ofResult ?? ownTime ?? undone.newest] : owed;
  if (context.dryRun) return preview(schedule, rows, time ?? ownTime ?? undone.newest, owed);
  if (time === undefined) {
    const keepsAlert = undone.times.at(-1)?.time === undone.newest;
    const whySkipped =
      isOld && !own ? 'this re-run cannot tell which time it is for' : whyNoneIsOwed(undone, rows, own);
    return { time: ownTime ?? undone.newest, turn: isOutdated ? OUTDATED : { whySkipped, left: 0, keepsAlert } };
  }

  const entry = (event: 'done' | 'failed'): TimeEntry => ({
    event,
    at: isoTime(time),
    settled: isoTime(settledAfter(undone, event === 'done' ? time : undefined)),
    ...schedule,
    workflow: request.crons ? undefined : context.workflowFile,
    delay: Math.round((Date.now() - time) / SECOND),
    madeUp: isCronsOwnRun && time === own?.time ? undefined : true,
  });
  const isRecordable = isTick(schedule.crons, time) && !isOutdated && (!inputs.result || isGiven || ofResult === time);
  const turn = {
    left: later.length,
    isRetried: undone.times.some((one) => one.time === time && !one.isMissed && one.failures + 1 < MOST_TRIES),
    keepsAlert: undone.times.some((other) => other.time !== time && other.failures > 0 && !other.isMissed),
    record: isRecordable ? { done: entry('done'), failed: entry('failed'), moved } : undefined,
  };
  return { time, previous: previousTime(schedule, rows, time), turn };
}

/** Two jobs under one name would each take the other's times for done. */
function assertNameIsOwn({ context, request, target }: Run, rows: TimeRow[], workflows: Workflow[]): void {
  const { job } = target.identity;
  const { id = '', workflow } = currentRow(rows) ?? {};
  const isOfThisRun = context.runUrl && !request.earlierRuns?.length && id.startsWith(idPrefix(target.identity));
  const other = workflow !== context.workflowFile && workflowThatCatchesUp(workflows, job, workflow)?.file === workflow;
  if (!isOfThisRun && !(other && workflow && context.workflowFile && !request.crons)) return;
  throw new UsageError(
    `Another job ${isOfThisRun ? 'of this run' : `in ${workflow}`} has \`catch-up\` under the name ${job}, and its times would count for this one.`,
    'Give each job, and each leg of a matrix, its own `job`.',
  );
}

/** A dry run is for seeing what the job does, so it runs the job once even if nothing is owed. */
function preview(schedule: Schedule, rows: TimeRow[], time: number, owed: number[]): Taken {
  const times = `${count(owed.length, 'time')}: ${listed(owed.map(isoTime), 5)}`;
  log.info(owed.length > 0 ? `The job owes ${times}.` : 'The job owes no time, so a real run would skip it.');
  return { time, previous: previousTime(schedule, rows, time) };
}

function whyNoneIsOwed({ times, newest }: Undone, rows: TimeRow[], own?: OwnTime): string {
  const time = own?.time ?? newest;
  const at = isoTime(time);
  if (doneTimes(rows).includes(time)) return `${at} has been done`;
  const failures = times.find((one) => one.time === time)?.failures ?? 0;
  return failures >= MOST_TRIES ? `${at} has failed ${failures} times` : `${at} is not owed`;
}
