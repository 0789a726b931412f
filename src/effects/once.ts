import { shortened } from '../messages/phrases.js';
import { Misuse } from '../messages/problem.js';
import { mask } from '../messages/secrets.js';
import { ONCE } from '../state/events.js';
import { attempt, type Procedure, settleDoubt } from './attempt.js';
import { Book, type EventSource } from './book.js';
import { openGuardedVenue } from './guard.js';
import { History, type Status } from './history.js';

export interface OnceRequest extends Procedure {
  key: string;
  timeoutMs: number;
  branch?: string;
}

export interface OnceResult {
  status: Exclude<Status, 'exhausted'> | 'skipped';
  /** Whether this call ran the command. */
  ran: boolean;
  output?: string;
  reason?: string;
}

/** Makes one side effect at most once, whoever else is trying and whatever is killed. */
export async function once(request: OnceRequest): Promise<OnceResult> {
  const { key, timeoutMs } = request;
  assertKey(key);
  const { site } = await openGuardedVenue('once', request.branch);
  if (site.context.dryRun) return { status: 'skipped', ran: false };

  const book = new Book(site, ONCE);
  const question = { key, timeoutMs };
  const standingIn = async (source: EventSource) => new History(await source(ONCE)).standing(key, Date.now());
  await book.refresh();
  return book.recording(async () => {
    const before = await standingIn(await book.source());
    if (before.status === 'in-doubt') book.note(await settleDoubt(book, question, before, request));
    const end = await attempt(book, question, request, async (source) => {
      const standing = await standingIn(source);
      return standing.status === 'pending' ? undefined : standing;
    });
    const { status, event } = 'objection' in end ? end.objection : await standingIn(await book.source());
    const ran = 'outcome' in end && end.outcome.event !== 'withdrawn';
    return { status: status as OnceResult['status'], ran, output: event?.output, reason: event?.reason };
  });
}

function assertKey(key: string): void {
  if (mask(key) !== key)
    throw new Misuse('The key holds a secret, and keys are committed.', 'Make it from something public.');
  if (/^[^\p{Cc}]{1,500}$/u.test(key) && key.trim()) return;
  throw new Misuse(`The key is ${JSON.stringify(shortened(key, 60))}.`, 'Expected one line of 1 to 500 characters.');
}
