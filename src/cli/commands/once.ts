import { branchFlag, type Context } from '../../config/context.js';
import { parseValue, timeLimit } from '../../config/values.js';
import { commandHandler } from '../../effects/handler.js';
import { commandWithLater } from '../../effects/later.js';
import { type OnceResult, once as runOnce, timeInKey } from '../../effects/once.js';
import { inWords } from '../../effects/queue/rows.js';
import { howToRetryDated, rowChoices } from '../../effects/resolve.js';
import { ONCE } from '../../records/events.js';
import { choiceLines, log, type ProblemDetails } from '../../system/messages/index.js';
import { survivePoliteSignals } from '../../system/process/interruption.js';
import { commandFromWords, inBash } from '../../system/process/shell.js';
import { fail } from '../print.js';

interface Options {
  verify?: string;
  timeout?: string;
  onDoubt: 'hold' | 'retry';
  exitCode?: boolean;
}

type Status = OnceResult['status'];

const EXIT_CODES: Record<Status, number> = { sent: 0, skipped: 0, claimed: 0, pending: 1, rejected: 1, 'in-doubt': 1 };

/** For `--exit-code`. A key that another run has claimed is "try later", since its output is not known yet. */
const SEND_EXIT_CODES: Record<Status, number> = { ...EXIT_CODES, claimed: 75, pending: 75, rejected: 65 };

export async function once(context: Context, key: string, words: string[], options: Options): Promise<void> {
  const { verify, timeout, onDoubt, exitCode } = options;
  survivePoliteSignals();
  // Inside a queue's `send`, a call of `holdfast later` must reach the drain, so this process does not listen for it.
  const handler = context.laterFile ? commandHandler : commandWithLater;
  const result = await runOnce(context, {
    key,
    onDoubt,
    timeoutMs: timeout === undefined ? undefined : parseValue('--timeout', timeLimit, timeout),
    send: handler(commandFromWords(words), { relay: true }),
    verify: verify ? handler(inBash(verify)) : undefined,
  });
  const code = (exitCode ? SEND_EXIT_CODES : EXIT_CODES)[result.status];
  const error = errorOf(context, key, result);
  if (result.status === 'in-doubt' && error) {
    // A key in doubt gets a separate alert, which these commands resolve. So they are left out of the job's alert.
    const { choices, ...rest } = error;
    fail(context, code, rest);
    return log.info(choiceLines(choices).join('\n'));
  }
  if (error) return fail(context, code, error);
  report(key, result);
  process.exitCode = code;
}

function report(key: string, { status, ran, output = '' }: OnceResult): void {
  if (status === 'sent' && !ran) {
    log.info(`${key} was done before.`);
    process.stdout.write(output);
  } else if (status === 'claimed') log.info(`Another run has claimed ${key}.`);
  else if (status === 'skipped') log.info(`Dry run: ${key} is skipped.`);
}

function errorOf(context: Context, key: string, result: OnceResult): ProblemDetails | undefined {
  const { status, until, reason = 'its run ended without an outcome' } = result;
  const scheduledAt = timeInKey(context, key);
  if (status === 'pending') {
    // A new run would pay for an untrusted job again.
    const forTime = context.options.isIsolated
      ? 'A re-run of this job alone'
      : `A run with \`scheduled-at: ${scheduledAt}\``;
    const which = scheduledAt ? forTime : 'The next run';
    const remedy = `${which}${until ? ` after ${until}` : ''} tries again.`;
    return { what: `${key} did not happen: ${reason}.`, remedy };
  }
  if (status !== 'rejected' && status !== 'in-doubt') return undefined;
  const toSettle =
    status === 'rejected' ? 'It stays rejected until you make it pending.' : 'Look on the platform, then settle it.';
  const remedy = scheduledAt ? `${toSettle} ${howToRetryDated(key, scheduledAt)}` : toSettle;
  const choices = rowChoices(ONCE, key, status, branchFlag(context));
  return { what: `${key} is ${inWords(status)}: ${reason}.`, remedy, choices };
}
