import type { Context } from '../../config/context.js';
import { readCurrentState } from '../../health/current-state.js';
import { ledgerJobs, runEndings } from '../../records/ledger.js';
import { count, detailsOf, log, tally, UsageError } from '../../system/messages/index.js';
import { fieldText, readTableFile, type Table } from '../../tables/table.js';
import type { JsonOption } from '../options.js';
import { columns, printData } from '../print.js';

interface Failed {
  job: string;
  stage: string;
  exitCode: number | null;
  timestamp: string;
}

export async function ledger(context: Context, files: string[], options: JsonOption): Promise<void> {
  const failures =
    files.length > 0
      ? files.flatMap((file) => failuresIn(readTableFile(file, 'job')))
      : await recordedFailures(context);
  const countedBy = (keyOf: (failure: Failed) => string) => Object.fromEntries(tally(failures.map(keyOf)));
  const breakdown = {
    failures: failures.length,
    byStage: countedBy(({ stage }) => stage),
    byJob: countedBy(({ job }) => job),
    byExitCode: countedBy(({ exitCode }) => String(exitCode ?? 'unknown')),
    groups: groupsOf(failures),
  };
  const inline = (counts: Record<string, number>) => Object.entries(counts).map((pair) => pair.join(' '));
  printData(options, breakdown, () => {
    if (failures.length === 0) return 'No failures.';
    const rows = breakdown.groups.map((one) => [one.job, one.stage, one.exitCode ?? '?', one.count, one.last]);
    return [
      count(failures.length, 'failure'),
      `by stage: ${inline(breakdown.byStage).join(', ')}`,
      `by job: ${inline(breakdown.byJob).join(', ')}`,
      '',
      columns([['job', 'stage', 'exit', 'count', 'last'], ...rows]),
    ].join('\n');
  });
}

async function recordedFailures(context: Context): Promise<Failed[]> {
  const { checks, unreachable } = await readCurrentState(context);
  if (unreachable)
    log.warn(`The ledger is read from this clone, and may be out of date. ${detailsOf(unreachable).what}`);
  const rows = await Promise.all(ledgerJobs(await checks.records()).map((job) => checks.ledger(job)));
  return rows.flatMap(runEndings).filter(({ ok }) => !ok);
}

/** Also reads a ledger from before Holdfast, which has no `ok` field because every row is a failure. */
function failuresIn({ name, rows }: Table): Failed[] {
  const parsed = rows.map(({ fields = {}, line, flaw }) => {
    const [job, stage, ok, timestamp = ''] = ['job', 'stage', 'ok', 'timestamp'].map((field) =>
      fieldText(fields, field),
    );
    const code = fieldText(fields, Object.keys(fields).find((field) => /^exit[ _-]?(code)?$/i.test(field)) ?? '');
    const exitCode = /^-?\d+(\.0+)?$/.test(code ?? '') ? Number(code) : null;
    const row = job && stage ? { job, stage, exitCode, timestamp } : undefined;
    return { line, flaw, isFailure: ok?.toLowerCase() !== 'true', row };
  });
  if (parsed.length > 0 && !parsed.some(({ row }) => row)) {
    throw new UsageError(
      `No row of ${name} has a job and a stage.`,
      'Name the fields job, stage, exitCode and timestamp.',
    );
  }
  return parsed.flatMap(({ row, line, flaw, isFailure }) => {
    if (!row) log.warn(`${name}, line ${line}, is not counted: ${flaw ?? 'it has no job or no stage'}.`);
    return row && isFailure ? row : [];
  });
}

function groupsOf(failures: Failed[]) {
  const groups = new Map<string, Omit<Failed, 'timestamp'> & { count: number; last: string }>();
  for (const { job, stage, exitCode, timestamp } of failures) {
    const key = JSON.stringify([job, stage, exitCode]);
    const group = groups.get(key) ?? { job, stage, exitCode, count: 0, last: timestamp };
    const last = Date.parse(timestamp) < Date.parse(group.last) ? group.last : timestamp;
    groups.set(key, { ...group, count: group.count + 1, last });
  }
  return [...groups.values()].sort((one, other) => other.count - one.count);
}
