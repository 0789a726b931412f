import { parseValue, timeLimit } from '../../config/values.js';
import type { Context } from '../../context/context.js';
import { commandHandler } from '../../effects/handler.js';
import { hearingLater } from '../../effects/later.js';
import { type OnceResult, once as runOnce } from '../../effects/once.js';
import { resolveCommand } from '../../effects/resolve.js';
import { log } from '../../messages/index.js';
import { survivePoliteSignals } from '../../process/interruption.js';
import { type Argv, commandFromWords, inBash } from '../../process/shell.js';
import { ONCE } from '../../state/events.js';

interface Options {
  verify?: string;
  timeout: string;
  onDoubt: 'hold' | 'retry';
  exitCode?: boolean;
}

type Status = OnceResult['status'];

const EXIT_CODES: Record<Status, number> = { sent: 0, skipped: 0, claimed: 0, pending: 1, rejected: 1, 'in-doubt': 1 };

/** A caller that went on past a key which another run has claimed would lack its output. */
const PASSED_ON: Record<Status, number> = { ...EXIT_CODES, claimed: 75, pending: 75, rejected: 65 };

export async function once(context: Context, key: string, words: string[], options: Options): Promise<void> {
  const { verify, timeout, onDoubt, exitCode } = options;
  survivePoliteSignals();
  // Inside a queue's `send`, a rest is the queue's to keep.
  const handler = (argv: Argv, relay: boolean) =>
    context.laterFile
      ? commandHandler(argv, { relay })
      : hearingLater((variables) => commandHandler(argv, { relay, variables }));
  const result = await runOnce(context, {
    key,
    onDoubt,
    timeoutMs: parseValue('--timeout', timeLimit, timeout),
    send: handler(commandFromWords(words), true),
    verify: verify ? handler(inBash(verify), false) : undefined,
  });
  report(key, result);
  process.exitCode = (exitCode ? PASSED_ON : EXIT_CODES)[result.status];
}

function report(key: string, result: OnceResult): void {
  const { status, ran, until, output = '', reason = 'its run ended without an outcome' } = result;
  const as = (resolution: 'sent' | 'pending') => `\`${resolveCommand(ONCE, key, resolution)}\``;
  if (status === 'sent' && !ran) {
    log.info(`${key} was done before.`);
    process.stdout.write(output);
  } else if (status === 'claimed') log.info(`Another run has claimed ${key}.`);
  else if (status === 'skipped') log.info(`Dry run: ${key} is skipped.`);
  else if (status === 'pending')
    log.error(`${key} did not happen: ${reason}. The next run${until ? ` after ${until}` : ''} tries again.`);
  else if (status === 'rejected') log.error(`${key} is rejected: ${reason}. To try it again: ${as('pending')}.`);
  else if (status === 'in-doubt')
    log.error(`${key} is in doubt: ${reason}. Look on the platform, then run ${as('sent')} or ${as('pending')}.`);
}
