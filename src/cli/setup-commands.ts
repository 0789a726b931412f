import type { Command } from 'commander';
import { examples, type LazyAction } from './options.js';

export function addSetupCommands(program: Command, lazy: LazyAction): void {
  program
    .command('init')
    .summary('write starter workflows')
    .description('Write starter workflows into this repository. Nothing of yours is overwritten.')
    .argument('[part...]', 'scrape, post, watchdog or admin, which comes with each of the others', [
      'scrape',
      'watchdog',
    ])
    .option('--uses <owner/repo@ref>', 'the Holdfast to call (default: the one that your workflows call already)')
    .option('--json', 'print JSON')
    .addHelpText('after', examples('init --uses acme/holdfast@v1', 'init post'))
    .action(lazy(() => import('./commands/init.js'), 'init'));

  program
    .command('doctor')
    .summary('find what would stop the jobs working')
    .description(
      "Name, with file, line and fix, whatever in the workflows would break a promise. Set GH_TOKEN to read the repository's settings too.",
    )
    .option('--json', 'print JSON')
    .action(lazy(() => import('./commands/doctor.js'), 'doctor'));
}
