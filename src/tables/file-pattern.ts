import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import picomatch from 'picomatch';

const EXTENSIONS = ['.md', '.json', '.markdown', '.mdx'];
const PLAIN_NAME = /^[\p{L}\p{N}_@][\p{L}\p{N}_@.-]{0,79}$/u;

/** Names files that hold one row each, as `drafts/*.md` does. */
export class FilePattern {
  /** The folder that they are all under. */
  readonly folder: string;
  private readonly isMatch: (path: string) => boolean;

  constructor(readonly text: string) {
    this.folder = text.slice(0, Math.max(0, text.lastIndexOf('/', text.indexOf('*'))));
    this.isMatch = picomatch(text.slice(this.folder.length + 1) || '*', { nocase: true });
  }

  /** Undefined for the name of one file. */
  static of(file: string): FilePattern | undefined {
    return file.includes('*') ? new FilePattern(file) : undefined;
  }

  /** Other files, such as the drafts' pictures, may stand among them. */
  matches(path: string): boolean {
    const isRow = EXTENSIONS.some((extension) => path.toLowerCase().endsWith(extension));
    return isRow && path.startsWith(`${this.folder}/`) && this.isMatch(path.slice(this.folder.length + 1));
  }

  /** For a row that has no id: its file's name or, where all have the same, as `index.md` does, its folder's. */
  idOf(path: string): string {
    const { dir, name } = posix.parse(path);
    return posix.basename(this.text).includes('*') ? name : dir.slice(this.folder.length + 1);
  }

  /** Where a new row goes. Undefined if the pattern asks more of a name than an id gives. */
  pathFor(id: string): string | undefined {
    const hash = createHash('sha256').update(id).digest('hex').slice(0, 8);
    const name = PLAIN_NAME.test(id) ? id : [...(id.match(/[a-z\d]{1,20}/gi) ?? []).slice(-4), hash].join('-');
    const inFolder = EXTENSIONS.map((extension) => `${this.folder}/${name}${extension}`);
    return [...inFolder, this.text.replaceAll(/\*+/g, name)].find((path) => this.matches(path));
  }
}
