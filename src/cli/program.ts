import { Command } from 'commander';
import { addEffectCommands } from './effect-commands.js';
import { addHealthCommands } from './health-commands.js';
import { addRunCommands } from './run-commands.js';
import { addSetupCommands } from './setup-commands.js';

export function buildProgram(): Command {
  const program = new Command('holdfast')
    .description('Scheduled jobs that commit their results: never lost, never twice, never silent.')
    .addHelpText('after', '\nExit 0 is success, 1 a failure or an alert, 2 a wrong call or configuration.')
    .showHelpAfterError('Add --help for usage.')
    .enablePositionalOptions()
    .exitOverride();
  addRunCommands(program);
  addEffectCommands(program);
  addHealthCommands(program);
  addSetupCommands(program);
  return program;
}
