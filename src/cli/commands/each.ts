import { each as collect } from '../../collect/each.js';
import type { Context } from '../../config/context.js';
import { parseValue, shard, timeLimit, wholeNumber } from '../../config/values.js';
import { commandHandler } from '../../effects/handler.js';
import { Problem } from '../../system/messages/index.js';
import { survivePoliteSignals } from '../../system/process/interruption.js';
import { commandFromWords } from '../../system/process/shell.js';
import type { JsonOption } from '../options.js';
import { printData } from '../print.js';
import { withProgressBar } from '../progress.js';

interface Options extends JsonOption, Record<'out' | 'id' | 'concurrency' | 'timeout' | 'shard', string> {
  notBefore?: string;
}

export async function each(context: Context, file: string, words: string[], options: Options): Promise<void> {
  const request = {
    ...options,
    file,
    concurrency: parseValue('--concurrency', wholeNumber(1, 64), options.concurrency),
    timeoutMs: parseValue('--timeout', timeLimit, options.timeout),
    shard: parseValue('--shard', shard, options.shard),
    handler: commandHandler(commandFromWords(words)),
  };
  survivePoliteSignals();
  const coverage = await withProgressBar(context, file, (onProgress) => collect(context, { ...request, onProgress }));
  printData(options, coverage, () => coverage.summary);
  if (!coverage.ok)
    throw new Problem(
      `Every row failed or the work was cut short, so ${options.out} is left as it was.`,
      "The log has each row's reason.",
    );
}
