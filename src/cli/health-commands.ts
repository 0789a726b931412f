import { type Command, Option } from 'commander';
import { commandOnBranch, examples, type LazyAction } from './options.js';

export function addHealthCommands(program: Command, lazy: LazyAction): void {
  commandOnBranch(program, 'check')
    .summary('judge whether the jobs are really working')
    .description(
      'Run every health check. Inside a Holdfast run the findings go to the run, which alerts and fails. Set GH_TOKEN to check schedules and artifacts from a terminal.',
    )
    .option('--at <revision>', "judge an old commit at its own time, with today's checks")
    .addOption(
      new Option('--prove', 'break a copy of your data for each check, and fail unless the check notices').conflicts(
        'at',
      ),
    )
    .addHelpText('after', examples('check', 'check --at HEAD~40', 'check --prove'))
    .action(lazy(() => import('./commands/check.js'), 'check'));

  commandOnBranch(program, 'status')
    .summary('show each job: scheduled, how runs ended, what was produced')
    .description(
      'Show when each job should run and when it did, how its runs ended, what it produced, and what needs attention.',
    )
    .option('--html <folder>', 'also write index.html and badge.svg there, for GitHub Pages')
    .action(lazy(() => import('./commands/status.js'), 'status'));

  program
    .command('admin')
    .summary("run one pasted operator's command, as the admin form does")
    .description(
      'Split LINE without a shell, and run it if it is `queue` (but not `drain`), `recover`, `status`, `ledger`, `check`, `doctor` or `catch-up`. In Actions the output goes to the job summary, and any alert that the command resolves is closed.',
    )
    .argument('<line...>', 'in quotes, with or without its leading "holdfast"')
    .addHelpText('after', examples(`admin 'holdfast queue resolve posts launch --as sent'`))
    .allowUnknownOption()
    .passThroughOptions()
    .action(lazy(() => import('./commands/admin.js'), 'admin'));
}
