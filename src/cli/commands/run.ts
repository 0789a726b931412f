import { resolve } from 'node:path';
import { loadConfig } from '../../config/config.js';
import { type Context, withInputs } from '../../config/context.js';
import { type InputName, parseInputs, secretsAmong } from '../../config/inputs.js';
import { printable } from '../../destinations/rescues/outstanding.js';
import { refuseOutsideCi } from '../../effects/guard.js';
import { findRoot } from '../../git/layout.js';
import { runLocally } from '../../run/local.js';
import { deliveryErrorsOf, type RunResult } from '../../run/report/result.js';
import { inheritedEnv } from '../../system/environment.js';
import { addSecret, UsageError } from '../../system/messages/index.js';
import { survivePoliteSignals } from '../../system/process/interruption.js';
import { withScratchFolder } from '../../system/process/scratch.js';
import { commandFromWords } from '../../system/process/shell.js';
import type { CronEntry } from '../../system/time/cron.js';
import type { JsonOption } from '../options.js';
import { printJson } from '../print.js';

/** The action's inputs, as flags. */
interface Options extends JsonOption, Record<string, string | string[] | boolean | undefined> {
  secret?: string[];
  cron?: string[];
}

export async function run(context: Context, words: string[], options: Options): Promise<void> {
  const fromEnvironment: Partial<Record<InputName, string>> = {
    token: context.ghToken,
    'alert-webhook': context.alertWebhook,
    'heartbeat-url': context.heartbeatUrl,
    'dry-run': String(context.dryRun),
  };
  const read = (input: InputName) => {
    const flag = options[input.replace(/-(.)/g, (_dash, letter: string) => letter.toUpperCase())];
    return flag === undefined ? fromEnvironment[input] : [flag].flat().join('\n');
  };
  const { inputs, mistakes } = parseInputs(read, (input) => `--${input}`);
  const [mistake] = mistakes;
  if (mistake) throw new UsageError(mistake.what, mistake.remedy);
  if (inputs['catch-up'] && !inputs.job && !context.workflowFile)
    throw new UsageError(
      "--catch-up needs --job, or all of this repository's jobs would share their times.",
      'Name the job.',
    );
  for (const secret of [...secretsAmong(inputs), ...(options.secret ?? []).map(valueOfVariable)]) addSecret(secret);

  if (!inputs['dry-run'] && !context.inActions) {
    const config = await loadConfig(findRoot(inputs['repository-path']), findRoot('.'));
    refuseOutsideCi(context, config, inputs.job ?? (words[0] as string));
  }

  survivePoliteSignals();
  const resolved = { ...inputs, 'repository-path': resolve(inputs['repository-path']) };
  const command = { argv: commandFromWords(words), stdout: options.json ? 2 : 1 } as const;
  const local = { secretNames: options.secret ?? [] };
  const crons = options.cron && (await cronsOnThisMachine(options.cron));
  const { result, ok } = await withScratchFolder((folder) =>
    runLocally({ context: withInputs(context, resolved), inputs: resolved, mistakes, command, folder, local, crons }),
  );
  if (options.json) printJson(asJson(result), 2);
  if (!ok) process.exitCode = result.stage === 'setup' && result.exitCode === 2 ? 2 : 1;
}

/** These field names are public. */
function asJson(result: RunResult): object {
  const { job, branch, outcome, paths, changes, outside, sha, rescueBranch, artifactId, proposal } = result;
  const { scheduledAt, exitCode, stage, report, jobErrors, outstanding } = result;
  const pullRequest = proposal && { number: proposal.number, url: proposal.url };
  const landing = { job, branch, outcome, paths, changes, outside, sha, rescueBranch, artifactId, pullRequest };
  const troubles = { jobTroubles: jobErrors, landingTroubles: deliveryErrorsOf(result) };
  return { ...landing, scheduledAt, exitCode, stage, report, ...troubles, outstanding: outstanding.map(printable) };
}

/** A machine's own cron keeps local time. A cron that cannot be read is refused before anything is touched. */
async function cronsOnThisMachine(texts: string[]): Promise<CronEntry[]> {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const crons = texts.map((cron) => ({ cron, timezone: timeZone === 'UTC' ? undefined : timeZone }));
  (await import('../../system/time/cron.js')).nextTick(crons, Date.now());
  return crons;
}

function valueOfVariable(name: string): string {
  const value = inheritedEnv()[name];
  if (value) return value;
  throw new UsageError('A variable given to --secret is not set.', "Pass the variable's name, not its value.");
}
