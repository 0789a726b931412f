import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import picomatch from 'picomatch';

const EXTENSIONS = ['.md', '.json', '.markdown', '.mdx'];
const PLAIN_NAME = /^[\p{L}\p{N}_@][\p{L}\p{N}_@.-]{0,79}$/u;

/** A pattern such as `drafts/*.md`, for files that hold one row each. */
export class FilePattern {
  /** The folder that contains every matching file. */
  readonly folder: string;
  private readonly isMatch: (path: string) => boolean;

  constructor(readonly text: string) {
    this.folder = text.slice(0, Math.max(0, text.lastIndexOf('/', text.indexOf('*'))));
    this.isMatch = picomatch(text.slice(this.folder.length + 1) || '*', { nocase: true });
  }

  /** Undefined if `file` has no wildcard. */
  static of(file: string): FilePattern | undefined {
    return file.includes('*') ? new FilePattern(file) : undefined;
  }

  /** Only Markdown and JSON files match, because the folder may also hold other files, such as pictures. */
  matches(path: string): boolean {
    const isRow = EXTENSIONS.some((extension) => path.toLowerCase().endsWith(extension));
    return isRow && path.startsWith(`${this.folder}/`) && this.isMatch(path.slice(this.folder.length + 1));
  }

  /** The id of a row that has none: its file's name, or its folder's if all files share a name like `index.md`. */
  idOf(path: string): string {
    const { dir, name } = posix.parse(path);
    return posix.basename(this.text).includes('*') ? name : dir.slice(this.folder.length + 1);
  }

  /** The path for a new row. Undefined if no name that is made from the id matches the pattern. */
  pathFor(id: string): string | undefined {
    const hash = createHash('sha256').update(id).digest('hex').slice(0, 8);
    const name = PLAIN_NAME.test(id) ? id : [...(id.match(/[a-z\d]{1,20}/gi) ?? []).slice(-4), hash].join('-');
    const inFolder = EXTENSIONS.map((extension) => `${this.folder}/${name}${extension}`);
    return [...inFolder, this.text.replaceAll(/\*+/g, name)].find((path) => this.matches(path));
  }
}
