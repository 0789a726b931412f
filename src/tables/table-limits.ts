import { UsageError } from '../system/messages/index.js';

// A parsed row or value can take a hundred times the memory of its text, so a limit on bytes alone is not enough.
export const MAX_TABLE_BYTES = 100 * 2 ** 20;
export const MAX_ROWS = 1_000_000;
export const MAX_VALUES = 10_000_000;
export const MAX_ROW_LENGTH = 4_000_000;
export const MAX_COLUMNS = 16_384;
export const MAX_DEPTH = 256;
export const MAX_ROW_FILES = 100_000;
export const MAX_ROW_FILE_BYTES = 4 * 2 ** 20;
export const MAX_FRONT_MATTER_LENGTH = 32_000;

export function amount(number: number, things: string): string {
  return `${number.toLocaleString('en-US')} ${things}`;
}

export function pastLimit(name: string, limit: string): UsageError {
  return new UsageError(`${name} is past the limit of ${limit}.`, 'Move the finished rows to another file or folder.');
}

/** Returns a function that adds to a total, and throws when the total passes `most`. */
export function counter(name: string, most: number, things: string): (more: number) => void {
  let total = 0;
  return (more) => {
    total += more;
    if (total > most) throw pastLimit(name, amount(most, things));
  };
}
