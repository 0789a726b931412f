import { inertText } from '../changes/commits/messages.js';
import type { Place } from '../records/decision.js';
import { Undecided } from '../records/decision.js';
import type { EffectEvent, EventDetail, EventKind } from '../records/events.js';
import { mask, maskOutput, shortened } from '../system/messages/index.js';
import { interruption } from '../system/process/interruption.js';
import { MINUTE } from '../system/time/duration.js';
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

/** Gives a reason not to claim. It is asked again from each new tip. */
type ObjectTo<Objection> = (source: EventSource) => Promise<Objection | undefined>;

interface Claimed {
  claim: EffectEvent;
  place: Place;
}

/** Claim first: pushes a claim, acts, and saves the outcome. No claim, no effect. */
export async function claimAndSend<Objection>(
  eventLog: EventLog,
  input: HandlerInput,
  handlers: Handlers,
  objectTo: ObjectTo<Objection>,
): Promise<{ outcome: EffectEvent } | { objection: Objection }> {
  const { timeoutMs } = input;
  const decided = await pushClaim(eventLog, input, timeoutMs * (handlers.verify ? 2 : 1), objectTo);
  if ('objection' in decided) return decided;
  const { claim } = decided;
  const withdraw = () => eventLog.save([withdrawal(eventLog, claim)]);

  const doubt = await confirm(eventLog, decided, objectTo).catch((error) => {
    withdraw();
    throw error;
  });
  if (doubt) {
    withdraw();
    return doubt === 'misplaced' ? claimAndSend(eventLog, input, handlers, objectTo) : doubt;
  }

  // A process that was suspended since its claim must not act after others have begun to doubt it.
  const isTooLate = interruption.aborted || Date.now() + timeoutMs > Date.parse(claim.deadline ?? '') + 5 * MINUTE;
  const outcome = isTooLate ? withdrawal(eventLog, claim) : await act(eventLog, claim, input, handlers);
  eventLog.save([outcome]);
  return { outcome };
}

async function pushClaim<Objection>(
  eventLog: EventLog,
  { key, noted }: HandlerInput,
  workMs: number,
  objectTo: ObjectTo<Objection>,
): Promise<Claimed | { objection: Objection }> {
  const offered: Claimed[] = [];
  try {
    return await eventLog.decide<Claimed | { objection: Objection }>(async (source, place) => {
      const events = offered.length > 0 ? await source(eventLog.scope) : [];
      const landed = offered.findLast(({ claim }) => events.some(({ id }) => id === claim.id));
      if (landed) return { result: landed };
      const objection = await objectTo(source);
      if (objection !== undefined) return { result: { objection } };
      const claim = eventLog.event(key, 'claimed', {
        deadline: new Date(Date.now() + workMs + CLAIM_SLACK_MS).toISOString(),
        ...noted,
      });
      offered.push({ claim, place });
      return {
        result: { claim, place },
        events: [claim],
        message: `Claim ${inertText(shortened(mask(key), 50))} in ${eventLog.scope}`,
      };
    });
  } catch (error) {
    // The claim may stand on the remote although nothing will be done; unsaid, that would become a doubt.
    if (error instanceof Undecided && error.mayHaveLanded)
      eventLog.save(offered.map(({ claim }) => withdrawal(eventLog, claim)));
    throw error;
  }
}

/** Judges a claim again after it is pushed, unless its lease has shut out every rival. */
async function confirm<Objection>(
  eventLog: EventLog,
  { claim, place }: Claimed,
  objectTo: ObjectTo<Objection>,
): Promise<'misplaced' | { objection: Objection } | undefined> {
  const state = await eventLog.target.records.confirmClaim(place);
  if (state !== 'refreshed') return state === 'misplaced' ? state : undefined;
  const source = await eventLog.source();
  const objection = await objectTo(async (scope) => (await source(scope)).filter(({ id }) => id !== claim.id));
  return objection === undefined ? undefined : { objection };
}

function withdrawal(eventLog: EventLog, { key, id }: EffectEvent): EffectEvent {
  return eventLog.event(key, 'withdrawn', { claim: id });
}

async function act(
  eventLog: EventLog,
  claim: EffectEvent,
  input: HandlerInput,
  handlers: Handlers,
): Promise<EffectEvent> {
  const { send, verify } = handlers;
  const sent = await send(input);
  const output = recorded(sent);
  const outcome = (event: EventKind, detail: EventDetail) =>
    eventLog.event(input.key, event, { claim: claim.id, until: sent.until, ...detail });
  if (sent.says === 'no') return outcome('rejected', { reason: `the command said no (${sent.reason})` });
  if (sent.says === 'later' && sent.until) return outcome('withdrawn', { reason: busy(sent) });
  if (sent.says === 'later') return outcome('failed', { reason: `the command said to try later (${sent.reason})` });
  if (sent.says === 'nothing') return outcome('doubted', { reason: `the command gave no answer (${sent.reason})` });
  if (!verify) return outcome('sent', { output });

  const doubt = (why: string, until?: string) =>
    outcome('doubted', { output, until, saidYes: true, reason: `the command said yes, but verify ${why}` });
  const takeBack = eventLog.save([doubt('did not finish', sent.until)]);
  const seen = await verify({ ...input, since: claim.timestamp });
  takeBack();
  const until = seen.until ?? sent.until;
  return seen.says === 'yes' ? outcome('sent', { output, until }) : doubt(`did not (${seen.reason})`, until);
}

/** Asks the platform about an effect in doubt. Returns the events that settle it, or none if a person has to. */
export async function verifyDoubt(
  eventLog: EventLog,
  input: HandlerInput,
  state: Omit<KeyState, 'status'>,
  handlers: Handlers,
): Promise<EffectEvent[]> {
  const { key } = input;
  const seen = await handlers.verify?.({ ...input, since: state.open[0]?.timestamp });
  if (seen?.says === 'yes') {
    const output = state.event?.output ?? recorded(seen);
    return [eventLog.event(key, 'sent', { claim: state.open.at(-1)?.id, output, until: seen.until })];
  }
  if (seen?.until) return [restAskedBy(eventLog, key, seen)];
  // Before the claim has lapsed a truthful no means little: the platform may still be at work on it.
  const mayRetry = state.isLapsed && !state.saidYes && (seen?.says === 'no' || handlers.onDoubt === 'retry');
  const reason =
    seen?.says === 'no' ? 'verify found that it had not gone out' : 'it was in doubt, and `on-doubt` is retry';
  return mayRetry ? state.open.map(({ id }) => eventLog.event(key, 'failed', { claim: id, reason })) : [];
}

/** For a `gate` or a `verify`, which have no claim of their own. */
export function restAskedBy(eventLog: EventLog, key: string, result: HandlerResult): EffectEvent {
  return eventLog.event(key, 'withdrawn', { until: result.until, reason: busy(result) });
}

function busy({ reason }: HandlerResult): string {
  return `the platform is busy (${reason})`;
}

export function recorded({ output }: { output: string }): string {
  return shortened(maskOutput(output), MAX_RECORDED_OUTPUT);
}
