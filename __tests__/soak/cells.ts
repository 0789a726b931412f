import { existsSync, readFileSync } from 'node:fs';

/**
 * To the soak, a row, a JSON member and a line of text are all a cell: one line with a key, such as `r1007-0` or `k3`,
 * and a value, such as `v1007`, that names the run which wrote it.
 */
export interface Cell {
  key: string;
  value: string;
}

/** What a body did to one cell. A missing value is an absent row. */
export interface Change {
  file: string;
  key: string;
  before?: string;
  after?: string;
  /** False if the body was stopped around it, and may not have made it. */
  isConfirmed: boolean;
}

export const ROW_FILES = ['rows.jsonl', 'rows.csv'];
export const DOCUMENTS = ['state.json', 'notes.txt'];

export function rowLine(file: string, key: string, value: string): string {
  return file.endsWith('.csv') ? `${key},${value}` : JSON.stringify({ id: key, by: value });
}

export function firstRows(file: string, count: number): string {
  return Array.from({ length: count }, (_, index) => `${rowLine(file, `r0-${index}`, 'v0')}\n`).join('');
}

export function firstFiles(): Record<string, string> {
  const keys = Array.from({ length: 3 }, (_, index) => `k${index}`);
  return {
    'rows.jsonl': firstRows('rows.jsonl', 3),
    'rows.csv': `id,by\n${firstRows('rows.csv', 3)}`,
    'state.json': `${JSON.stringify(Object.fromEntries(keys.map((key) => [key, 'v0'])), null, 2)}\n`,
    // Git calls changes to neighbouring lines a conflict.
    'notes.txt': keys.map((key) => `# About ${key}\n\n${key} is v0\n\n`).join(''),
  };
}

export function cellsIn(text = ''): Cell[] {
  return [...text.matchAll(/\b([rk][\d-]+)\b.*\b(v\d+)\b/g)].map(([, key = '', value = '']) => ({ key, value }));
}

/** Reads what body.sh wrote. */
export function readWitness(path: string): { changes: Change[]; isFinished: boolean } {
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n') : [];
  const changes = lines.flatMap((line, index) => {
    const [word, file = '', ...versions] = line.split('\t');
    if (word !== 'will') return [];
    const [before, after] = versions.map((version) => cellsIn(version)[0]);
    const { key } = (before ?? after) as Cell;
    return { file, key, before: before?.value, after: after?.value, isConfirmed: lines[index + 1] === 'did' };
  });
  return { changes, isFinished: lines.includes('finished') };
}
