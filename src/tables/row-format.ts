import { extname } from 'node:path';

/** `lines` is any other file that `.gitattributes` marks `merge=union`. */
export type RowFormat = 'jsonl' | 'csv' | 'tsv' | 'lines';

const BY_EXTENSION: Record<string, RowFormat> = {
  '.jsonl': 'jsonl',
  '.ndjson': 'jsonl',
  '.jl': 'jsonl',
  '.csv': 'csv',
  '.tsv': 'tsv',
};

export function rowFormatOf(path: string): RowFormat | undefined {
  return BY_EXTENSION[extname(path).toLowerCase()];
}

export function isJsonPath(path: string): boolean {
  return extname(path).toLowerCase() === '.json';
}
