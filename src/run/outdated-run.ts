// A run has the workflow as it was when the run was created. A re-run, or a run that has waited, may be out of date.
import { currentRow, type TimeRow } from '../records/times.js';
import { askWhenCreated } from '../schedule/creation.js';
import { findRows } from '../schedule/find-rows.js';
import { count, log } from '../system/messages/index.js';
import type { CronEntry } from '../system/time/cron.js';
import { SECOND } from '../system/time/duration.js';
import type { Turn } from './phases.js';
import type { Run } from './request.js';

export const OUTDATED: Turn = {
  whySkipped: 'it has been renamed, or has lost `catch-up` or its cron, after this run was created',
  left: 0,
  keepsAlert: false,
};

/** True if the job was catching up, and its workflow has lost its cron or its file since this run was created. */
export async function hasLostItsCron(run: Run, crons: CronEntry[]): Promise<boolean> {
  const { context, inputs, target } = run;
  if (!inputs['catch-up'] || inputs['scheduled-at'] || crons.length > 0) return false;
  if (context.attempt === '1' && context.event !== 'schedule') return false;
  const { rows } = await findRows(target, target.identity.job);
  return currentRow(rows) !== undefined || hasStoppedSince(run, rows);
}

/** A re-run has the inputs of its first attempt, and its job may have gone on under other inputs. */
export async function hasStoppedSince({ target }: Run, rows: TimeRow[]): Promise<boolean> {
  const newest = rows.at(-1);
  if (newest?.event !== 'stopped') return false;
  const createdAt = await askWhenCreated(target).catch(() => (target.context.attempt === '1' ? Date.now() : 0));
  // GitHub gives whole seconds.
  return createdAt + SECOND <= Date.parse(newest.timestamp);
}

/** A time that came after an edit of the workflow must not be run with the command or the destination from before it. */
export function withoutLaterTimes(owed: number[], ownTime = 0): number[] {
  const later = owed.filter((time) => time > ownTime);
  if (later.length > 0)
    log.info(`This re-run may have outdated inputs, so it leaves ${count(later.length, 'later time')} for a new run.`);
  return owed.filter((time) => time <= ownTime);
}
