import { PROPOSED } from './proposals.js';

/**
 * To the soak, a row, a JSON member and a line of text are all a cell: one line with a key, such as `r1007-0` or `k3`,
 * and a value, such as `v1007`, that names the run which wrote it.
 */
export interface Cell {
  key: string;
  value: string;
}

export const ROW_FILES = ['rows.jsonl', 'rows.csv'];
export const FILES_WITHOUT_IDS = ['plain.jsonl', 'plain.csv'];
export const DOCUMENTS = ['state.json', 'notes.txt'];

/** Every run that writes here appends the same row. */
export const REPEATS = { file: 'levels.jsonl', row: '{"level":"k20 v20"}' };

/** A snapshot that is also a row file, and so could be blended with another. */
export const BOARD = 'site/board.csv';
export const BOARD_ROWS = 3;

export function rowLine(file: string, key: string, value: string): string {
  if (file === 'plain.csv') return `north,${key} ${value}`;
  if (file === 'plain.jsonl') return JSON.stringify({ station: 'north', reading: `${key} ${value}` });
  return file.endsWith('.csv') ? `${key},${value}` : JSON.stringify({ id: key, by: value });
}

export function firstRows(file: string, count: number, runId = 0): string {
  return Array.from({ length: count }, (_, index) => `${rowLine(file, `r${runId}-${index}`, `v${runId}`)}\n`).join('');
}

export function boardOf(runId: number): string {
  return `id,by\n${firstRows(BOARD, BOARD_ROWS, runId)}`;
}

export function firstFiles(): Record<string, string> {
  const keys = Array.from({ length: 3 }, (_, index) => `k${index}`);
  return {
    'rows.jsonl': firstRows('rows.jsonl', 3),
    'rows.csv': `id,by\n${firstRows('rows.csv', 3)}`,
    'plain.jsonl': firstRows('plain.jsonl', 3),
    'plain.csv': `station,reading\n${firstRows('plain.csv', 3)}`,
    [PROPOSED]: firstRows(PROPOSED, 3),
    [REPEATS.file]: '{"level":"low"}\n',
    'state.json': `${JSON.stringify(Object.fromEntries(keys.map((key) => [key, 'v0'])), null, 2)}\n`,
    // Git calls changes to neighbouring lines a conflict.
    'notes.txt': keys.map((key) => `# About ${key}\n\n${key} is v0\n\n`).join(''),
    [BOARD]: boardOf(0),
    'site/page.html': 'k0 is v0\n',
  };
}

export function cellsIn(text = ''): Cell[] {
  return [...text.matchAll(/\b([rk][\d-]+)\b.*\b(v\d+)\b/g)].map(([, key = '', value = '']) => ({ key, value }));
}
