import type { Context } from '../config/context.js';
import { tellRun } from '../config/session.js';
import {
  choiceLines,
  describeError,
  type Finding,
  inert,
  log,
  maskedJson,
  maskReason,
  type ProblemDetails,
  shortened,
  withErrorsJoined,
  withHostsOnly,
  worstFirst,
} from '../system/messages/index.js';
import type { JsonOption } from './options.js';

export function print(text: string): void {
  process.stdout.write(`${inert(text)}\n`);
}

export function printJson(data: unknown, indent?: number): void {
  // A runner reads `##[` anywhere in a line as a workflow command. The escape hides it and keeps the JSON equal.
  process.stdout.write(`${maskedJson(data, indent).replaceAll('##[', '##\\u005b')}\n`);
}

export function printData({ json }: JsonOption, data: unknown, forPeople: () => string): void {
  if (json) printJson(data, 2);
  else print(forPeople());
}

export function columns(rows: (string | number)[][]): string {
  const cells = rows.map((row) => row.map((cell) => String(cell).replace(/\s+/g, ' ')));
  const widths = (cells[0] ?? []).map((_cell, column) =>
    cells.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  const padded = (row: string[]) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0));
  return cells.map((row) => padded(row).join('  ').trimEnd()).join('\n');
}

export function describeFindings(findings: Finding[]): string {
  const blocks = worstFirst(withErrorsJoined(findings)).map(({ check, level, summary, evidence, remedy, choices }) => {
    const detail =
      level === 'ok' ? [] : [...evidence, ...(remedy ? [`To do: ${remedy}`] : []), ...choiceLines(choices)];
    return [`${level.padEnd(5)}  ${check}: ${summary}`, ...detail].join('\n       ');
  });
  return blocks.join('\n');
}

const LONGEST_QUOTE = 2000;

/** Prints why a command failed, and tells the run, so that the alert can quote the error if the job fails too. */
export function fail(context: Context | undefined, exitCode: number, details: ProblemDetails): void {
  log.error(describeError(details));
  quote(context, details);
  process.exitCode = exitCode;
}

export function quote(context: Context | undefined, { what, remedy, choices }: ProblemDetails): void {
  const fit = (text: string) => withHostsOnly(shortened(maskReason(text), LONGEST_QUOTE));
  const error = { what: fit(what), remedy: fit(remedy), choices };
  try {
    if (context) tellRun(context, { error });
  } catch {
    // The error is in the log already. A full disk must not replace it with another error.
  }
}
