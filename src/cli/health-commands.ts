import { type Command, Option } from 'commander';
import { dataBranchOption, examples, jobsBranchOption, type LazyAction } from './options.js';

export function addHealthCommands(program: Command, lazy: LazyAction): void {
  program
    .command('check')
    .summary('judge whether the jobs are really working')
    .description(
      'Run every health check. Inside a Holdfast run the findings go to that run, which alerts and turns red. Set GH_TOKEN to check schedules and artifacts from a terminal.',
    )
    .option('--at <revision>', "judge an old commit at its own time, with today's checks")
    .addOption(
      new Option('--prove', 'break a copy of your data for each check, and fail unless it fires').conflicts('at'),
    )
    .addOption(jobsBranchOption())
    .addOption(dataBranchOption())
    .option('--json', 'print JSON')
    .addHelpText('after', examples('check', 'check --at HEAD~40', 'check --prove'))
    .action(lazy(() => import('./commands/check.js'), 'check'));

  program
    .command('status')
    .summary('show each job: scheduled, how runs ended, what was produced')
    .description("Show each job's three signals side by side, and what needs attention.")
    .option('--html <folder>', 'also write index.html and badge.svg there, for GitHub Pages')
    .addOption(jobsBranchOption())
    .addOption(dataBranchOption())
    .option('--json', 'print JSON')
    .action(lazy(() => import('./commands/status.js'), 'status'));

  program
    .command('admin')
    .summary("run one pasted operator's command, as the admin form does")
    .description(
      'Split LINE without a shell, and run it if it is `queue` (but not `drain`), `recover`, `status`, `ledger`, `check` or `doctor`. In Actions its output goes to the job summary, and the alert for what it settles ends.',
    )
    .argument('<line...>', 'in quotes, with or without its leading "holdfast"')
    .addHelpText('after', examples(`admin 'holdfast queue resolve posts launch --as sent'`))
    .allowUnknownOption()
    .passThroughOptions()
    .action(lazy(() => import('./commands/admin.js'), 'admin'));
}
