import { inertText } from '../changes/commits/messages.js';
import { type Place, Undecided } from '../records/decision.js';
import type { EffectEvent, EventDetail, EventKind } from '../records/events.js';
import { mask, maskOutput, shortened } from '../system/messages/index.js';
import { interruption } from '../system/process/interruption.js';
import { MINUTE } from '../system/time/duration.js';
import type { EventLog, EventSource } from './event-log.js';
import type { Handler, HandlerInput, HandlerResult } from './handler.js';
import type { KeyState } from './history.js';

const MAX_RECORDED_OUTPUT = 16 * 1024;

/** A claim's deadline allows this long for pushing the claim, on top of the commands' timeouts. */
const CLAIM_SLACK_MS = MINUTE;

export interface Handlers {
  send: Handler;
  verify?: Handler;
  onDoubt: 'hold' | 'retry';
}

/** Returns a reason not to claim, if there is one. It is called again whenever another writer has moved the branch. */
type ObjectTo<Objection> = (source: EventSource) => Promise<Objection | undefined>;

interface Claimed {
  claim: EffectEvent;
  place: Place;
}

/** A side effect whose claim is on the remote. `send` takes nothing else, so no effect is made without a claim. */
export interface ClaimedEffect extends Handlers {
  eventLog: EventLog;
  claim: EffectEvent;
  input: HandlerInput;
}

/** Pushes a claim on the key, and withdraws it if a rival turns out to have claimed the key too. */
export async function claimKey<Objection>(
  eventLog: EventLog,
  input: HandlerInput,
  handlers: Handlers,
  objectTo: ObjectTo<Objection>,
): Promise<ClaimedEffect | { objection: Objection }> {
  const decided = await pushClaim(eventLog, input, input.timeoutMs * (handlers.verify ? 2 : 1), objectTo);
  if ('objection' in decided) return decided;
  const { claim } = decided;
  const withdraw = () => eventLog.save([withdrawal(eventLog, claim)]);
  const conflict = await confirm(eventLog, decided, objectTo).catch((error) => {
    withdraw();
    throw error;
  });
  if (!conflict) return { ...handlers, eventLog, claim, input };
  withdraw();
  return conflict === 'misplaced' ? claimKey(eventLog, input, handlers, objectTo) : conflict;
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
    // The push may have succeeded. Unless the claim is withdrawn, later runs would hold the key as in doubt.
    if (error instanceof Undecided && error.mayHaveLanded)
      eventLog.save(offered.map(({ claim }) => withdrawal(eventLog, claim)));
    throw error;
  }
}

/** A lease protects only the branch that was pushed. If records are on other branches too, look there for a rival. */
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

/** Runs the `send` command, and returns the event for its answer. The caller saves the event. */
export async function send(effect: ClaimedEffect): Promise<EffectEvent> {
  const { eventLog, claim, input } = effect;
  // A process that was suspended after its claim must not send once other runs may treat the claim as lapsed.
  if (interruption.aborted || Date.now() + input.timeoutMs > Date.parse(claim.deadline ?? '') + 5 * MINUTE)
    return withdrawal(eventLog, claim);
  const sent = await effect.send(input);
  const output = recorded(sent);
  const outcome = (event: EventKind, detail: EventDetail) =>
    eventLog.event(input.key, event, { claim: claim.id, until: sent.until, ...detail });
  if (sent.says === 'no') return outcome('rejected', { reason: `the command said no (${sent.reason})` });
  if (sent.says === 'later' && sent.until) return outcome('withdrawn', { reason: busy(sent) });
  if (sent.says === 'later') return outcome('failed', { reason: `the command said to try later (${sent.reason})` });
  if (sent.says === 'nothing') return outcome('doubted', { reason: `the command gave no answer (${sent.reason})` });
  return outcome('sent', { output });
}

/** Runs the `verify` command after a successful send, and returns the event to save in place of `sent`. */
export async function verifySend(effect: ClaimedEffect, sent: EffectEvent): Promise<EffectEvent> {
  const { eventLog, claim, input, verify } = effect;
  if (!verify || sent.event !== 'sent') return sent;
  const outcome = (event: EventKind, detail: EventDetail) =>
    eventLog.event(input.key, event, { claim: claim.id, until: sent.until, output: sent.output, ...detail });
  const doubt = (why: string, until?: string) =>
    outcome('doubted', { until, saidYes: true, reason: `the command said yes, but verify ${why}` });
  // If the process is killed during `verify`, this event still records that `send` succeeded.
  const takeBack = eventLog.save([doubt('did not finish', sent.until)]);
  const seen = await verify({ ...input, since: claim.timestamp });
  takeBack();
  const until = seen.until ?? sent.until;
  return seen.says === 'yes' ? outcome('sent', { until }) : doubt(`did not (${seen.reason})`, until);
}

/** Asks the platform about an effect in doubt. Returns the events that settle the doubt, or none if a person must. */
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
  if (seen?.until) return [backoffEvent(eventLog, key, seen)];
  // Until the claim has lapsed, a no from `verify` proves little: the platform may still be handling the request.
  const mayRetry = state.isLapsed && !state.saidYes && (seen?.says === 'no' || handlers.onDoubt === 'retry');
  const reason =
    seen?.says === 'no' ? 'verify found that it had not gone out' : 'it was in doubt, and `on-doubt` is retry';
  return mayRetry ? state.open.map(({ id }) => eventLog.event(key, 'failed', { claim: id, reason })) : [];
}

/** Records that a `gate` or a `verify` called `holdfast later`. Neither command has a claim to withdraw. */
export function backoffEvent(eventLog: EventLog, key: string, result: HandlerResult): EffectEvent {
  return eventLog.event(key, 'withdrawn', { until: result.until, reason: busy(result) });
}

function busy({ reason }: HandlerResult): string {
  return `the platform is busy (${reason})`;
}

export function recorded({ output }: { output: string }): string {
  return shortened(maskOutput(output), MAX_RECORDED_OUTPUT);
}
