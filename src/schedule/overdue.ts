// Whether GitHub has started a workflow for the newest scheduled time of each of its jobs.
import { type Call, isUntrusted, type Workflow } from '../config/workflow.js';
import { WORKFLOW_FOLDER } from '../config/workflow-sources.js';
import type { Target } from '../destinations/destination.js';
import { WAITING, type WorkflowRun, type WorkflowState } from '../github/workflows.js';
import { currentRow, doneTimes, type TimeRow } from '../records/times.js';
import { isSchedulingEvent } from '../system/environment.js';
import { lastTick } from '../system/time/cron.js';
import { cronsOfCall } from './conditions.js';
import { callsThatCatchUp } from './declared.js';
import { findRows } from './find-rows.js';
import { isRecorded, ON_TIME_MS } from './owed.js';

export interface NewestTime {
  time: number;
  /** Absent if the time is overdue. The words go between the workflow's name and the time. */
  whyCurrent?: 'has had a run since' | 'got its schedule after';
}

type ListRuns = (since: number) => Promise<WorkflowRun[]>;

/** The time of a job that is overdue, or else the newest time of any job. */
export async function newestTimeOf(
  target: Target,
  workflow: Workflow,
  state: WorkflowState,
  listRuns: ListRuns,
): Promise<NewestTime | undefined> {
  const times: NewestTime[] = [];
  for (const call of callsThatCatchUp(workflow)) {
    const newest = await newestTimeOfCall(target, workflow, call, state, listRuns);
    if (newest) times.push(newest);
  }
  times.sort((one, other) => other.time - one.time);
  return times.find(({ whyCurrent }) => !whyCurrent) ?? times[0];
}

async function newestTimeOfCall(
  target: Target,
  workflow: Workflow,
  call: Call,
  { changedAt }: WorkflowState,
  listRuns: ListRuns,
): Promise<NewestTime | undefined> {
  const crons = cronsOfCall(workflow, call) ?? workflow.on.schedule;
  const time = lastTick(crons, Date.now() - ON_TIME_MS - 1);
  if (time === undefined) return undefined;
  const { rows } = await findRows(target, call.names?.[0] ?? '');
  const branch = await target.records.defaultBranch.orCheckedOut();

  // GitHub's list does not say which cron started a run, so a job that has only some of the crons needs its record.
  const hasEveryCron = crons.length === workflow.on.schedule.length;
  const mayBeForJob = ({ event, state }: WorkflowRun) =>
    isSchedulingEvent(event) && (hasEveryCron || event !== 'schedule' || [...WAITING, 'in_progress'].includes(state));
  if (!hasEveryCron && rows.some(({ at }) => Date.parse(at) === time))
    return { time, whyCurrent: 'has had a run since' };
  const runs = (await listRuns(time)).filter((run) => run.branch === branch.name && mayBeForJob(run));
  if (runs.length > 0 && !(isUntrusted(workflow, call) && isStillBehind(rows, runs, time)))
    return { time, whyCurrent: 'has had a run since' };
  if (isRecorded(crons, rows)) return { time };

  // A new workflow owes no past. Nor does a cron that has changed since the job last ran, and git says when it did.
  const path = `:(literal)${WORKFLOW_FOLDER}/${workflow.file}`;
  const isBefore =
    time < changedAt || (currentRow(rows) && time < (await branch.lastChange(branch.tip, [path], time)).time);
  return isBefore ? { time, whyCurrent: 'got its schedule after' } : { time };
}

/** An untrusted job does one time in a run. It needs another run if its last one only made up an earlier time. */
function isStillBehind(rows: TimeRow[], runs: WorkflowRun[], time: number): boolean {
  const last = rows.at(-1);
  const isOver = ({ state, createdAt }: WorkflowRun) =>
    ![...WAITING, 'in_progress'].includes(state) && createdAt <= Date.parse(last?.timestamp ?? '');
  return last?.event === 'done' && !doneTimes(rows).some((done) => done >= time) && runs.every(isOver);
}
