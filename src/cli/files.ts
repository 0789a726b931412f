import { readFileSync } from 'node:fs';
import { Misuse, messageOf } from '../messages/problem.js';
import { readTable, type Table } from '../records/table.js';

export function readTableFile(file: string, knownColumn?: string): Table {
  return readTable(readNamedFile(file), file, knownColumn);
}

function readNamedFile(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw new Misuse(`Could not read ${file} (${messageOf(error)}).`, 'Check the path.');
  }
}
