import {
  choiceLines,
  type Finding,
  inert,
  maskedJson,
  withErrorsJoined,
  worstFirst,
} from '../system/messages/index.js';
import type { JsonOption } from './options.js';

export function print(text: string): void {
  process.stdout.write(`${inert(text)}\n`);
}

export function printJson(data: unknown, indent?: number): void {
  // A runner looks for `##[` anywhere in a line; escaped, it is still the same JSON.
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
  return cells
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

export function describeFindings(findings: Finding[]): string {
  const blocks = worstFirst(withErrorsJoined(findings)).map(({ check, level, summary, evidence, remedy, choices }) => {
    const detail =
      level === 'ok' ? [] : [...evidence, ...(remedy ? [`To do: ${remedy}`] : []), ...choiceLines(choices)];
    return [`${level.padEnd(5)}  ${check}: ${summary}`, ...detail].join('\n       ');
  });
  return blocks.join('\n');
}
