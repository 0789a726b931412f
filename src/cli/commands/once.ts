import { parseValue, timeLimit } from '../../config/values.js';
import type { Context } from '../../context/context.js';
import { commandHandler } from '../../effects/handler.js';
import { once as runOnce } from '../../effects/once.js';
import { resolveCommand } from '../../effects/resolve.js';
import { log, Problem } from '../../messages/index.js';
import { survivePoliteSignals } from '../../process/interruption.js';
import { commandFromWords, inBash } from '../../process/shell.js';
import { ONCE } from '../../state/events.js';

interface Options {
  verify?: string;
  timeout: string;
  onDoubt: 'hold' | 'retry';
}

export async function once(context: Context, key: string, words: string[], options: Options): Promise<void> {
  const { verify, timeout, onDoubt } = options;
  survivePoliteSignals();
  const result = await runOnce(context, {
    key,
    onDoubt,
    timeoutMs: parseValue('--timeout', timeLimit, timeout),
    send: commandHandler(commandFromWords(words), { relay: true }),
    verify: verify ? commandHandler(inBash(verify)) : undefined,
  });
  const { status, ran, output = '', reason = 'its run ended without an outcome' } = result;
  const as = (resolution: 'sent' | 'pending') => `\`${resolveCommand(ONCE, key, resolution)}\``;
  switch (status) {
    case 'sent':
      if (ran) return;
      log.info(`${key} was done before.`);
      process.stdout.write(output);
      return;
    case 'claimed':
      return log.info(`Another run has claimed ${key}.`);
    case 'skipped':
      return log.info(`Dry run: ${key} is skipped.`);
    case 'pending':
      throw new Problem(`${key} did not happen: ${reason}.`, 'The next run tries again.');
    case 'rejected':
      throw new Problem(`${key} is rejected: ${reason}.`, `To try it again: ${as('pending')}.`);
    case 'in-doubt':
      throw new Problem(
        `${key} is in doubt: ${reason}.`,
        `Look on the platform, then run ${as('sent')} or ${as('pending')}.`,
      );
  }
}
