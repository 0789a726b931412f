import { readFileSync } from 'node:fs';
import { CommanderError } from 'commander';
import { type Context, readContext } from '../config/context.js';
import { relayWarnings } from '../config/warnings.js';
import { detailsOf, UsageError } from '../system/messages/index.js';
import { exitSoon } from '../system/process/interruption.js';
import { fail, quote } from './print.js';
import { buildProgram } from './program.js';

export async function main(): Promise<void> {
  const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
  // A reader such as `head` may leave early.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  let context: Context | undefined;
  try {
    context = readContext();
    relayWarnings(context);
    await buildProgram(context).version(version).parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) fail(context, error instanceof UsageError ? 2 : 1, detailsOf(error));
    else if (error.exitCode !== 0) {
      // Commander has printed the error already.
      const why = error.code === 'commander.help' ? 'no command was given' : error.message.replace(/^error: /, '');
      quote(context, { what: `\`holdfast\` was called wrongly: ${why}.`, remedy: 'Correct the call.' });
      process.exitCode = 2;
    }
  }
  exitSoon();
}
