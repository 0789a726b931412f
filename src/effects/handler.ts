import { inheritedEnv } from '../config/environment.js';
import { log, mask, shortened } from '../messages/index.js';
import { execute } from '../process/execute.js';
import { interruption } from '../process/interruption.js';
import type { Argv } from '../process/shell.js';
import { formatDuration } from '../time/duration.js';

export const MAX_OUTPUT_BYTES = 2 ** 20;
const MAX_COMPLAINT_LENGTH = 16 * 1024;

export interface HandlerResult {
  /** Only `no` and `later` mean that nothing happened. */
  says: 'yes' | 'no' | 'later' | 'nothing';
  output: string;
  /** Whether it printed more than `output` holds. */
  overflowed?: boolean;
  reason: string;
  /** The end of the rest that it asked for, whatever it says. */
  until?: string;
}

export interface HandlerInput {
  key: string;
  /** The row, as one line of JSON. */
  row?: string;
  timeoutMs: number;
  /** For `verify`: when the key was claimed, which is as far back as it has to look. */
  since?: string;
}

/** A user's command, or the function that the library takes in its place. */
export type Handler = (input: HandlerInput) => Promise<HandlerResult>;

/** From sysexits.h: EX_DATAERR and EX_TEMPFAIL. Any other failure may have come after the platform had acted. */
const MEANINGS: Record<number, HandlerResult['says']> = { 0: 'yes', 65: 'no', 75: 'later' };

interface CommandOptions {
  cwd?: string;
  /** Passes the command's output on as it comes. Otherwise its standard error is logged when it ends. */
  relay?: boolean;
  variables?: Record<string, string>;
}

export function commandHandler(argv: Argv, { cwd, relay, variables }: CommandOptions = {}): Handler {
  const [program, ...args] = argv;
  return async ({ key, row, timeoutMs, since }) => {
    const stdout: Buffer[] = [];
    let printed = 0;
    const stderr: Buffer[] = [];
    let complained = 0;
    const { code, stopped } = await execute(program, args, {
      cwd,
      env: { ...inheritedEnv(), ...variables, HOLDFAST_KEY: key, ...(since && { HOLDFAST_SINCE: since }) },
      input: row === undefined ? (relay && !process.stdin.isTTY ? 0 : undefined) : `${row}\n`,
      stdout(chunk) {
        if (relay) process.stdout.write(chunk);
        if (printed < MAX_OUTPUT_BYTES) stdout.push(chunk);
        printed += chunk.length;
      },
      stderr(chunk) {
        if (relay) process.stderr.write(chunk);
        stderr.push(chunk);
        complained += chunk.length;
        while (complained > MAX_OUTPUT_BYTES) complained -= (stderr.shift() as Buffer).length;
      },
      limits: { timeoutMs, signal: interruption, sparesDaemons: true },
    });
    const output = Buffer.concat(stdout).toString();
    // Masked before it is cut, since the cut may fall inside a secret.
    const complaint = mask(Buffer.concat(stderr).toString()).trim().slice(-MAX_COMPLAINT_LENGTH);
    if (complaint && !relay) log.info(complaint);
    const ending = stopped === 'timeout' ? `no answer in ${formatDuration(timeoutMs)}` : (stopped ?? `exit ${code}`);
    const lines = mask(complaint || output.trim()).split('\n');
    const lastWords = shortened(lines.at(-1) ?? '', 300);
    const reason = lastWords ? `${ending}: ${lastWords}` : ending;
    return { says: (!stopped && MEANINGS[code]) || 'nothing', output, overflowed: printed > MAX_OUTPUT_BYTES, reason };
  };
}
