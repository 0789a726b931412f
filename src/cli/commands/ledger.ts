import { openPresent } from '../../health/present.js';
import { log } from '../../messages/log.js';
import { count } from '../../messages/phrases.js';
import { Misuse, troubleOf } from '../../messages/problem.js';
import { fieldText, readTableFile, type Table } from '../../records/table.js';
import { ledgerJobs } from '../../state/ledger.js';
import type { JsonOption } from '../options.js';
import { columns, printData } from '../print.js';

interface Failed {
  job: string;
  stage: string;
  exitCode: number | null;
  timestamp: string;
}

export async function ledger(files: string[], options: JsonOption & { branch?: string }): Promise<void> {
  const failures =
    files.length > 0
      ? files.flatMap((file) => failuresIn(readTableFile(file, 'job')))
      : await ownFailures(options.branch);
  const breakdown = {
    failures: failures.length,
    byStage: tally(failures, ({ stage }) => stage),
    byJob: tally(failures, ({ job }) => job),
    byExitCode: tally(failures, ({ exitCode }) => String(exitCode ?? 'unknown')),
    groups: groupsOf(failures),
  };
  const inline = (counts: Record<string, number>) =>
    Object.entries(counts)
      .map((pair) => pair.join(' '))
      .join(', ');
  printData(options, breakdown, () => {
    if (failures.length === 0) return 'No failures.';
    const rows = breakdown.groups.map((group) => [
      group.job,
      group.stage,
      group.exitCode ?? '?',
      group.count,
      group.last,
    ]);
    return [
      count(failures.length, 'failure'),
      `by stage: ${inline(breakdown.byStage)}`,
      `by job: ${inline(breakdown.byJob)}`,
      '',
      columns([['job', 'stage', 'exit', 'count', 'last'], ...rows]),
    ].join('\n');
  });
}

async function ownFailures(branch?: string): Promise<Failed[]> {
  const { scene, unreachable } = await openPresent(branch);
  if (unreachable) log.warn(`This clone's own copy is read, and may be behind. ${troubleOf(unreachable).what}`);
  const rows = await Promise.all(ledgerJobs(await scene.store()).map((job) => scene.ledger(job)));
  return rows.flat().filter(({ ok }) => !ok);
}

/** Also reads a ledger from before Holdfast, whose every row is a failure. */
function failuresIn({ name, rows }: Table): Failed[] {
  const parsed = rows.map(({ fields = {}, line, flaw }) => {
    const [job, stage, ok, timestamp = ''] = ['job', 'stage', 'ok', 'timestamp'].map((field) =>
      fieldText(fields, field),
    );
    const code = fieldText(fields, Object.keys(fields).find((field) => /^exit[ _-]?(code)?$/i.test(field)) ?? '');
    const exitCode = /^-?\d+(\.0+)?$/.test(code ?? '') ? Number(code) : null;
    return {
      line,
      flaw,
      isFailure: ok?.toLowerCase() !== 'true',
      row: job && stage ? { job, stage, exitCode, timestamp } : undefined,
    };
  });
  if (parsed.length > 0 && !parsed.some(({ row }) => row)) {
    throw new Misuse(`No row of ${name} has a job and a stage.`, 'Name the fields job, stage, exitCode and timestamp.');
  }
  return parsed.flatMap(({ row, line, flaw, isFailure }) => {
    if (!row) log.warn(`${name}, line ${line}, is not counted: ${flaw ?? 'it has no job or no stage'}.`);
    return row && isFailure ? row : [];
  });
}

function tally(failures: Failed[], keyOf: (failure: Failed) => string): Record<string, number> {
  const counts = new Map<string, number>();
  for (const failure of failures) counts.set(keyOf(failure), (counts.get(keyOf(failure)) ?? 0) + 1);
  return Object.fromEntries([...counts].sort(([, one], [, other]) => other - one));
}

function groupsOf(failures: Failed[]) {
  const groups = new Map<string, Omit<Failed, 'timestamp'> & { count: number; last: string }>();
  for (const { job, stage, exitCode, timestamp } of failures) {
    const key = JSON.stringify([job, stage, exitCode]);
    const group = groups.get(key) ?? { job, stage, exitCode, count: 0, last: timestamp };
    groups.set(key, {
      ...group,
      count: group.count + 1,
      last: Date.parse(timestamp) < Date.parse(group.last) ? group.last : timestamp,
    });
  }
  return [...groups.values()].sort((one, other) => other.count - one.count);
}
