import { existsSync } from 'node:fs';
import { findRoot } from '../git/layout.js';
import type { Access } from '../git/repository.js';
import { defaultJobName, type Environment, readEnvironment } from '../system/environment.js';
import { addSecret, shellWord, UsageError } from '../system/messages/index.js';
import { type Config, loadConfig, parseConfig } from './config.js';
import type { Inputs } from './inputs.js';
import { type BranchOptions, readSession, type WriteOptions } from './session.js';

/** The environment and the write options. The action, the command or the library builds it and passes it down. */
export interface Context extends Environment {
  readonly options: WriteOptions;
  /** Set inside a job: the options of the run that started the job. */
  readonly session?: WriteOptions;
}

/** The context of a command or library call. Inside a job it takes the run's options, and masks the run's secrets. */
export function readContext(): Context {
  const environment = readEnvironment();
  const { runFolder, workflowFile, ghToken } = environment;
  const session = runFolder ? readSession(runFolder) : undefined;
  if (runFolder && !existsSync(runFolder))
    throw new UsageError('HOLDFAST_RUN names a run that has ended.', 'Unset it.');
  const defaults = { root: '.', job: defaultJobName(workflowFile), token: ghToken, pushRetries: 3 };
  return { ...environment, session, options: { ...defaults, ...session } };
}

/** The context of a run. Nothing of how it writes is inherited from a run around it. */
export function withInputs(context: Omit<Context, 'options'>, inputs: Inputs): Context {
  const { branch, paths, sign, token, author, job = defaultJobName(context.workflowFile) } = inputs;
  const where = {
    root: inputs['repository-path'],
    branch,
    dataBranch: inputs['data-branch'],
    proposes: Boolean(inputs['pull-request']),
    paths,
  };
  const how = { job, sign, token, writeToken: inputs['write-token'], author, pushRetries: inputs['push-retries'] };
  const isolation = { isReadOnly: !inputs.land, isIsolated: !inputs.land || inputs.result !== undefined };
  const options = { ...where, ...how, ...isolation, env: inputs.env };
  // A second branch is shared by all of a job's runs, so a run that only tries a change out must not move it.
  const hasSecondBranch = where.dataBranch !== undefined || where.proposes;
  const isTrial = hasSecondBranch && isTriedOut({ ...context, options }, workflowBranch(context));
  return { ...context, options, dryRun: inputs['dry-run'] || isTrial };
}

/** The branch on which the workflow was started, unless a tag or another kind of ref started it. */
export function workflowBranch({ ref }: Pick<Context, 'ref'>): string | undefined {
  return /^refs\/heads\/(.+)/.exec(ref ?? '')?.[1];
}

/** A job on a branch that is neither the default nor named in `branch` is being tried out. */
export function isTriedOut({ options, defaultBranch }: Context, branch: string | undefined): boolean {
  return !options.branch && branch !== undefined && branch !== (defaultBranch ?? branch);
}

/** Unlike a job that checks another branch out every time, such a run was started on `branch` to try a change. */
export function isDispatchedTrial(context: Context, branch: string): boolean {
  return isTriedOut(context, branch) && branch === workflowBranch(context);
}

export function readOnlyError(): UsageError {
  return new UsageError(
    'This job is not trusted, and so it can neither have a side effect nor write to the repository.',
    "Have it write files in `paths`, and move this command to `then`, which is the second job's `run`.",
  );
}

export function withBranch(context: Context, named: BranchOptions): Context {
  const { branch = context.options.branch, dataBranch = context.options.dataBranch } = named;
  return { ...context, options: { ...context.options, branch, dataBranch } };
}

/** The option that a suggested command needs in order to reach the branch that the user chose. */
export function branchFlag({ options: { branch } }: Context): string {
  return branch ? ` --branch ${shellWord(branch)}` : '';
}

export function gitAccess({ serverUrl, inActions, options }: Context): Access {
  const { author, connection, writeToken: token = options.token } = options;
  if (token) addSecret(token);
  return { serverUrl, inActions, token, user: author, connection };
}

/** Inside a job, the configuration of the run's clone. Otherwise, that of the working directory's clone. */
export function loadCurrentConfig({ session }: Context): Promise<Config> {
  return session?.configFile ? parseConfig(session.configFile) : loadConfig(session?.root, findRoot('.'));
}
