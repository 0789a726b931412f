import { log } from '../messages/log.js';
import { shortened } from '../messages/phrases.js';
import { mask } from '../messages/secrets.js';
import { execute } from '../process/execute.js';
import { interruption } from '../process/interruption.js';
import type { Argv } from '../process/shell.js';
import { formatDuration } from '../records/duration.js';

export const MAX_OUTPUT_BYTES = 2 ** 20;
const MAX_COMPLAINT_LENGTH = 16 * 1024;

export interface Answer {
  /** Only `no` and `later` mean that nothing happened. */
  says: 'yes' | 'no' | 'later' | 'nothing';
  output: string;
  /** Whether it printed more than `output` holds. */
  overflowed?: boolean;
  reason: string;
}

export interface Question {
  key: string;
  /** The row, as one line of JSON. */
  row?: string;
  timeoutMs: number;
}

/** A user's command, or the function that the library takes in its place. */
export type Ask = (question: Question) => Promise<Answer>;

/** From sysexits.h: EX_DATAERR and EX_TEMPFAIL. Any other failure may have come after the platform had acted. */
const MEANINGS: Record<number, Answer['says']> = { 0: 'yes', 65: 'no', 75: 'later' };

/** With `relay`, the command's output is passed on as it comes. Otherwise its standard error is logged when it ends. */
export function askCommand([program, ...args]: Argv, { cwd, relay }: { cwd?: string; relay?: boolean } = {}): Ask {
  return async ({ key, row, timeoutMs }) => {
    const stdout: Buffer[] = [];
    let printed = 0;
    const stderr: Buffer[] = [];
    let complained = 0;
    const { code, stopped } = await execute(program, args, {
      cwd,
      env: { ...process.env, HOLDFAST_KEY: key },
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
    const lastWords = shortened(
      mask(complaint || output.trim())
        .split('\n')
        .at(-1) ?? '',
      300,
    );
    return {
      says: (!stopped && MEANINGS[code]) || 'nothing',
      output,
      overflowed: printed > MAX_OUTPUT_BYTES,
      reason: lastWords ? `${ending}: ${lastWords}` : ending,
    };
  };
}
