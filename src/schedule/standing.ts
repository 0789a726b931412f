// How a job with `catch-up` stands, as the checks, the status and an operator's command see it.
import { newId } from '../config/run-identity.js';
import { branchName } from '../config/values.js';
import { callsIn, type Workflow } from '../config/workflow.js';
import { destinationFlag } from '../destinations/declared.js';
import { recordsFlag, type Target } from '../destinations/destination.js';
import { otherRepository } from '../github/checkout.js';
import { RecordFiles } from '../records/files.js';
import { currentRow, entryAfter, newTimeRow, readTimeRows, type TimeRow, timeRecords } from '../records/times.js';
import { count } from '../system/messages/index.js';
import { isoTime } from '../system/time/iso.js';
import { cronsOfJob, currentWorkflows, workflowThatCatchesUp } from './declared.js';
import { withRescuedRows } from './find-rows.js';
import { type JobTimes, readJobTimes } from './job-times.js';
import { isRecorded, type Undone, undoneTimes } from './owed.js';

export interface Standing extends JobTimes {
  /** Absent if the job owes nothing, because it has no `catch-up` now or has not yet run by its present cron. */
  undone?: Undone;
  /** True if the job has checked out another branch, so that only its own runs can alert about its times. */
  isElsewhere: boolean;
  /** The option that a command needs in order to write the job's records. */
  flag: string;
}

/** `since` asks for older rows than are needed to tell what is owed. */
export async function readStanding(target: Target, job: string, now: number, since?: number): Promise<Standing> {
  const { context, identity, records, source } = target;
  const workflows = await currentWorkflows(target);
  const call = workflows.flatMap(callsIn).find(({ names }) => names?.includes(job));
  const isOwn = job === identity.job;
  const byDefault = context.defaultBranch ?? (await records.defaultBranch.orCheckedOut()).name;
  const branch = isOwn || otherRepository(target) ? source.name : String(call?.branch ?? byDefault);
  const isElsewhere = branch !== source.name;
  // A job may have checked another branch out without naming it in `branch`.
  const ofCheckout = branch === byDefault || otherRepository(target) ? '' : destinationFlag({ branch });
  const flag = isOwn || !call ? recordsFlag(target) || ofCheckout : destinationFlag(call);

  const found = isElsewhere
    ? { rows: await rowsOnBranch(target, job, branch, since), moved: {} }
    : await readJobTimes(target, job, { workflows, since });
  const judge = (rows: TimeRow[]): Standing => {
    const current = currentRow(rows);
    const undone = current && isStillScheduled(workflows, job, rows) ? undoneTimes(current, rows, now) : undefined;
    return { ...found, rows, undone, isElsewhere, flag };
  };
  const standing = judge(found.rows);
  // Looking for rescues takes requests, so it is left until a time seems to have been missed.
  if (!standing.undone?.times.some(({ isMissed }) => isMissed)) return standing;
  return judge(await withRescuedRows(target, job, found.rows, { afresh: true }));
}

/** Records that a person lets go of the times up to `until`, or wants them run. Returns those times. */
export async function answerMissedTimes(
  target: Target,
  job: string,
  { rows, moved, undone }: Standing,
  event: 'skipped' | 'retried',
  until: number,
): Promise<number[]> {
  const current = currentRow(rows);
  const times = (undone?.times ?? []).map(({ time }) => time).filter((time) => time <= until);
  const last = times.at(-1);
  if (!current || last === undefined) return [];
  const entry = entryAfter(current, event, isoTime(last), event === 'skipped' ? isoTime(last) : undefined);
  const row = newTimeRow(target.identity, newId(target.identity), entry);
  const message = `${event === 'skipped' ? 'Skip' : 'Retry'} ${count(times.length, 'scheduled time')} of ${job}`;
  await target.records.append([moved, timeRecords(job, [row])], message);
  return times;
}

function isStillScheduled(workflows: Workflow[], job: string, rows: TimeRow[]): boolean {
  const lastFile = currentRow(rows)?.workflow;
  // A job on somebody's own machine has no workflow, and another repository's workflows may not be at hand.
  if (!lastFile || workflows.length === 0) return true;
  const workflow = workflowThatCatchesUp(workflows, job, lastFile);
  return workflow !== undefined && (Boolean(workflow.flaw) || isRecorded(cronsOfJob(workflow, job) ?? [], rows));
}

async function rowsOnBranch(
  { repo, records, own }: Target,
  job: string,
  name: string,
  since?: number,
): Promise<TimeRow[]> {
  const branch = branchName.safeParse(name).success ? await records.fetchBranch(name) : undefined;
  if (!branch?.exists) return [];
  return readTimeRows(await RecordFiles.atAll(repo, [branch.tip, ...(await records.tipsElsewhere())]), own, job, since);
}
