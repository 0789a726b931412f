import type { Command } from 'commander';
import { examples, JSON_FLAG, type LazyAction } from './options.js';

export function addSetupCommands(program: Command, lazy: LazyAction): void {
  program
    .command('init')
    .summary('write starter workflows')
    .description('Write starter workflows into this repository. No existing file is overwritten.')
    .argument('[part...]', 'scrape, post, agent, watchdog or admin, which comes with each of the others', [
      'scrape',
      'watchdog',
    ])
    .option('--uses <owner/repo@ref>', 'the Holdfast to call (default: the one that your workflows call already)')
    .option(...JSON_FLAG)
    .addHelpText('after', examples('init --uses acme/holdfast@v1', 'init post'))
    .action(lazy(() => import('./commands/setup.js'), 'init'));

  program
    .command('doctor')
    .summary('find what would stop the jobs working')
    .description(
      "List the mistakes in your workflows, each with its file, line and fix. Set GH_TOKEN to read the repository's settings too.",
    )
    .option(...JSON_FLAG)
    .action(lazy(() => import('./commands/setup.js'), 'doctor'));
}
