import type { Remote } from '../rig/git/remote.js';
import { type Cell, cellsIn } from './cells.js';

/** What one commit did to one file. */
export interface Patch {
  sha: string;
  file: string;
  added: string[];
  removed: string[];
}

/** The branch's whole history, oldest first. A later run may have consumed a row that was doubled or came back. */
export function readHistory(remote: Remote, branch = 'main'): Patch[] {
  const options = ['--reverse', '--first-parent', '--no-renames', '--format=%x00%h', '--unified=0', '--patch'];
  const commits = remote.git('log', ...options, branch, '--').split('\0');
  return commits.flatMap((commit) => {
    const [heading = '', ...diffs] = commit.split(/^diff --git a\//m);
    return diffs.map((diff) => {
      const lines = diff.slice(diff.indexOf('\n@@')).split('\n');
      const marked = (sign: string) => lines.flatMap((line) => (line.startsWith(sign) ? line.slice(1) : []));
      return { sha: heading.trim(), file: diff.slice(0, diff.indexOf(' ')), added: marked('+'), removed: marked('-') };
    });
  });
}

export function cellsOf(lines: string[]): Cell[] {
  return cellsIn(lines.join('\n'));
}
