import { listed, shellWord } from '../messages/phrases.js';
import { Misuse, Problem } from '../messages/problem.js';
import { BY_HAND, ONCE } from '../state/events.js';
import { Book } from './book.js';
import type { Venue } from './guard.js';
import { History } from './history.js';
import { findQueue } from './queue/queue.js';
import { readQueueFile } from './queue/queue-file.js';

export type Resolution = 'sent' | 'rejected' | 'pending';

export function resolveCommand(scope: string, key: string, as: Resolution): string {
  const words = key.startsWith('-') ? ['--as', as, '--', scope, key] : [scope, key, '--as', as];
  return `holdfast queue resolve ${words.map(shellWord).join(' ')}`;
}

/** Records a person's word on a row, or on a key of `once`. */
export async function resolve(venue: Venue, scope: string, key: string, as: Resolution): Promise<void> {
  const queue = scope === ONCE ? undefined : findQueue(venue.config, scope);
  const book = new Book(venue.site, scope);
  await book.refresh();
  const keys = new History(await (await book.source())(scope)).keys();
  if (queue && !keys.includes(key) && !(await readQueueFile(venue.site, queue)).items.some(({ id }) => id === key)) {
    throw new Misuse(`${scope} has no row ${key}.`, `See \`holdfast queue status ${scope}\`.`);
  }
  if (!queue && !keys.includes(key) && as === 'pending') {
    throw new Misuse(`\`once\` has no key ${key}.`, `Its latest are: ${listed(keys.reverse(), 5) || 'none'}.`);
  }

  await book.decide(async (source) => {
    const { status, open, attempts, event } = new History(await source(scope)).standing(key, Date.now());
    // Agreeing with a drain's rejection is news too: it ends the alert about it.
    const isNews = { sent: false, rejected: event?.reason !== BY_HAND, pending: attempts > 0 }[as];
    if (status === as && !isNews) return { result: undefined };
    if (status === 'sent')
      throw new Misuse(`${key} is recorded as sent, which nothing undoes.`, 'To send it again, give it a new id.');
    if (status === 'claimed' && as !== 'sent') {
      throw new Problem(
        `Run ${event?.run} may be sending ${key} now.`,
        'Wait until it has ended, or the row is in doubt.',
      );
    }
    const detail = { reason: BY_HAND, output: event?.output };
    const claims = open.length > 0 ? open.map(({ id }) => id) : [undefined];
    const events = claims.map((claim) => book.event(key, as === 'pending' ? 'reset' : as, { ...detail, claim }));
    return { result: undefined, events, message: `Resolve a row of ${scope} as ${as}` };
  });
}
