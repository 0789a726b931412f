import { type Context, readContext, withBranch } from '../config/context.js';
import { learnSecrets } from '../config/learn-secrets.js';
import { parseValue, shard, timeLimit, wholeNumber } from '../config/values.js';
import { relayWarnings } from '../config/warnings.js';
import { asValue, asVerdict, functionHandler, parseOutput } from './functions.js';

/** Throw this for a definite no: nothing happened, and nothing ever should. It is a command's exit code 65. */
export class Rejected extends Error {
  readonly says = 'no';
}

/** Throw this when nothing happened and a later run should try again. It is a command's exit code 75. */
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
   * Says that the platform is busy, and not the row, as `holdfast later` does: a duration such as `15m`, seconds, a
   * `Retry-After` value or a time. Until then the queue rests, with those on its budget.
   */
  after?: string | number | Date | null;
  cause?: unknown;
}

export interface Call {
  /** The key of `once`, or the row's id. Give it to a platform that drops repeats. */
  key: string;
  /** Aborted at the timeout. */
  signal: AbortSignal;
  /** For `verify`: when the key was claimed, which is as far back as it has to look. */
  since?: string;
}

/** An integer too long for a number arrives as a string. */
export type Row = Record<string, unknown>;

type Awaitable<T> = T | Promise<T>;

export interface OnceOptions {
  /** Asks the platform whether it happened. */
  verify?: (call: Call) => Awaitable<boolean>;
  /** For each function. The default is what is left of the job's time or, outside a run, `5m`. */
  timeout?: string;
  onDoubt?: 'hold' | 'retry';
  /** The branch that holds the record, if it is not the default branch. */
  branch?: string;
}

export interface OnceResult<T> {
  /** `claimed` means that another run is at it, and `skipped` a dry run. */
  status: 'sent' | 'claimed' | 'skipped' | 'pending' | 'rejected' | 'in-doubt';
  /** Whether this call ran the action. */
  ran: boolean;
  /** What the action returned, by way of its recorded JSON. Absent if that was past 16 KB. */
  value?: T;
  reason?: string;
  /** For a pending key, the end of the rest that its action asked for. */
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

/** Each function takes the place of the queue's command of that name. */
export interface DrainOptions<R> {
  gate?: (row: R, call: Call) => Awaitable<boolean>;
  send?: (row: R, call: Call) => unknown;
  verify?: (row: R, call: Call) => Awaitable<boolean>;
  branch?: string;
}

/** Ids, by what became of them in this drain. */
export interface DrainResult {
  sent: string[];
  rejected: string[];
  failed: string[];
  inDoubt: string[];
  /** What a dry run would have sent. */
  skipped: string[];
  stopped?: 'failures' | 'interrupted';
  /** Why the queue sends nothing for now. None of these is a failure of the drain. */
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
  /** The snapshot of `{id, result}` rows: `.jsonl` or `.json`. */
  out: string;
  id?: string;
  notBefore?: string;
  concurrency?: number;
  timeout?: string;
  /** Such as `2/4`. */
  shard?: string;
}

export interface Coverage {
  /** False if every row failed. The previous snapshot then stays. */
  ok: boolean;
  due: number;
  collected: number;
  notDue: number;
  missing: { id: string; reason: string }[];
  summary: string;
}

/** Calls `collect` for each row of a file, and writes what it returns. A row for which it throws is named as missing. */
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

/** Read for each call, since a program may change its environment between two. */
function contextFor(branch?: string): Context {
  const context = withBranch(readContext(), { branch });
  learnSecrets(context, context.runFolder, context.options.env);
  relayWarnings(context);
  return context;
}
