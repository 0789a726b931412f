import { withRows } from '../../tables/edit-table.js';
import type { Item } from '../../tables/items.js';
import { byName, flawAsFile, rowFileText } from '../../tables/row-files.js';
import type { Texts } from './edit.js';
import type { Queue } from './queue.js';
import type { QueueFile } from './queue-file.js';

/** Gives each new row the file that it would have, if rows are files. One that can have none becomes the reason. */
export function placeRows(items: Item[], { entries }: QueueFile, { pattern }: Queue): (Item | string)[] {
  if (!pattern) return items;
  // Two names that differ only in case are one file on macOS and Windows.
  const taken = new Set([...entries.keys()].map((path) => path.toLowerCase()));
  return items.map((item) => {
    const path = pattern.pathFor(item.id);
    if (!path) return `no file that is named for ${item.id} would match ${pattern.text}; write the file yourself`;
    if (taken.has(path.toLowerCase())) return `${item.id} would replace ${path}; correct that file, or change the id`;
    const flaw = flawAsFile(path, item.fields);
    if (flaw) return `${item.id} cannot be a file: ${flaw}`;
    taken.add(path.toLowerCase());
    return { ...item, row: { ...item.row, path } };
  });
}

/** As they would be read once the new ones are written. */
export function inFileOrder<T extends Item>(queued: T[], added: T[], { pattern }: Queue): T[] {
  const all = [...queued, ...added];
  const compare = pattern && byName();
  return compare ? all.sort((one, other) => compare(one.row.path ?? '', other.row.path ?? '')) : all;
}

export function textsWithRows(added: Item[], { table }: QueueFile, { file, pattern }: Queue): Texts {
  if (pattern) return new Map(added.map(({ row: { path = '' }, fields }) => [path, rowFileText(path, fields)]));
  const rows = added.map(({ fields }) => fields);
  return new Map(rows.length > 0 ? [[file, withRows(table, rows)]] : []);
}
