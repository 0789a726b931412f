import { type Context, readContext, withBranch } from '../config/context.js';
import { learnSecrets } from '../config/learn-secrets.js';
import { parseValue, shard, timeLimit, wholeNumber } from '../config/values.js';
import { relayWarnings } from '../config/warnings.js';
import { asValue, asVerdict, functionHandler, parseOutput } from './functions.js';

/** Throw this if nothing happened and nothing should be retried. It is the same as exit code 65 from a command. */
export class Rejected extends Error {
  readonly says = 'no';
}

/** Throw this if nothing happened and a later run should try again. It is the same as exit code 75. */
export class TryLater extends Error {
  readonly says = 'later';
  readonly after?: TryLaterOptions['after'];

  constructor(message?: string, options: TryLaterOptions = {}) {
    super(message, options);
    this.after = options.after;
  }
}

export interface TryLaterOptions {
  /**
   * Stops the queue, and the queues that share its budget, from sending until this time, as `holdfast later` does.
   * Give a duration such as `15m`, a number of seconds, a `Retry-After` value or a time.
   */
  after?: string | number | Date | null;
  cause?: unknown;
}

export interface Call {
  /** The key of `once`, or the row's id. Use it as the idempotency key if the platform accepts one. */
  key: string;
  /** Aborted at the timeout. */
  signal: AbortSignal;
  /** When the key was claimed. `verify` need not search the platform further back. */
  since?: string;
}

/** An integer that is too large for a `number` is given as a string. */
export type Row = Record<string, unknown>;

type Awaitable<T> = T | Promise<T>;

export interface OnceOptions {
  /** Asks the platform whether the side effect happened. */
  verify?: (call: Call) => Awaitable<boolean>;
  /** The time limit for each function. The default is the job's remaining time or, outside a run, `5m`. */
  timeout?: string;
  onDoubt?: 'hold' | 'retry';
  /** The branch that holds the records, if that is not the default branch. */
  branch?: string;
}

export interface OnceResult<T> {
  /** `claimed` means that another run is making the side effect, and `skipped` that this is a dry run. */
  status: 'sent' | 'claimed' | 'skipped' | 'pending' | 'rejected' | 'in-doubt';
  /** Whether this call ran the action. */
  ran: boolean;
  /** What the action returned, read back from the recorded JSON. Absent if the JSON was over 16 KB. */
  value?: T;
  reason?: string;
  /** For a pending key, the time that `TryLater` asked to wait until. */
  until?: string;
}

/** Runs `action` at most once for `key`. If it throws anything but `Rejected` or `TryLater`, the key is in doubt. */
export async function once<T>(
  key: string,
  action: (call: Call) => Awaitable<T>,
  options: OnceOptions = {},
): Promise<OnceResult<T>> {
  const { verify, timeout, onDoubt = 'hold', branch } = options;
  const context = contextFor(branch);
  const { once: runOnce } = await import('../effects/once.js');
  const { output, ...result } = await runOnce(context, {
    key,
    onDoubt,
    timeoutMs: timeout === undefined ? undefined : parseValue('timeout', timeLimit, timeout),
    send: functionHandler((_row, call) => action(call), asValue),
    verify: verify && functionHandler((_row, call) => verify(call), asVerdict),
  });
  return { ...result, value: parseOutput(output) as T | undefined };
}

/** Each function replaces the queue's command of the same name. */
export interface DrainOptions<R> {
  gate?: (row: R, call: Call) => Awaitable<boolean>;
  send?: (row: R, call: Call) => unknown;
  verify?: (row: R, call: Call) => Awaitable<boolean>;
  branch?: string;
}

/** The ids of the rows, by their outcome in this drain. */
export interface DrainResult {
  sent: string[];
  rejected: string[];
  failed: string[];
  inDoubt: string[];
  /** What a dry run would have sent. */
  skipped: string[];
  stopped?: 'failures' | 'interrupted';
  /** Why the queue is sending nothing at present. This is not a failure of the drain. */
  standstill?: { cause: 'off' | 'resting' | 'hours' | 'stuck' | 'renamed'; reason: string; until?: string };
  summary: string;
}

/** Drains a queue of `.github/holdfast.yml`. */
export async function drain<R = Row>(
  name: string,
  { gate, send, verify, branch }: DrainOptions<R> = {},
): Promise<DrainResult> {
  const context = contextFor(branch);
  const { drain: drainQueue } = await import('../effects/queue/drain.js');
  const handlers = {
    gate: gate && functionHandler(gate, asVerdict),
    send: send && functionHandler(send, asValue),
    verify: verify && functionHandler(verify, asVerdict),
  };
  const { status, ...result } = await drainQueue(context, { name, handlers });
  return status.standstill ? { ...result, standstill: status.standstill } : result;
}

export interface EachOptions {
  /** The file to write `{id, result}` rows to: `.jsonl` or `.json`. */
  out: string;
  id?: string;
  notBefore?: string;
  concurrency?: number;
  timeout?: string;
  /** Such as `2/4`. */
  shard?: string;
}

export interface Coverage {
  /** False if every row failed, in which case `out` is left unchanged. */
  ok: boolean;
  due: number;
  collected: number;
  notDue: number;
  missing: { id: string; reason: string }[];
  summary: string;
}

/** Calls `collect` for each row of a file and writes the results. A row for which it throws is listed as missing. */
export async function each<R = Row>(
  file: string,
  collect: (row: R, call: Call) => unknown,
  options: EachOptions,
): Promise<Coverage> {
  const context = contextFor();
  const { each: eachRow } = await import('../collect/each.js');
  return eachRow(context, {
    ...options,
    file,
    id: options.id ?? 'id',
    concurrency: parseValue('concurrency', wholeNumber(1, 64), String(options.concurrency ?? 4)),
    timeoutMs: parseValue('timeout', timeLimit, options.timeout ?? '5m'),
    shard: parseValue('shard', shard, options.shard ?? '1/1'),
    handler: functionHandler(collect, asValue),
  });
}

/** Rejects outside GitHub Actions, off the default branch, and in a dry run. */
export async function guard(options: { branch?: string } = {}): Promise<void> {
  const context = contextFor(options.branch);
  await (await import('../effects/guard.js')).guard(context);
}

/** The context is read on every call, because a program may change its environment between calls. */
function contextFor(branch?: string): Context {
  const context = withBranch(readContext(), { branch });
  learnSecrets(context, context.runFolder, context.options.env);
  relayWarnings(context);
  return context;
}
