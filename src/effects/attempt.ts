import { Undecided } from '../land/transact.js';
import { shortened } from '../messages/phrases.js';
import { mask } from '../messages/secrets.js';
import { interruption } from '../process/interruption.js';
import { MINUTE } from '../records/duration.js';
import type { EffectEvent } from '../state/events.js';
import type { Answer, Ask, Question } from './answer.js';
import type { Book, EventSource } from './book.js';
import type { Standing } from './history.js';

const MAX_RECORDED_OUTPUT = 16 * 1024;

/** Time for the claim's own push, on top of the commands'. */
const CLAIM_SLACK_MS = MINUTE;

export interface Procedure {
  send: Ask;
  verify?: Ask;
  onDoubt: 'hold' | 'retry';
}

/**
 * Claim first: pushes a claim, acts, and notes the outcome. No claim, no effect.
 * `object` gives a reason not to claim. It is asked again from each new tip, and its reason is then returned.
 */
export async function attempt<Objection>(
  book: Book,
  question: Question,
  procedure: Procedure,
  object: (source: EventSource) => Promise<Objection | undefined>,
): Promise<{ outcome: EffectEvent } | { objection: Objection }> {
  const { key, timeoutMs } = question;
  const workMs = timeoutMs * (procedure.verify ? 2 : 1);
  const offered: EffectEvent[] = [];
  const withdraw = (claims: EffectEvent[]) => claims.map(({ id }) => book.event(key, 'withdrawn', { claim: id }));

  let decided: { claim: EffectEvent } | { objection: Objection };
  try {
    decided = await book.decide<typeof decided>(async (source) => {
      const landed =
        offered.length > 0 && (await source(book.scope)).findLast((event) => offered.some(({ id }) => id === event.id));
      if (landed) return { result: { claim: landed } };
      const objection = await object(source);
      if (objection !== undefined) return { result: { objection } };
      const claim = book.event(key, 'claimed', {
        deadline: new Date(Date.now() + workMs + CLAIM_SLACK_MS).toISOString(),
      });
      offered.push(claim);
      return { result: { claim }, events: [claim], message: `Claim ${shortened(mask(key), 50)} in ${book.scope}` };
    });
  } catch (error) {
    // The claim may stand on the remote although nothing will be done; unsaid, that would become a doubt.
    if (error instanceof Undecided && error.mayHaveLanded) book.note(withdraw(offered));
    throw error;
  }
  if ('objection' in decided) return decided;

  // A process that was suspended since its claim must not act after others have begun to doubt it.
  const isTooLate =
    interruption.aborted || Date.now() + timeoutMs > Date.parse(decided.claim.deadline ?? '') + 5 * MINUTE;
  const outcome = isTooLate
    ? (withdraw([decided.claim])[0] as EffectEvent)
    : await act(book, decided.claim.id, question, procedure);
  book.note([outcome]);
  return { outcome };
}

async function act(book: Book, claim: string, question: Question, { send, verify }: Procedure): Promise<EffectEvent> {
  const { key } = question;
  const sent = await send(question);
  const output = recorded(sent);
  if (sent.says === 'no') return book.event(key, 'rejected', { claim, reason: `the command said no (${sent.reason})` });
  if (sent.says === 'later')
    return book.event(key, 'failed', { claim, reason: `the command said to try later (${sent.reason})` });
  if (sent.says === 'nothing')
    return book.event(key, 'doubted', { claim, reason: `the command gave no answer (${sent.reason})` });
  if (!verify) return book.event(key, 'sent', { claim, output });

  const doubt = (why: string) =>
    book.event(key, 'doubted', { claim, output, saidYes: true, reason: `the command said yes, but verify ${why}` });
  const takeBack = book.note([doubt('did not finish')]);
  const seen = await verify(question);
  takeBack();
  return seen.says === 'yes' ? book.event(key, 'sent', { claim, output }) : doubt(`did not (${seen.reason})`);
}

/** Asks the platform about an effect in doubt. Returns the events that settle it, or none if a person has to. */
export async function settleDoubt(
  book: Book,
  question: Question,
  standing: Standing,
  procedure: Procedure,
): Promise<EffectEvent[]> {
  const { key } = question;
  const seen = await procedure.verify?.(question);
  if (seen?.says === 'yes') {
    return [
      book.event(key, 'sent', { claim: standing.open.at(-1)?.id, output: standing.event?.output ?? recorded(seen) }),
    ];
  }
  // Before the claim has lapsed a truthful no means little: the platform may still be at work on it.
  const mayRetry = standing.isLapsed && !standing.saidYes && (seen?.says === 'no' || procedure.onDoubt === 'retry');
  const reason =
    seen?.says === 'no' ? 'verify found that it had not gone out' : 'it was in doubt, and `on-doubt` is retry';
  return mayRetry ? standing.open.map(({ id }) => book.event(key, 'failed', { claim: id, reason })) : [];
}

function recorded({ output }: Answer): string {
  return shortened(mask(output), MAX_RECORDED_OUTPUT);
}
