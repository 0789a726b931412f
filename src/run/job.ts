import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findConfigFile, loadConfig, namesConfiguration } from '../config/config.js';
import { readJobMessages, writeSession } from '../config/session.js';
import { findRoot } from '../git/layout.js';
import { inheritedEnv } from '../system/environment.js';
import type { ErrorDetails } from '../system/messages/index.js';
import { log, maskOutput, shellWord, UsageError } from '../system/messages/index.js';
import { releaseSpace } from '../system/process/disk-space.js';
import { execute } from '../system/process/execute.js';
import { interruption } from '../system/process/interruption.js';
import { touchWhileAlive } from '../system/process/touch.js';
import { SECOND } from '../system/time/duration.js';
import { copyInClone, disksOf, overwriteCheckpoint } from './checkpoint.js';
import { cancelled, exited, timedOut } from './failures.js';
import { JobOutput } from './job-output.js';
import type { JobCommand, Progress, Run, Save } from './step.js';

/** What a runner gives an action and not a `run:` step. */
const ACTION_ONLY = /^(INPUT_|STATE_|GITHUB_STATE$|ACTIONS_(RUNTIME_|RESULTS_URL$|CACHE_URL$))/;

/** Short of the 7.5 seconds after which a cancelling runner goes on to SIGTERM. */
const GRACE_MS = 5 * SECOND;

/** The job's own command, or `validate`. */
interface UsersCommand extends JobCommand {
  /** How messages name it. */
  subject: string;
  /** By default, the last that it gave to `holdfast stage`. */
  stage?: string;
  env?: Record<string, string>;
  /** By default, the input `timeout`. */
  timeoutMs?: number;
}

/** With `wrap` there is no command: the workflow's later steps are the job. */
export async function runJob(run: Run, save: Save): Promise<Progress | undefined> {
  shareSession(run);
  if (interruption.aborted) return { failure: cancelled('setup') };
  return run.command && runCommand(run, save, { ...run.command, subject: 'The job' });
}

export async function runCommand(run: Run, save: Save, command: UsersCommand): Promise<Progress> {
  const { inputs, target } = run;
  const { event } = run.context;
  const folder = inputs['working-directory'];
  const cwd = resolve(folder);
  if (!existsSync(cwd))
    throw new UsageError(`Input \`working-directory\` is "${folder}".`, 'Expected a folder that exists.');
  const inherited = Object.entries(inheritedEnv()).filter(([name]) => !ACTION_ONLY.test(name));
  const env = { ...Object.fromEntries(inherited), ...jobEnv(run), ...command.env };
  const [program, ...args] = command.argv;
  const { timeoutMs = inputs.timeout } = command;
  const earlier = readJobMessages(run.folder).length;
  const { checkpoint } = save({ pending: { hasStarted: true } });
  const output = new JobOutput();
  target.repo.closeBatches();
  const { code, stopped, unfinished } = await execute(program, args, {
    cwd,
    env: { ...env, PATH: commandFolder(run) + delimiter + env.PATH },
    ...((await isQuoted(run)) ? await output.listen(command.stdout) : { stdout: command.stdout, stderr: 2 }),
    limits: { timeoutMs, graceMs: GRACE_MS, signal: interruption },
    onSpawn(pid) {
      overwriteCheckpoint({ ...checkpoint, pending: { hasStarted: true, pid } });
      if (checkpoint.inputs) touchWhileAlive(pid, copyInClone(checkpoint));
    },
  }).finally(() => output.close());
  releaseSpace(disksOf(checkpoint));
  const ended = { pending: undefined, openFiles: unfinished.map((file) => relative(target.repo.root, file)) };
  if (code === 0 && !stopped) return { ...ended, failure: undefined };

  const { subject, stage = currentStage(run) } = command;
  const interrupted = stopped === 'timeout' ? timedOut(stage, timeoutMs, subject) : stopped && cancelled(stage);
  const messages = readJobMessages(run.folder).slice(earlier);
  const error = messages.findLast((message) => message.error)?.error;
  const quoted = error && masked(error);
  const isAttended =
    !stopped && event === 'workflow_dispatch' && messages.findLast(({ admin }) => admin)?.admin?.hasFailed;
  const failure = interrupted ?? exited(stage, code, subject, quoted);
  return { ...ended, failure: { ...failure, ...(isAttended ? { isAttended } : output.lastLines()) } };
}

/** The command that failed may have ended before the job told of a secret. */
function masked({ what, remedy, choices }: ErrorDetails): ErrorDetails {
  // A line that is masked would not work.
  const whole = choices?.filter(({ command }) => maskOutput(command) === command);
  return { what: maskOutput(what), remedy: maskOutput(remedy), choices: whole };
}

/** Off a runner there is no summary. There a job keeps its terminal, or any streams that no alert would quote. */
async function isQuoted({ context, target }: Run): Promise<boolean> {
  if (context.inActions) return true;
  const config = process.stderr.isTTY
    ? undefined
    : await loadConfig(target.repo.root, findRoot('.')).catch(() => undefined);
  return Boolean(config?.alerts['log-lines']);
}

export async function endJob({ target, checkpoint }: Run): Promise<Progress> {
  const { failure } = checkpoint;
  if (failure) releaseSpace(disksOf(checkpoint));
  const isSkipped = target.isPullRequest && failure?.reason === 'gone';
  if (isSkipped) log.notice(`The job is skipped, since ${target.source.name} has gone.`);
  return { pending: undefined, move: undefined, isSkipped, failure: isSkipped ? undefined : failure };
}

export function currentStage({ folder }: Run): string {
  return readJobMessages(folder).findLast(({ stage }) => stage)?.stage ?? 'run';
}

export function jobEnv({ inputs, target, folder }: Run): Record<string, string> {
  const dryRun = inputs['dry-run'] && { HOLDFAST_DRY_RUN: '1' };
  return { ...target.repo.jobEnv, ...inputs.env, ...inputs['secret-env'], ...dryRun, HOLDFAST_RUN: folder };
}

/** Goes on the job's PATH. */
export function commandFolder({ folder }: Run): string {
  return join(folder, 'bin');
}

/** Gives the job a `holdfast` command that writes as the run does. */
export function shareSession(run: Run): void {
  const { context, inputs, target, checkpoint } = run;
  const deadline = Date.now() + inputs.timeout;
  const configFile = namesConfiguration(inputs.paths) ? undefined : findConfigFile(target.repo.root, findRoot('.'));
  const { root, connection } = target.repo;
  writeSession(run.folder, { ...context.options, root, connection, start: checkpoint.base, deadline, configFile });
  // This code is bundled beside cli.js. The Node that runs it is named, since the job may have none of its own.
  const cli = fileURLToPath(new URL('cli.js', import.meta.url));
  const script = `#!/bin/sh\nexec ${shellWord(process.execPath)} ${shellWord(cli)} "$@"\n`;
  mkdirSync(commandFolder(run), { recursive: true });
  writeFileSync(join(commandFolder(run), 'holdfast'), script, { mode: 0o755 });
}
