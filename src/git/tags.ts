import type { Repository } from './repository.js';

/** The clone's tags, each with the object that it names. */
export async function localTags(repo: Repository): Promise<Record<string, string>> {
  const listing = await repo.text(['for-each-ref', '--format=%(refname:lstrip=2) %(objectname)', 'refs/tags']);
  return Object.fromEntries([...listing.matchAll(/^(\S+) (\w+)$/gm)].map(([, name, oid]) => [name, oid]));
}

/** Makes an annotated tag, which git signs if it is set up to, and returns the tag object. */
export async function writeTag(repo: Repository, name: string, commit: string, message: string): Promise<string> {
  await repo.bytes(['tag', '--force', '--annotate', `--message=${message}`, name, commit]);
  return repo.text(['rev-parse', `refs/tags/${name}`]);
}
