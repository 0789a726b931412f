import { type Command, Option } from 'commander';
import { dataBranchOption, examples, type LazyAction, repeated } from './options.js';

const ANSWERS =
  '\nA command answers by its exit code: 0 yes, 65 a definite no, 75 "nothing happened, try later".\nAny other end is no answer.\n';

const UNSETTLED = ['in-doubt', 'exhausted', 'rejected', 'pending', 'waiting', 'renamed'];

function branchOption(): Option {
  return new Option('--branch <name>', 'the branch that holds the record, if it is not the default branch');
}

export function addEffectCommands(program: Command, lazy: LazyAction): void {
  program
    .command('guard')
    .summary('fail unless side effects are permitted here')
    .description('Fail outside GitHub Actions, off the default branch, and in a dry run. Call it before a side effect.')
    .addOption(branchOption())
    .action(lazy(() => import('../effects/guard.js'), 'guard'));

  program
    .command('once')
    .summary('run a command at most once for a key')
    .description(
      'Push a claim on KEY, run COMMAND, and record its outcome. A repeat prints the recorded output instead.',
    )
    .argument('<key>')
    .argument('<command...>', 'after --')
    .option('--verify <command>', 'asks the platform whether it happened')
    .option('--timeout <duration>', "for each command (default: what is left of the job's time; outside a run, 5m)")
    .addOption(
      new Option('--on-doubt <what>', 'retry suits a platform that drops repeats by $HOLDFAST_KEY')
        .choices(['hold', 'retry'])
        .default('hold'),
    )
    .option('--exit-code', 'exit 75 if it is to be tried later and 65 if it is rejected, as a `send` must')
    .addOption(branchOption())
    .addOption(dataBranchOption())
    .addHelpText('after', ANSWERS + examples('once "digest-$(date +%F)" --verify ./is-posted.sh -- ./post.sh'))
    .action(lazy(() => import('./commands/once.js'), 'once'));

  program
    .command('later')
    .summary('say that the platform is busy, from inside a send')
    .description(
      'Rest the queue, and those on its budget, until WHEN: a duration, a Retry-After value or a time. It exits 0, and your command must then exit 75.',
    )
    .argument('<when>')
    .addHelpText('after', examples('later 15m; exit 75', 'later "$retry_after"; exit 75'))
    .action(lazy(() => import('../effects/later.js'), 'later'));

  const queue = program.command('queue').description('drain and look after the queues in .github/holdfast.yml');
  addQueueCommands(queue, lazy);

  program
    .command('each')
    .summary('run a command for each row, and name the rows that gave nothing')
    .description(
      'Run COMMAND with each row of FILE on standard input, and write what it prints to --out, in input order.',
    )
    .argument('<file>', 'JSONL, a JSON array or CSV')
    .argument('<command...>', 'after --')
    .requiredOption('--out <file>', 'the snapshot of {id, result} rows: .jsonl or .json')
    .option('--id <field>', 'the field that identifies a row', 'id')
    .option('--not-before <field>', 'leave a row alone until the time in this field')
    .option('--concurrency <count>', 'commands at once', '4')
    .option('--timeout <duration>', 'for each command', '5m')
    .option('--shard <i/n>', 'take the i-th of n shares, for a matrix', '1/1')
    .option('--json', 'print the coverage as JSON')
    .addHelpText('after', examples('each articles.jsonl --out stats.jsonl --not-before publishAt -- ./stats.sh'))
    .action(lazy(() => import('./commands/each.js'), 'each'));

  program
    .command('fetch')
    .summary('read a URL, with retries and an eye on caches')
    .description('Print the body of URL. Retries what is worth retrying, and says so when a failure came from a cache.')
    .argument('<url>')
    .option('-o, --out <file>', 'write the body here, unless it is cut off or an error page')
    .option('--not-before <time>', 'refuse to ask before this time')
    .option('-H, --header <header>', '"Name: value"; may be repeated', repeated)
    .option('--retries <count>', 'after the first try', '3')
    .option('--timeout <duration>', 'for each try', '1m')
    .option('--json', 'print the status and cache headers instead of the body')
    .action(lazy(() => import('./commands/fetch.js'), 'fetchUrl'));
}

function addQueueCommands(queue: Command, lazy: LazyAction): void {
  const commands = () => import('./commands/queue.js');
  const records = () => import('./commands/queue-records.js');
  const command = (name: string, description: string, argument = '<name>') =>
    queue
      .command(name)
      .description(description)
      .argument(argument)
      .addOption(branchOption())
      .addOption(dataBranchOption())
      .option('--json', 'print JSON');

  command('drain', 'send the rows that are due, each at most once')
    .addHelpText('after', ANSWERS)
    .action(lazy(commands, 'drain'));
  command('status', 'show what is waiting, sent and held').action(lazy(commands, 'status'));
  command('add', 'add rows that will still be fresh when their turn comes')
    .argument('[row]', 'a JSON object (default: JSON lines on standard input)')
    .option('--file <file>', 'take the rows from JSONL, a JSON array or CSV')
    .addHelpText('after', examples(`queue add posts '{"id":"launch","text":"We are live"}'`))
    .action(lazy(commands, 'add'));
  command('realign', 'move pending rows to the slots in which they will go out').action(lazy(commands, 'realign'));
  command('resume', 'end a rest early, also for the queues on its budget; NAME may be "once"').action(
    lazy(records, 'resume'),
  );
  command('resolve', 'settle rows by hand; NAME is "once" for keys of holdfast once')
    .argument('[id...]')
    .addOption(new Option('--as <status>').choices(['sent', 'rejected', 'pending']).makeOptionMandatory())
    .addOption(new Option('--all <status>', 'every row that has it, in place of ids').choices(UNSETTLED))
    .option('--since <time>', 'with --all, only rows that got that status since a time, or a duration ago')
    .option('--resend', 'with --as pending, also for a row that is recorded as sent and never arrived')
    .addHelpText('after', examples('queue resolve posts --all rejected --since 2d --as pending'))
    .action(lazy(records, 'resolve'));
  command('rename', 'give a queue the history that it had under its old name', '<old>')
    .argument('<new>')
    .addHelpText('after', examples('queue rename posts toots'))
    .action(lazy(records, 'rename'));
  command('separate', 'say that a queue is not one that has gone, although they have the same ids', '<old>')
    .argument('<new>')
    .action(lazy(records, 'separate'));
  command('import', 'adopt your own record of what has gone out, so that none of it goes again; NAME may be "once"')
    .argument('<file>', 'JSONL, a JSON array or CSV')
    .option('--id <field>', "the field with the row's id (default: the queue's)")
    .option('--prefix <text>', 'put this before each id')
    .option('--time <field>', 'the field with when it went out; rows without it are left')
    .option('--output <field>', "the field with the platform's answer, such as its id for the post")
    .option(
      '--where <condition>',
      'take only rows with FIELD=VALUE, FIELD~TEXT (contains), != or !~; may be repeated',
      repeated,
    )
    .addOption(new Option('--as <status>').choices(['sent', 'rejected']).default('sent'))
    .option('--dry-run', 'show what would be imported')
    .addHelpText('after', examples('queue import posts published.jsonl --id slug --time postedAt --where status=ok'))
    .action(lazy(records, 'adopt'));
  command('export', 'print each row as a line of JSON, with what send printed; NAME may be "once"').action(
    lazy(records, 'exportAll'),
  );
}
