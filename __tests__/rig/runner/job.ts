import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { ArtifactService } from '../artifacts.js';
import type { Env } from '../environment.js';
import { protects } from '../git/rules.js';
import type { GitServer } from '../git/server.js';
import type { Finished } from '../processes.js';
import type { RestApi } from '../rest/api.js';
import { type Run, registerRun } from '../runs.js';
import { OWNER, REPOSITORY_ID } from '../site.js';
import { basicCredential, type CliOptions, Clone, type Machine } from './clone.js';
import { CommandFiles } from './command-files.js';
import type { Inputs } from './manifest.js';
import { type Result, Step, type StepHost, type StepOptions } from './step.js';

export interface JobOptions {
  runId?: number;
  attempt?: number;
  event?: string;
  /** The cron that fired. */
  cron?: string;
  /** When GitHub created the run, unless it is a re-run. */
  createdAt?: number;
  workflow?: string;
  branch?: string;
  /** The commit to check out. A re-run has that of its first attempt, wherever the branch is by now. */
  sha?: string;
  /** The name that the repository has during this run, and will be redirected from. */
  formerName?: string;
  depth?: number;
  credentials?: boolean;
  /** The job's permissions only read. */
  readOnly?: boolean;
  artifactService?: boolean;
  env?: Env;
  /** Where its folders go, for a disk of their own. */
  parent?: string;
}

export interface Platform extends Machine {
  api: RestApi;
  git: GitServer;
  artifacts: ArtifactService;
}

export class Job extends Clone {
  readonly runId: number;
  readonly #host: StepHost;

  static async create(platform: Platform, options: JobOptions = {}): Promise<Job> {
    const { attempt = 1, event = 'schedule', workflow = 'watch.yml', branch = 'main' } = options;
    const { api, git } = platform;
    const path = `.github/workflows/${workflow}`;
    const known = api.workflows.find((candidate) => candidate.path === path);
    const fields = { workflowId: known?.id, path, event, branch, attempt, status: 'in_progress', conclusion: null };
    const run = registerRun(api, options.runId, fields, options.createdAt);
    const job = new Job(platform, run, options);
    await job.checkOut(branch, options.depth ?? 1, options.credentials ?? true, options.sha);

    const sha = job.read(`.git/refs/heads/${branch}`)?.trim() ?? (await job.git('rev-parse', 'HEAD'));
    run.sha ??= sha;
    const eventPath = join(job.dir, 'event.json');
    const repository = { id: REPOSITORY_ID, full_name: api.name, ...api.repository };
    writeFileSync(eventPath, JSON.stringify({ repository, schedule: options.cron }));
    Object.assign(job.env, {
      GITHUB_RUN_ATTEMPT: String(attempt),
      GITHUB_EVENT_NAME: event,
      GITHUB_EVENT_PATH: eventPath,
      GITHUB_WORKFLOW: known?.name ?? parse(workflow).name,
      GITHUB_WORKFLOW_REF: `${api.name}/${path}@refs/heads/${branch}`,
      GITHUB_WORKFLOW_SHA: sha,
      GITHUB_SHA: sha,
      GITHUB_REF: `refs/heads/${branch}`,
      GITHUB_REF_NAME: branch,
      GITHUB_REF_TYPE: 'branch',
      GITHUB_REF_PROTECTED: String(protects(git.rules, branch)),
      ...options.env,
    });
    if (options.formerName) {
      api.formerNames.push(options.formerName);
      job.env.GITHUB_REPOSITORY = options.formerName;
      await job.git('remote', 'set-url', 'origin', `${platform.site.serverUrl}/${options.formerName}`);
    }
    return job;
  }

  private constructor(platform: Platform, run: Run, { artifactService = true, parent, readOnly }: JobOptions) {
    const { processes, api, artifacts } = platform;
    const site = readOnly ? { ...platform.site, token: platform.site.readToken } : platform.site;
    // Every job has the same token, so the user agent is what tells the server who is calling.
    super(
      { ...platform, site },
      mkdtempSync(join(parent ?? site.dir, 'job-')),
      `[http]\n  userAgent = git/2 run/${run.id}\n`,
    );
    this.runId = run.id;
    const temp = join(this.dir, 'temp');
    mkdirSync(temp);
    Object.assign(this.env, {
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      GITHUB_ACTION: '__holdfast',
      GITHUB_ACTOR: 'octocat',
      GITHUB_TRIGGERING_ACTOR: 'octocat',
      GITHUB_JOB: 'job',
      GITHUB_HEAD_REF: '',
      GITHUB_BASE_REF: '',
      GITHUB_REPOSITORY: api.name,
      GITHUB_REPOSITORY_ID: String(REPOSITORY_ID),
      GITHUB_REPOSITORY_OWNER: OWNER,
      GITHUB_RETENTION_DAYS: '90',
      GITHUB_RUN_ID: String(run.id),
      GITHUB_RUN_NUMBER: String(run.id),
      GITHUB_WORKSPACE: this.workspace,
      RUNNER_OS: 'Linux',
      RUNNER_ENVIRONMENT: 'github-hosted',
      RUNNER_TEMP: temp,
      RUNNER_TRACKING_ID: `github_${randomUUID()}`,
    });

    const runtimeToken = artifacts.runtimeToken(run.id);
    this.#host = {
      processes,
      run,
      dir: this.dir,
      workspace: this.workspace,
      env: this.env,
      actionEnv: artifactService ? { ACTIONS_RUNTIME_TOKEN: runtimeToken, ACTIONS_RESULTS_URL: `${site.origin}/` } : {},
      masks: new Set([site.token, basicCredential(site.token), runtimeToken]),
      lookUp: (property) => {
        if (property === 'github.token') return site.token;
        if (property === 'github.event.repository.default_branch') return api.repository.default_branch;
        if (/^(github|runner)\.\w+$/.test(property)) return this.env[property.replace('.', '_').toUpperCase()] ?? '';
        throw new Error(`The rig cannot evaluate the expression ${property}.`);
      },
    };
  }

  start(inputs: Inputs = {}, options?: StepOptions): Step {
    return new Step(this.#host, inputs, options);
  }

  async step(inputs: Inputs = {}, options?: StepOptions): Promise<Result> {
    return this.start(inputs, options).post();
  }

  protected override async execute(command: string, args: string[], options: CliOptions): Promise<Finished> {
    const files = new CommandFiles(this.dir);
    const finished = await super.execute(command, args, { ...options, env: { ...files.env, ...options.env } });
    files.exportTo(this.env);
    return finished;
  }
}
