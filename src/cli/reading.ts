import { Repository } from '../git/repository.js';
import { readContext, repositoryOf } from '../github/context.js';
import { joinSession } from '../state/session.js';
import { Store } from '../state/store.js';

/** What this clone has checked out, for commands that only read and need no remote. */
export async function openReading(): Promise<{ store: Store; repository: string }> {
  const context = readContext();
  const repo = await Repository.open(joinSession()?.root ?? '.', context);
  return { store: await Store.at(repo, 'HEAD'), repository: context.repository ?? repositoryOf(repo.originUrl) };
}
