import type { Repository } from './repository.js';

/** Maps each tag of the clone to its object. */
export async function localTags(repo: Repository): Promise<Record<string, string>> {
  const listing = await repo.text(['for-each-ref', '--format=%(refname:lstrip=2) %(objectname)', 'refs/tags']);
  return Object.fromEntries([...listing.matchAll(/^(\S+) (\w+)$/gm)].map(([, name, oid]) => [name, oid]));
}

/** Creates an annotated tag and returns the tag object. Git signs the tag if it is configured to. */
export async function writeTag(repo: Repository, name: string, commit: string, message: string): Promise<string> {
  await repo.bytes(['tag', '--force', '--annotate', `--message=${message}`, name, commit]);
  return repo.text(['rev-parse', `refs/tags/${name}`]);
}
