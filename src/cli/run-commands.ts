import { type Command, Option } from 'commander';
import { commandOnBranch, examples, JSON_FLAG, type LazyAction, repeated } from './options.js';

export function addRunCommands(program: Command, lazy: LazyAction): void {
  program
    .command('run')
    .summary('run a job and land its result, as the action does')
    .description(
      'Update the clone, recover earlier results, run COMMAND and push what it changed. The run waits for any other run in the clone, and refuses to start if there is uncommitted or unpushed work.',
    )
    .argument('<command...>', 'the job, after --; a single quoted argument is run by bash')
    .option('--validate <command>', 'run after the job; if it fails, the changes are set aside')
    .option('--job <name>', 'the name of the job in the ledger (default: "job")')
    .option('--paths <pathspec>', 'land only these files; may be repeated', repeated)
    .option(
      '--generated <pathspec>',
      'files that are replaced by the newer version instead of merged; may be repeated',
      repeated,
    )
    .option('--keep-on-failure <pathspec>', 'files that land even if the job fails; may be repeated', repeated)
    .option('--branch <name>', 'the branch to read and write (default: the one checked out)')
    .option('--data-branch <name>', 'keep the files in --paths on this branch instead')
    .option('--pull-request [yaml]', 'propose the files in --paths in a pull request; needs GH_TOKEN')
    .option('--tag <name>', 'tag the commit that lands; +NAME moves a tag; may be repeated', repeated)
    .option('--sign <when>', 'auto, true or false: whether GitHub signs the commits (default: auto)')
    .option('--repository-path <folder>', 'the clone that is written (default: ".")')
    .option('--working-directory <folder>', 'where the job starts (default: ".")')
    .option('--message <text>', 'the commit message')
    .option('--author <identity>', '"Name <email>" (default: your git identity)')
    .option('--timeout <duration>', 'stop the job after this long (default: 30m)')
    .option('--cron <cron>', "the job's schedule, in this machine's time zone; may be repeated", repeated)
    .option(
      '--catch-up <duration>',
      'with --cron and --job: run once for each time missed within this long, or only the `latest`',
    )
    .option('--scheduled-at <time>', 'the time or date that the run is for, or `now`')
    .option('--budget <name>', 'the budget that the job draws on; at its limit, the job is not started')
    .option('--push-retries <count>', 'how often to retry a push before using a rescue branch (default: 3)')
    .option('--max-shrink <percent>', 'set aside a file that shrinks by more than this')
    .option('--secret <variable>', 'a variable whose value must never be committed; may be repeated', repeated)
    .option(
      '--env <name=value>',
      'a variable for the job that is no secret, whatever its name; may be repeated',
      repeated,
    )
    .option('--no-recover', 'leave earlier rescues where they are')
    .option('--alert-after <count>', 'failures in a row before the first alert (default: 1)')
    .option('--no-alert-issue', 'open no GitHub issue, even with GH_TOKEN set')
    .option('--dry-run', 'run the job and show what would land; push nothing, and restore the clone')
    .option(...JSON_FLAG)
    .addHelpText('after', examples('run --job watch -- ./scrape.sh', "run --dry-run -- 'curl -fsS $URL > data.json'"))
    .addHelpText('after', '\nAlerts go to $HOLDFAST_ALERT_WEBHOOK, and pings to $HOLDFAST_HEARTBEAT_URL.')
    .passThroughOptions()
    .action(lazy(() => import('./commands/run.js'), 'run'));

  commandOnBranch(program, 'catch-up')
    .summary('start the workflows that GitHub has not started')
    .description(
      'Dispatch each workflow in which a job with `catch-up` is over 15 minutes past its time, and has had no run since. This needs `actions: write`, and GH_TOKEN in a terminal. With --retry or --skip, answer an alert about missed times instead.',
    )
    .option('--dry-run', 'show what would be done')
    .option('--retry <job>', "have the job's next run make up its missed times")
    .addOption(new Option('--skip <job>', "let go of the job's missed times").conflicts('retry'))
    .option('--until <time>', 'the last time to retry or skip (default: the last that was missed)')
    .addHelpText('after', examples('catch-up', 'catch-up --skip digest --until 2026-07-01T22:00:00Z'))
    .action(lazy(() => import('./commands/catch-up.js'), 'catchUp'));

  program
    .command('demo')
    .description('watch results get pushed, rescued, archived and recovered, in a scratch repository')
    .option('--keep', 'leave the scratch repository in place')
    .action(lazy(() => import('./commands/demo.js'), 'demo'));

  program
    .command('stage')
    .description('from inside a job: name the next stage, which the ledger records if the job fails there')
    .argument('<name>')
    .addHelpText('after', examples('stage fetch'))
    .action(lazy(() => import('./commands/report.js'), 'stage'));

  program
    .command('report')
    .summary('from inside a job: report counts and versions')
    .description(
      "Report what the job produced. Whole numbers are counts and add up; other values are recorded when they change. The `count` of the job's budget may have decimals.",
    )
    .argument('<name=value...>')
    .addHelpText('after', examples('report sent=3 claude=2.1.4'))
    .action(lazy(() => import('./commands/report.js'), 'report'));

  program
    .command('message')
    .summary('from inside a job: set the commit message')
    .description(
      'Set the message of the commit that the run makes, in place of the input `message`. The last call wins.',
    )
    .argument('<text>', 'in quotes; lines after the first are the body')
    .addHelpText('after', examples('message "Prices of $HOLDFAST_DATE"'))
    // The text may come from the data, and begin with a dash.
    .allowUnknownOption()
    .action(lazy(() => import('./commands/report.js'), 'message'));

  commandOnBranch(program, 'ledger')
    .description('count failures by job, stage and exit code')
    .argument('[file...]', "JSONL, JSON or CSV with job, stage, exitCode and timestamp (default: the remote's ledger)")
    .action(lazy(() => import('./commands/ledger.js'), 'ledger'));

  commandOnBranch(program, 'recover')
    .summary('list, apply or discard results that are not on the branch')
    .description(
      'List, apply or discard rescued results and files that were set aside. Set GH_TOKEN to include artifacts.',
    )
    .option('--apply <id>', 'land this result now')
    .addOption(new Option('--prefer <side>', 'which side wins a conflict').choices(['rescue', 'branch']))
    .addOption(new Option('--discard <id>', 'discard this result permanently').conflicts(['apply', 'prefer']))
    .option('--from <name>', 'use the results that were meant for this other branch, such as after a rename')
    .addHelpText('after', examples('recover', 'recover --apply 1001-1-3fa94c07d2 --prefer rescue'))
    .action(lazy(() => import('./commands/recover.js'), 'recover'));
}
