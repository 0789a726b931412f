import { existsSync } from 'node:fs';
import { findRoot } from '../git/layout.js';
import type { Access } from '../git/repository.js';
import { defaultJobName, type Environment, readEnvironment } from '../system/environment.js';
import { addSecret, UsageError } from '../system/messages/index.js';
import { type Config, loadConfig, parseConfig } from './config.js';
import type { Inputs } from './inputs.js';
import type { BranchOptions } from './session.js';
import { readSession, type WriteOptions } from './session.js';

/** What a front door builds once, and everything below it is given. */
export interface Context extends Environment {
  readonly options: WriteOptions;
  /** The options of the run that this process is part of, if any. */
  readonly session?: WriteOptions;
}

/** For a command or a library call. Inside a job it writes as its run does, and masks that run's secrets. */
export function readContext(): Context {
  const environment = readEnvironment();
  const { runFolder, workflowFile, ghToken } = environment;
  const session = runFolder ? readSession(runFolder) : undefined;
  if (runFolder && !existsSync(runFolder))
    throw new UsageError('HOLDFAST_RUN names a run that has ended.', 'Unset it.');
  const alone = { root: '.', job: defaultJobName(workflowFile), token: ghToken, pushRetries: 3 };
  return { ...environment, session, options: { ...alone, ...session } };
}

/** For a run, whose inputs alone say how it writes, and whether it does. */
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
  const options = { ...where, ...how, env: inputs.env };
  return { ...context, options, dryRun: inputs['dry-run'] };
}

export function withBranch(context: Context, named: BranchOptions): Context {
  const { branch = context.options.branch, dataBranch = context.options.dataBranch } = named;
  return { ...context, options: { ...context.options, branch, dataBranch } };
}

export function gitAccess({ serverUrl, inActions, options }: Context): Access {
  const { author, connection, writeToken: token = options.token } = options;
  if (token) addSecret(token);
  return { serverUrl, inActions, token, user: author, connection };
}

/** The configuration of the run's clone, or else of the one that this process stands in. */
export function loadCurrentConfig({ session }: Context): Promise<Config> {
  return session?.configFile ? parseConfig(session.configFile) : loadConfig(session?.root, findRoot('.'));
}
