// Trees are read and written one folder at a time, so the cost depends on the paths touched and not on the size of the
// repository. Names stay as bytes in this file, because only a whole path can be decoded correctly.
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

/** The files that edits of these paths could replace: any at or under a path, and any named like a parent folder. */
export async function filesAround(repo: Repository, commit: string, paths: string[]): Promise<Files> {
  return paths.length > 0 ? filesOf(repo, commit, { ...selectionOf(paths), withFilesAbove: true }) : new Map();
}

/** As in git's index, a new file replaces a folder of the same name, or a file named like one of its folders. */
export async function writeTree(repo: Repository, base: string | undefined, edits: Edits): Promise<string> {
  const inBytes = [...edits].map(([path, entry]): Edit => [toBytes(path), entry]);
  const root = await editFolders(repo, [{ tree: base && `${base}^{tree}`, edits: inBytes }]);
  return (await writeFolders(repo, root))[0] as string;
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

/** Edits all folders of one depth together, because a round trip to git costs more than reading a small folder. */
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

/** Applies the edits of files directly in this folder. Returns the remaining edits, grouped by subfolder. */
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

/** A tree entry is a mode, a space, a name, a zero byte and a binary id. A folder without a `tree` is new and empty. */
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
        const mode = normalMode(bytes.toString('latin1', at, space));
        at = zero + 1 + oid.length / 2;
        visit(folder, bytes.toString('latin1', space + 1, zero), { mode, oid: bytes.toString('hex', zero + 1, at) });
      }
    });
  });
}

/** Old tools wrote modes such as 100664 and 040000. Git normalises them in the same way. */
function normalMode(mode: string): string {
  if (mode.startsWith('100')) return Number.parseInt(mode, 8) & 0o100 ? EXECUTABLE : FILE;
  return mode.replace(/^0/, '');
}

async function writeFolders(repo: Repository, folders: Folder[]): Promise<string[]> {
  if (folders.length === 0) return [];
  const typeOf = (mode: string) => (mode === FOLDER ? 'tree' : mode === SUBMODULE ? 'commit' : 'blob');
  const listingOf = (folder: Folder) =>
    `${[...folder].map(([name, { mode, oid }]) => `${mode} ${typeOf(mode)} ${oid}\t${name}\0`).join('')}\0`;
  const input = Buffer.from(folders.map(listingOf).join(''), 'latin1');
  // Without `--missing`, git checks that each blob exists, and a partial clone would download them all.
  return repo.batch(['mktree', '-z', '--batch', '--missing']).lines(input, folders.length);
}
