#!/usr/bin/env node
import { CommanderError, program } from 'commander';
import { log } from '../messages/log.js';
import { Misuse, troubleOf } from '../messages/problem.js';
import { exitSoon } from '../process/interruption.js';
import { joinSession } from '../state/session.js';
import { addEffectCommands } from './effect-commands.js';
import { addHealthCommands } from './health-commands.js';
import { addRunCommands } from './run-commands.js';
import { addSetupCommands } from './setup-commands.js';

program
  .name('holdfast')
  .description('Scheduled jobs that commit their results: never lost, never twice, never silent.')
  .addHelpText('after', '\nExit 0 is success, 1 a failure or an alert, 2 a wrong call or configuration.')
  .showHelpAfterError('Add --help for usage.')
  .enablePositionalOptions()
  .exitOverride();
addRunCommands(program);
addEffectCommands(program);
addHealthCommands(program);
addSetupCommands(program);

// A reader such as `head` may leave early.
process.stdout.on('error', () => {});

try {
  joinSession();
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    const { what, remedy } = troubleOf(error);
    log.error(`${what} ${remedy}`.trim());
    process.exitCode = error instanceof Misuse ? 2 : 1;
  }
}
process.stdout.write('', exitSoon);
