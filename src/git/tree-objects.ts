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
  return writeFolder(repo, await editFolder(repo, base, inBytes));
}

export function emptyTree(repo: Repository): Promise<string> {
  return writeFolder(repo, new Map());
}

function selectionOf(paths: string[]): Selection {
  const inBytes = paths.map(toBytes);
  return { paths: new Set(inBytes), above: new Set(inBytes.flatMap(foldersAbove)) };
}

async function filesOf(repo: Repository, commit: string, only?: Selection): Promise<Files> {
  return new Map((await filesIn(repo, commit, '', only)).map(([path, entry]) => [fromBytes(path), entry]));
}

async function filesIn(repo: Repository, tree: string, prefix: string, only?: Selection): Promise<[string, Entry][]> {
  const found: ([string, Entry][] | Promise<[string, Entry][]>)[] = [];
  for (const [name, entry] of await readFolder(repo, tree)) {
    const path = prefix + name;
    const isChosen = !only || only.paths.has(path);
    if (entry.mode !== FOLDER) {
      if (isChosen || (only.withFilesAbove && only.above.has(path))) found.push([[path, entry]]);
    } else if (isChosen || only.paths.has(`${path}/`)) found.push(filesIn(repo, entry.oid, `${path}/`));
    else if (only.above.has(path)) found.push(filesIn(repo, entry.oid, `${path}/`, only));
  }
  return (await Promise.all(found)).flat();
}

async function editFolder(repo: Repository, tree: string | undefined, edits: Edit[]): Promise<Folder> {
  const folder: Folder = tree ? await readFolder(repo, tree) : new Map();
  const inside = new Map<string, Edit[]>();
  for (const [path, entry] of edits) {
    const slash = path.indexOf('/');
    if (slash > 0) {
      const edit: Edit = [path.slice(slash + 1), entry];
      if (!inside.get(path.slice(0, slash))?.push(edit)) inside.set(path.slice(0, slash), [edit]);
    } else if (entry) {
      folder.set(path, entry);
      inside.delete(path);
    } else if (folder.get(path)?.mode !== FOLDER) folder.delete(path);
  }
  const editInside = async ([name, itsEdits]: [string, Edit[]]): Promise<void> => {
    const was = folder.get(name)?.mode === FOLDER ? folder.get(name)?.oid : undefined;
    const edited = await editFolder(repo, was, itsEdits);
    if (edited.size > 0) folder.set(name, { mode: FOLDER, oid: await writeFolder(repo, edited) });
    else if (was) folder.delete(name);
  };
  await Promise.all([...inside].map(editInside));
  return folder;
}

/** Each entry is a mode, a space, a name, a zero, and an object's id in bytes. */
async function readFolder(repo: Repository, tree: string): Promise<Folder> {
  const folder: Folder = new Map();
  await streamObjects(repo, [`${tree}^{tree}`], ({ oid, size }) =>
    collect(size, (bytes) => {
      for (let at = 0; at < size; ) {
        const [space, zero] = [bytes.indexOf(0x20, at), bytes.indexOf(0, at)];
        const mode = usualMode(bytes.toString('latin1', at, space));
        at = zero + 1 + oid.length / 2;
        folder.set(bytes.toString('latin1', space + 1, zero), { mode, oid: bytes.toString('hex', zero + 1, at) });
      }
    }),
  );
  return folder;
}

/** Old tools wrote the likes of 100664 and 040000, which git reads as it does here. */
function usualMode(mode: string): string {
  if (mode.startsWith('100')) return Number.parseInt(mode, 8) & 0o100 ? EXECUTABLE : FILE;
  return mode.replace(/^0/, '');
}

async function writeFolder(repo: Repository, folder: Folder): Promise<string> {
  const typeOf = (mode: string) => (mode === FOLDER ? 'tree' : mode === SUBMODULE ? 'commit' : 'blob');
  const lines = [...folder].map(([name, { mode, oid }]) => `${mode} ${typeOf(mode)} ${oid}\t${name}\0`);
  // Checking for every blob would make a partial clone download them all.
  const [oid] = await repo
    .batch(['mktree', '-z', '--batch', '--missing'])
    .lines(Buffer.from(`${lines.join('')}\0`, 'latin1'));
  return oid as string;
}
