import { newId } from '../config/run-identity.js';
import type { Workflow } from '../config/workflow.js';
import type { Target } from '../destinations/destination.js';
import { joinRecords, type RecordLines } from '../records/files.js';
import {
  currentRow,
  entryAfter,
  inOrder,
  jobsWithTimes,
  newTimeRow,
  type TimeRow,
  timeRecords,
} from '../records/times.js';
import { areSameCrons, type CronEntry, nextTick } from '../system/time/cron.js';
import { DAY } from '../system/time/duration.js';
import { cronsOfJob, workflowThatCatchesUp } from './declared.js';
import { findRows } from './find-rows.js';

export interface JobTimes {
  /** Oldest first. */
  rows: TimeRow[];
  /** What has to be pushed with the job's next row, so that later runs need not look in a former place. */
  moved: RecordLines;
}

/** A job's records of its scheduled times. They follow the job to another destination, and to another name. */
export async function readJobTimes(
  target: Target,
  job: string,
  { workflows, since }: { workflows: Workflow[]; since?: number },
): Promise<JobTimes> {
  const { rows, elsewhere } = await findRows(target, job, since);
  const workflow = currentRow(rows) ? undefined : workflowThatCatchesUp(workflows, job);
  const former =
    workflow && (await findFormerName(target, workflow.file, cronsOfJob(workflow, job) ?? [], workflows, since));
  if (!former) return { rows, moved: timeRecords(job, elsewhere) };

  // A re-run still has the former name. This row tells it that the records under that name are out of date.
  const last = former.rows.at(-1) as TimeRow;
  const stop = newTimeRow(target.identity, newId(target.identity), entryAfter(last, 'stopped', last.at));
  return {
    rows: inOrder([...rows, ...former.rows]),
    moved: joinRecords(timeRecords(job, former.rows), timeRecords(former.job, [stop])),
  };
}

/** The one job that no workflow has any more, and that until lately ran by the same crons from the same file. */
async function findFormerName(
  target: Target,
  file: string,
  crons: CronEntry[],
  workflows: Workflow[],
  since?: number,
): Promise<{ job: string; rows: TimeRow[] } | undefined> {
  const { records } = target;
  const names = [...jobsWithTimes(await records.read()), ...(await records.uses.lastSeen()).map(({ job }) => job)];
  const candidates = [];
  for (const job of new Set(names)) {
    const { rows } = workflowThatCatchesUp(workflows, job) ? { rows: [] } : await findRows(target, job, since);
    const last = currentRow(rows);
    if (!last?.workflow || workflowThatCatchesUp(workflows, job, last.workflow)) continue;
    const isSameFile = last.workflow === file || !workflows.some((other) => other.file === last.workflow);
    if (isSameFile && areSameCrons(last.crons, crons) && isRecent(last)) candidates.push({ job, rows });
  }
  return candidates.length === 1 ? candidates[0] : undefined;
}

/** A workflow that was deleted long ago must not leave its past to a new job that happens to have the same cron. */
function isRecent({ crons, catchUp, timestamp }: TimeRow): boolean {
  const next = nextTick(crons, Date.parse(timestamp)) ?? 0;
  return Date.now() - next <= Math.max(DAY, catchUp === 'latest' ? 0 : catchUp);
}
