import type { EventDetail } from '../records/events.js';
import { inheritedEnv } from '../system/environment.js';
import { log } from '../system/messages/index.js';
import { execute } from '../system/process/execute.js';
import { interruption } from '../system/process/interruption.js';
import { LastWords } from '../system/process/last-words.js';
import { obeyMasks } from '../system/process/shared-secrets.js';
import type { Argv } from '../system/process/shell.js';
import { formatDuration } from '../system/time/duration.js';

export const MAX_OUTPUT_BYTES = 2 ** 20;
const MOST_LOGGED_LINES = 200;

export interface HandlerResult {
  /** Only `no` and `later` mean that nothing happened. */
  says: 'yes' | 'no' | 'later' | 'nothing';
  /** Not masked yet. `recorded` masks the output before it is stored. */
  output: string;
  /** True if the command printed more than `MAX_OUTPUT_BYTES`, so that `output` is cut off. */
  overflowed?: boolean;
  /** Already masked. */
  reason: string;
  /** The time given to `holdfast later`, if the command called it. It applies whatever the exit code. */
  until?: string;
}

export interface HandlerInput {
  key: string;
  /** The row, as one line of JSON. */
  row?: string;
  /** Stored in the claim, so that the row can be recognised if its id changes. */
  noted?: Pick<EventDetail, 'digest' | 'field'>;
  timeoutMs: number;
  /** When the key was claimed. `verify` need not search the platform further back. */
  since?: string;
}

/** A user's command, or the function that the library takes in its place. */
export type Handler = (input: HandlerInput) => Promise<HandlerResult>;

/** From sysexits.h: EX_DATAERR and EX_TEMPFAIL. Any other failure may have come after the platform had acted. */
const MEANINGS: Record<number, HandlerResult['says']> = { 0: 'yes', 65: 'no', 75: 'later' };

export interface CommandOptions {
  cwd?: string;
  /** Streams the command's output through. Without this, only its standard error is logged, when it ends. */
  relay?: boolean;
  variables?: Record<string, string>;
}

export function commandHandler(argv: Argv, { cwd, relay, variables }: CommandOptions = {}): Handler {
  const [program, ...args] = argv;
  return async ({ key, row, timeoutMs, since }) => {
    const stdout: Buffer[] = [];
    let printed = 0;
    const [said, complained] = [new LastWords(), new LastWords()];
    const { code, stopped } = await execute(program, args, {
      cwd,
      env: { ...inheritedEnv(), ...variables, HOLDFAST_KEY: key, ...(since && { HOLDFAST_SINCE: since }) },
      input: row === undefined ? (relay && !process.stdin.isTTY ? 0 : undefined) : `${row}\n`,
      stdout(chunk) {
        if (relay) process.stdout.write(chunk);
        if (printed < MAX_OUTPUT_BYTES) stdout.push(chunk);
        printed += chunk.length;
        said.hear(chunk);
      },
      stderr(chunk) {
        if (relay) process.stderr.write(chunk);
        complained.hear(chunk);
      },
      limits: { timeoutMs, signal: interruption, sparesDaemons: true },
    });
    const output = obeyMasks(Buffer.concat(stdout).toString());
    const complaints = complained.lines(MOST_LOGGED_LINES);
    if (complaints.length > 0 && !relay) log.info(complaints.join('\n'));
    const ending = stopped === 'timeout' ? `no answer in ${formatDuration(timeoutMs)}` : (stopped ?? `exit ${code}`);
    const lastLine = (complaints.at(-1) ?? said.lines(1)[0])?.trim();
    const reason = lastLine ? `${ending}: ${lastLine}` : ending;
    return { says: (!stopped && MEANINGS[code]) || 'nothing', output, overflowed: printed > MAX_OUTPUT_BYTES, reason };
  };
}
