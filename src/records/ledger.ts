import * as z from 'zod';
import { monthOf, originOf, type RunIdentity, repositoryId, timestamp } from '../config/run-identity.js';
import type { Report } from '../config/session.js';
import type { OwnRepository } from '../github/own-repository.js';
import { maskedJson } from '../system/messages/index.js';
import { RECORDS_FOLDER, type RecordFiles, type RecordLines } from './files.js';

export const LEDGER_FOLDER = `${RECORDS_FOLDER}ledger/`;
const PUSH_SUFFIX = '-push';

/** How many of a job's files a run reads, so that runs do not slow down as the years pass. */
export const RECENT_MONTHS = 3;

const owedTag = z.object({ tag: z.string(), commit: z.string().regex(/^[0-9a-f]{40,64}$/), job: z.string() });

export type OwedTag = z.output<typeof owedTag>;

const schema = z.object({
  v: z.literal(1).optional(),
  id: z.string().optional(),
  job: z.string(),
  stage: z.string(),
  exitCode: z.number(),
  timestamp,
  ok: z.boolean().default(false),
  run: z.string().optional(),
  repository: z.string().optional(),
  repositoryId,
  reason: z.string().optional(),
  /** The job's `alert-after`, for the checks of other runs. */
  alertAfter: z.number().optional(),
  /** Tags that were refused, for a later run to push. */
  tags: z.array(owedTag).optional(),
  report: z.record(z.string(), z.union([z.number(), z.string()])).optional(),
});

export type LedgerRow = z.output<typeof schema>;

/** How a run ended. A success has no `exitCode`. */
type Ending = Pick<LedgerRow, 'stage' | 'reason' | 'alertAfter' | 'tags'> & { exitCode?: number };

export function ledgerRecord(identity: RunIdentity, id: string, end: Ending, report: Report = {}): RecordLines {
  const failure = end.exitCode === undefined ? undefined : end;
  const row: LedgerRow = {
    v: 1,
    id,
    job: identity.job,
    stage: end.stage,
    exitCode: failure?.exitCode ?? 0,
    timestamp: new Date().toISOString(),
    ok: !failure,
    run: identity.run,
    reason: failure?.reason,
    alertAfter: failure?.alertAfter === 1 ? undefined : failure?.alertAfter,
    tags: failure?.tags?.length ? failure.tags : undefined,
    report: Object.keys(report).length > 0 ? report : undefined,
  };
  // A job or an owner may be named like a secret, such as the bot's handle; masked, the row would be nobody's.
  const line = JSON.stringify({ ...JSON.parse(maskedJson(row)), job: identity.job, ...originOf(identity) });
  return { [`${LEDGER_FOLDER}${identity.job}/${monthOf(row.timestamp)}.jsonl`]: [line] };
}

export function pushFailureRecord(identity: RunIdentity, id: string, reason: string, tags?: OwedTag[]): RecordLines {
  return ledgerRecord(identity, id + PUSH_SUFFIX, { stage: 'push', exitCode: 1, reason, tags });
}

export function isPushFailure({ id }: LedgerRow): boolean {
  return Boolean(id?.endsWith(PUSH_SUFFIX));
}

export function hasPushFailure(records: RecordLines, id: string): boolean {
  return Object.values(records).some((lines) => lines.some((line) => line.includes(`"id":"${id}${PUSH_SUFFIX}"`)));
}

export function ledgerJobs(stored: RecordFiles): string[] {
  return stored.foldersIn(LEDGER_FOLDER);
}

/** A job's rows, oldest first, from its newest `months` files: one repository's, or with none given, everyone's. */
export async function readLedger(
  stored: RecordFiles,
  own: OwnRepository | undefined,
  job: string,
  months = Infinity,
): Promise<LedgerRow[]> {
  const rows = await stored.rows(stored.pathsIn(`${LEDGER_FOLDER}${job}/`).slice(-months), schema);
  return (own ? await own.recordsAmong(rows) : rows)
    .map((row) => ({ row, time: Date.parse(row.timestamp) }))
    .sort((one, other) => one.time - other.time)
    .map(({ row }) => row);
}

/**
 * One row a run. One whose push failed has two, and ended as the first of them that is a failure. The legs of a matrix
 * may share a job's name, and the run has failed if any of them did.
 */
export function runEndings(rows: LedgerRow[]): LedgerRow[] {
  const byId = new Map(rows.map((row) => [row.id, row]));
  const failedRuns = new Set(rows.flatMap((row) => (row.ok ? [] : attemptOf(row))));
  return rows.flatMap((row) => {
    if (!isPushFailure(row)) return row.ok && failedRuns.has(attemptOf(row)) ? [] : row;
    const own = byId.get(row.id?.slice(0, -PUSH_SUFFIX.length));
    return own?.ok === false ? [] : { ...row, report: own?.report };
  });
}

/** Runs on a person's machine have no number, so each of those stands for itself. */
function attemptOf({ id, timestamp }: LedgerRow): string {
  return /^\d+-\d+-/.exec(id ?? '')?.[0] ?? id?.replace(/-push$/, '') ?? timestamp;
}

export function isFailing(rows: LedgerRow[]): boolean {
  return runEndings(rows).at(-1)?.ok === false;
}

/** The tags that have been refused since the job's last success. Of a tag that moves, only the latest counts. */
export function owedTags(rows: LedgerRow[]): OwedTag[] {
  const lastSuccess = runEndings(rows).findLast(({ ok }) => ok);
  const since = rows.slice(lastSuccess ? rows.indexOf(lastSuccess) + 1 : 0);
  return [...new Map(since.flatMap(({ tags = [] }) => tags).map((owed) => [owed.tag, owed])).values()];
}

/** The failures since the last success. */
export function streakOf(endings: LedgerRow[]): LedgerRow[] {
  return endings.slice(endings.findLastIndex(({ ok }) => ok) + 1);
}

/**
 * A quiet success commits nothing. One that ends failures, produced something or changed a value is a row. So is a
 * count's first zero, from which `output` can tell how long a job has never produced anything.
 */
export function isWorthRecording(report: Report, earlier: LedgerRow[]): boolean {
  if (isFailing(earlier)) return true;
  return Object.entries(report).some(([name, value]) => {
    const last = earlier.findLast((row) => row.report?.[name] !== undefined)?.report?.[name];
    return typeof value === 'number' ? value !== 0 || last === undefined : last !== value;
  });
}
