import type { Publisher } from './publisher.js';
import { isUnanswered } from './rejection.js';
import type { Remote } from './remote.js';

/** Pushes commits as they are. */
export function gitPublisher(remote: Remote): Publisher {
  return {
    prepare: async (commit) => commit,
    async move({ ref, commit, lease }) {
      const rejection = await remote.push(ref, commit, lease);
      if (!rejection) return { status: 'landed' };
      if (rejection.kind === 'shallow') await remote.fetch([ref], ['--unshallow']);
      return { status: isUnanswered(rejection) ? 'unknown' : 'refused', rejection };
    },
  };
}
