import { readFileSync } from 'node:fs';
import { CommanderError } from 'commander';
import { readContext } from '../context/context.js';
import { relayWarnings } from '../context/warnings.js';
import { detailsOf, log, UsageError } from '../messages/index.js';
import { exitSoon } from '../process/interruption.js';
import { buildProgram } from './program.js';

export async function main(): Promise<void> {
  const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
  // A reader such as `head` may leave early.
  process.stdout.on('error', () => {});
  try {
    const context = readContext();
    relayWarnings(context);
    await buildProgram(context).version(version).parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else {
      const { what, remedy } = detailsOf(error);
      log.error(`${what} ${remedy}`.trim());
      process.exitCode = error instanceof UsageError ? 2 : 1;
    }
  }
  process.stdout.write('', exitSoon);
}
