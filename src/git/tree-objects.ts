// A commit's files are read and written a folder at a time, so that the cost is that of the paths and not of the tree.
// Names are bytes in here, since only a whole path tells how it is to be decoded.
import { collect, streamObjects } from './objects.js';
import { foldersAbove, fromBytes, toBytes } from './paths.js';
import type { Repository } from './repository.js';
import { type Edits, type Entry, EXECUTABLE, FILE, type Files, SUBMODULE } from './trees.js';

const FOLDER = '40000';

type Folder = Map<string, Entry>;
type Edit = [path: string, entry: Entry | undefined];

interface Selection {
  paths: ReadonlySet<string>;
  above: ReadonlySet<string>;
  withFilesAbove?: boolean;
}

/** Every file of a commit, or those at and under the given paths. */
export function listFiles(repo: Repository, commit: string, within: string[] = []): Promise<Files> {
  return filesOf(repo, commit, within.length > 0 ? selectionOf(within) : undefined);
}

/** All that a change to these paths can meet: the files at and under them, and any that stands where a folder must. */
export async function filesAround(repo: Repository, commit: string, paths: string[]): Promise<Files> {
  return paths.length > 0 ? filesOf(repo, commit, { ...selectionOf(paths), withFilesAbove: true }) : new Map();
}

/** As in git's index, a new file takes the place of a folder of its name, or of a file on its way. */
export async function writeTree(repo: Repository, base: string | undefined, edits: Edits): Promise<string> {
  const inBytes = [...edits].map(([path, entry]): Edit => [toBytes(path), entry]);
  const root = await editFolders(repo, [{ tree: base && `${base}^{tree}`, edits: inBytes }]);
  return (await writeFolders(repo, root))[0] as string;
}

export function emptyTree(repo: Repository): Promise<string> {
  return writeTree(repo, undefined, new Map());
}

function selectionOf(paths: string[]): Selection {
  const inBytes = paths.map(toBytes);
  return { paths: new Set(inBytes), above: new Set(inBytes.flatMap(foldersAbove)) };
}

async function filesOf(repo: Repository, commit: string, selection?: Selection): Promise<Files> {
  const files: [string, Entry][] = [];
  for (let level = [{ tree: `${commit}^{tree}`, prefix: '', only: selection }]; level.length > 0; ) {
    const below: typeof level = [];
    await readFolders(repo, level, ({ prefix, only }, name, entry) => {
      const path = prefix + name;
      const isChosen = !only || only.paths.has(path);
      if (entry.mode !== FOLDER) {
        if (isChosen || (only.withFilesAbove && only.above.has(path))) files.push([path, entry]);
        return;
      }
      const isWhole = isChosen || only.paths.has(`${path}/`);
      if (isWhole || only.above.has(path))
        below.push({ tree: entry.oid, prefix: `${path}/`, only: isWhole ? undefined : only });
    });
    level = below;
  }
  files.sort(([one], [other]) => (one < other ? -1 : 1));
  return new Map(files.map(([path, entry]) => [fromBytes(path), entry]));
}

/** All the folders of one depth, since each question to git costs more than a small folder does. */
async function editFolders(repo: Repository, level: { tree?: string; edits: Edit[] }[]): Promise<Folder[]> {
  if (level.length === 0) return [];
  const opened = level.map(({ tree, edits }) => ({ tree, edits, folder: new Map() as Folder }));
  await readFolders(repo, opened, ({ folder }, name, entry) => folder.set(name, entry));
  const below = opened.flatMap(({ folder, edits }) =>
    [...editFiles(folder, edits)].map(([name, inside]) => {
      const was = folder.get(name);
      return { parent: folder, name, tree: was?.mode === FOLDER ? was.oid : undefined, edits: inside };
    }),
  );
  const edited = await editFolders(repo, below);
  const oids = await writeFolders(repo, edited);
  for (const [index, { parent, name, tree }] of below.entries()) {
    if (edited[index]?.size) parent.set(name, { mode: FOLDER, oid: oids[index] as string });
    else if (tree) parent.delete(name);
  }
  return opened.map(({ folder }) => folder);
}

/** Applies the edits to a folder's own files, and returns the others by the folder that they are in. */
function editFiles(folder: Folder, edits: Edit[]): Map<string, Edit[]> {
  const inside = new Map<string, Edit[]>();
  for (const [path, entry] of edits) {
    const slash = path.indexOf('/');
    if (slash > 0) {
      const others = inside.get(path.slice(0, slash)) ?? [];
      others.push([path.slice(slash + 1), entry]);
      inside.set(path.slice(0, slash), others);
    } else if (entry) {
      folder.set(path, entry);
      inside.delete(path);
    } else if (folder.get(path)?.mode !== FOLDER) folder.delete(path);
  }
  return inside;
}

/** Each entry is a mode, a space, a name, a zero, and an object's id in bytes. A folder without a `tree` has none. */
async function readFolders<T extends { tree?: string }>(
  repo: Repository,
  folders: T[],
  visit: (folder: T, name: string, entry: Entry) => void,
): Promise<void> {
  const stored = folders.filter(({ tree }) => tree);
  const trees = stored.map(({ tree }) => tree as string);
  let next = 0;
  await streamObjects(repo, trees, ({ oid, size }) => {
    const folder = stored[next++] as T;
    return collect(size, (bytes) => {
      for (let at = 0; at < size; ) {
        const [space, zero] = [bytes.indexOf(0x20, at), bytes.indexOf(0, at)];
        const mode = usualMode(bytes.toString('latin1', at, space));
        at = zero + 1 + oid.length / 2;
        visit(folder, bytes.toString('latin1', space + 1, zero), { mode, oid: bytes.toString('hex', zero + 1, at) });
      }
    });
  });
}

/** Old tools wrote the likes of 100664 and 040000, which git reads as it does here. */
function usualMode(mode: string): string {
  if (mode.startsWith('100')) return Number.parseInt(mode, 8) & 0o100 ? EXECUTABLE : FILE;
  return mode.replace(/^0/, '');
}

async function writeFolders(repo: Repository, folders: Folder[]): Promise<string[]> {
  if (folders.length === 0) return [];
  const typeOf = (mode: string) => (mode === FOLDER ? 'tree' : mode === SUBMODULE ? 'commit' : 'blob');
  const listingOf = (folder: Folder) =>
    `${[...folder].map(([name, { mode, oid }]) => `${mode} ${typeOf(mode)} ${oid}\t${name}\0`).join('')}\0`;
  const input = Buffer.from(folders.map(listingOf).join(''), 'latin1');
  // Checking for every blob would make a partial clone download them all.
  return repo.batch(['mktree', '-z', '--batch', '--missing']).lines(input, folders.length);
}
