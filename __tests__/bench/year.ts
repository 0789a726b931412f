import type { Files } from '../rig/world.js';

export const DAY = 24 * 60 * 60 * 1000;

/** Spreads `total` moments evenly over the year before `end`. */
export function momentOfYear(index: number, total: number, end: number): string {
  return new Date(end - 365 * DAY * (1 - index / total)).toISOString();
}

export function jsonLines<Row>(rows: Row[], pathOf: (row: Row) => string): Files {
  const files: Record<string, string> = {};
  for (const row of rows) {
    const path = pathOf(row);
    files[path] = `${files[path] ?? ''}${JSON.stringify(row)}\n`;
  }
  return files;
}
