import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** Where this process runs, as the runner's variables tell it. */
export interface Context {
  inActions: boolean;
  dryRun: boolean;
  serverUrl: string;
  apiUrl: string;
  /** `owner/name` of the workflow's repository. */
  repository?: string;
  run: string;
  attempt: string;
  event?: string;
  /** The calling workflow's file name. */
  workflowFile?: string;
  sha?: string;
  ref?: string;
  isRefProtected?: boolean;
  /** The two branches of the pull request that started the run, if one did. */
  pullRequest?: { head?: string; base?: string };
  runUrl?: string;
}

export function readContext(env: NodeJS.ProcessEnv = process.env): Context {
  const serverUrl = (env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/$/, '');
  const { GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: run, GITHUB_WORKFLOW_REF: workflow } = env;
  return {
    inActions: env.GITHUB_ACTIONS === 'true',
    dryRun: isDryRun(env),
    serverUrl,
    apiUrl: env.GITHUB_API_URL || 'https://api.github.com',
    repository: repository || undefined,
    run: run || 'local',
    attempt: env.GITHUB_RUN_ATTEMPT || '1',
    event: env.GITHUB_EVENT_NAME,
    workflowFile: workflow && posix.basename(workflow.replace(/(\.ya?ml)@.*/, '$1')),
    sha: env.GITHUB_SHA || undefined,
    ref: env.GITHUB_REF,
    isRefProtected: env.GITHUB_REF_PROTECTED ? env.GITHUB_REF_PROTECTED === 'true' : undefined,
    pullRequest: isPullRequestEvent(env.GITHUB_EVENT_NAME)
      ? { head: env.GITHUB_HEAD_REF || undefined, base: env.GITHUB_BASE_REF || undefined }
      : undefined,
    runUrl: run && `${serverUrl}/${repository}/actions/runs/${run}`,
  };
}

export function isDryRun(env: NodeJS.ProcessEnv): boolean {
  return /^(1|true)$/i.test(env.HOLDFAST_DRY_RUN ?? '');
}

/** `owner/name`, from any spelling of a remote's address. */
export function repositoryOf(remoteUrl: string): string {
  const parts = remoteUrl.replace(/(\.git)?\/*$/, '').split(/[/:]/);
  return parts.slice(-2).join('/');
}

export function isSameRepository(one: string | undefined, other: string | undefined): boolean {
  return one?.toLowerCase() === other?.toLowerCase();
}

/** The workflow's file name less its extension, with whatever a job's name cannot hold replaced. */
export function defaultJobName({ workflowFile }: Pick<Context, 'workflowFile'>): string {
  const stem = workflowFile?.replace(/\.ya?ml$/, '').replace(/[^\p{L}\p{M}\p{N}._-]+|\.{2,}/gu, '-');
  return stem?.replace(/^[.-]+/, '').slice(0, 80) || 'job';
}

/** A token from the variables that `gh` reads. */
export function ambientToken(): string | undefined {
  return process.env.GH_TOKEN || process.env.GITHUB_TOKEN || undefined;
}

/** What the event that started the run says of the repository, which costs no API call. */
export function repositoryInEvent(): { default_branch?: string; has_issues?: boolean } {
  const file = process.env.GITHUB_EVENT_PATH;
  return (file && existsSync(file) && JSON.parse(readFileSync(file, 'utf8')).repository) || {};
}

export function isPullRequestEvent(event: string | undefined): boolean {
  return event?.startsWith('pull_request') ?? false;
}
