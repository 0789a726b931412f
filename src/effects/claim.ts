import { Undecided } from '../commits/transact.js';
import { mask, shortened } from '../messages/index.js';
import { interruption } from '../process/interruption.js';
import type { EffectEvent } from '../state/events.js';
import { MINUTE } from '../time/duration.js';
import type { EventLog, EventSource } from './event-log.js';
import type { Handler, HandlerInput, HandlerResult } from './handler.js';
import type { KeyState } from './history.js';

const MAX_RECORDED_OUTPUT = 16 * 1024;

/** Time for the claim's own push, on top of the commands'. */
const CLAIM_SLACK_MS = MINUTE;

export interface Handlers {
  send: Handler;
  verify?: Handler;
  onDoubt: 'hold' | 'retry';
}

/**
 * Claim first: pushes a claim, acts, and saves the outcome. No claim, no effect.
 * `objectTo` gives a reason not to claim. It is asked again from each new tip, and its reason is then returned.
 */
export async function claimAndSend<Objection>(
  eventLog: EventLog,
  input: HandlerInput,
  handlers: Handlers,
  objectTo: (source: EventSource) => Promise<Objection | undefined>,
): Promise<{ outcome: EffectEvent } | { objection: Objection }> {
  const { key, timeoutMs } = input;
  const workMs = timeoutMs * (handlers.verify ? 2 : 1);
  const offered: EffectEvent[] = [];
  const withdraw = (claims: EffectEvent[]) => claims.map(({ id }) => eventLog.event(key, 'withdrawn', { claim: id }));

  let decided: { claim: EffectEvent } | { objection: Objection };
  try {
    decided = await eventLog.decide<typeof decided>(async (source) => {
      const landed =
        offered.length > 0 &&
        (await source(eventLog.scope)).findLast((event) => offered.some(({ id }) => id === event.id));
      if (landed) return { result: { claim: landed } };
      const objection = await objectTo(source);
      if (objection !== undefined) return { result: { objection } };
      const claim = eventLog.event(key, 'claimed', {
        deadline: new Date(Date.now() + workMs + CLAIM_SLACK_MS).toISOString(),
      });
      offered.push(claim);
      return { result: { claim }, events: [claim], message: `Claim ${shortened(mask(key), 50)} in ${eventLog.scope}` };
    });
  } catch (error) {
    // The claim may stand on the remote although nothing will be done; unsaid, that would become a doubt.
    if (error instanceof Undecided && error.mayHaveLanded) eventLog.save(withdraw(offered));
    throw error;
  }
  if ('objection' in decided) return decided;

  // A process that was suspended since its claim must not act after others have begun to doubt it.
  const isTooLate =
    interruption.aborted || Date.now() + timeoutMs > Date.parse(decided.claim.deadline ?? '') + 5 * MINUTE;
  const outcome = isTooLate
    ? (withdraw([decided.claim])[0] as EffectEvent)
    : await act(eventLog, decided.claim.id, input, handlers);
  eventLog.save([outcome]);
  return { outcome };
}

async function act(eventLog: EventLog, claim: string, input: HandlerInput, handlers: Handlers): Promise<EffectEvent> {
  const { send, verify } = handlers;
  const { key } = input;
  const sent = await send(input);
  const output = recorded(sent);
  if (sent.says === 'no')
    return eventLog.event(key, 'rejected', { claim, reason: `the command said no (${sent.reason})` });
  if (sent.says === 'later')
    return eventLog.event(key, 'failed', { claim, reason: `the command said to try later (${sent.reason})` });
  if (sent.says === 'nothing')
    return eventLog.event(key, 'doubted', { claim, reason: `the command gave no answer (${sent.reason})` });
  if (!verify) return eventLog.event(key, 'sent', { claim, output });

  const doubt = (why: string) =>
    eventLog.event(key, 'doubted', { claim, output, saidYes: true, reason: `the command said yes, but verify ${why}` });
  const takeBack = eventLog.save([doubt('did not finish')]);
  const seen = await verify(input);
  takeBack();
  return seen.says === 'yes' ? eventLog.event(key, 'sent', { claim, output }) : doubt(`did not (${seen.reason})`);
}

/** Asks the platform about an effect in doubt. Returns the events that settle it, or none if a person has to. */
export async function verifyDoubt(
  eventLog: EventLog,
  input: HandlerInput,
  state: KeyState,
  handlers: Handlers,
): Promise<EffectEvent[]> {
  const { key } = input;
  const seen = await handlers.verify?.(input);
  if (seen?.says === 'yes') {
    return [
      eventLog.event(key, 'sent', { claim: state.open.at(-1)?.id, output: state.event?.output ?? recorded(seen) }),
    ];
  }
  // Before the claim has lapsed a truthful no means little: the platform may still be at work on it.
  const mayRetry = state.isLapsed && !state.saidYes && (seen?.says === 'no' || handlers.onDoubt === 'retry');
  const reason =
    seen?.says === 'no' ? 'verify found that it had not gone out' : 'it was in doubt, and `on-doubt` is retry';
  return mayRetry ? state.open.map(({ id }) => eventLog.event(key, 'failed', { claim: id, reason })) : [];
}

function recorded({ output }: HandlerResult): string {
  return shortened(mask(output), MAX_RECORDED_OUTPUT);
}
