import { join } from 'node:path';
import type { Remote } from '../git/remote.js';
import type { GitServer } from '../git/server.js';
import type { Reply } from '../http.js';
import { REPOSITORY, type Site } from '../site.js';
import { failure, forbidden, type Routes } from './route.js';

interface Entry {
  path: string;
  mode: string;
  sha?: string | null;
  content?: string;
}

const TYPES: Record<string, string> = {
  '100644': 'blob',
  '100755': 'blob',
  '120000': 'blob',
  '040000': 'tree',
  '160000': 'commit',
};

export function treeRoutes(site: Site, remote: Remote, git: GitServer, postedTrees: Set<string>): Routes {
  const api = `${site.apiUrl}/repos/${REPOSITORY}/git`;
  const index = (args: string[], input?: string) =>
    remote.pipe(args, input, { GIT_INDEX_FILE: join(site.dir, 'posted-index') });

  function list(...args: string[]) {
    const lines = remote.pipe(['ls-tree', '-z', ...args]).matchAll(/(\d+) (\w+) (\w+)\t([^\0]+)\0/g);
    return [...lines].map(([, mode = '', type = '', sha = '', path = '']) => ({ path, mode, type, sha }));
  }

  function refuse({ path, mode, sha, content }: Entry, existing: string[]): Reply | undefined {
    const type = TYPES[mode];
    if (!type) return failure(422, 'Must supply a valid tree.mode');
    if (!path || path.split('/').some((part) => ['', '.', '..', '.git'].includes(part)))
      return failure(422, 'tree.path contains a malformed path component');
    if ((sha === undefined) === (content === undefined))
      return failure(422, 'Must supply either tree.sha or tree.content. Request will be rejected if both are present.');
    if (sha === null && !existing.some((file) => isWithin(file, path))) return failure(422, 'GitRPC::BadObjectState');
    if (sha && type !== 'commit' && !remote.has(type, sha))
      return failure(422, `tree.sha ${sha} is not a valid ${type}`);
    return undefined;
  }

  function additions({ path, mode, sha, content }: Entry): string[] {
    if (sha === null) return [];
    const id = sha ?? remote.pipe(['hash-object', '-w', '--stdin'], content).trim();
    if (TYPES[mode] !== 'tree') return [`${mode} ${id}\t${path}\0`];
    return list('-r', id).map((file) => `${file.mode} ${file.sha}\t${path}/${file.path}\0`);
  }

  return {
    'POST /git/trees': ({ body, by }) => {
      if (git.writeDenial()) return forbidden(by);
      const { base_tree: base, tree: entries } = body as { base_tree?: string; tree?: Entry[] };
      if (!Array.isArray(entries) || entries.length === 0) return failure(422, 'Invalid tree info');
      if (base !== undefined && !remote.has('tree', base) && !remote.has('commit', base))
        return failure(422, 'base_tree is not a valid tree oid');
      const existing = base ? list('-r', base).map(({ path }) => path) : [];
      const refusal = entries.map((entry) => refuse(entry, existing)).find(Boolean);
      if (refusal) return refusal;

      const removals = existing
        .filter((file) => entries.some(({ path }) => isWithin(file, path)))
        .map((file) => `0 ${'0'.repeat(40)}\t${file}\0`);
      index(['read-tree', base ?? '--empty']);
      index(['update-index', '-z', '--index-info'], [...removals, ...entries.flatMap(additions)].join(''));
      const sha = index(['write-tree']).trim();
      postedTrees.add(sha);
      return { status: 201, body: { sha, url: `${api}/trees/${sha}`, tree: list(sha), truncated: false } };
    },
  };
}

function isWithin(file: string, path: string): boolean {
  return file === path || file.startsWith(`${path}/`);
}
