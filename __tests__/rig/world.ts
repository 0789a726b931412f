import { randomBytes } from 'node:crypto';
import { copyFileSync, mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ArtifactService, BLOB_PATH, TWIRP_PATH } from './artifacts.js';
import { hermeticEnv } from './environment.js';
import { LFS_PATH, LfsServer } from './git/lfs.js';
import { Remote } from './git/remote.js';
import { GitServer } from './git/server.js';
import { graphqlEndpoint } from './graphql/endpoint.js';
import { type Exchange, type Listener, listen, send } from './http.js';
import { Processes } from './processes.js';
import { Pulls } from './pulls/pulls.js';
import { actionsRoutes } from './rest/actions.js';
import { RestApi } from './rest/api.js';
import { commitRoutes } from './rest/commits.js';
import { issueRoutes } from './rest/issues.js';
import { pullRoutes } from './rest/pulls.js';
import { repositoryRoutes } from './rest/repository.js';
import { ruleRoutes } from './rest/rules.js';
import { treeRoutes } from './rest/trees.js';
import { workflowFileRoutes } from './rest/workflow-files.js';
import { Clone, cliPath } from './runner/clone.js';
import { Job, type JobOptions, type Platform } from './runner/job.js';
import type { Inputs } from './runner/manifest.js';
import type { Result } from './runner/step.js';
import { type Handler, type Received, serve } from './serve.js';
import type { Site } from './site.js';

export type { PushFault } from './git/server.js';
export type { Pull } from './pulls/pulls.js';
export type { Clone, Job, JobOptions, Result };
export type Files = Record<string, string | Buffer>;

/** A GitHub of one repository, with its runners, on loopback. */
export class World {
  readonly dir: string;
  readonly token = `ghs_${randomBytes(18).toString('hex')}`;
  readonly readToken = `ghs_${randomBytes(18).toString('hex')}`;
  readonly appToken = `ghs_${randomBytes(18).toString('hex')}`;
  readonly personalToken = `ghp_${randomBytes(18).toString('hex')}`;
  readonly serverUrl: string;
  readonly apiUrl: string;
  readonly remote: Remote;
  readonly git: GitServer;
  readonly lfs: LfsServer;
  readonly api: RestApi;
  readonly pulls: Pulls;
  readonly artifacts: ArtifactService;
  readonly #platform: Platform;
  readonly #listeners: Listener[];

  constructor(listener: Listener) {
    this.#listeners = [listener];
    // Git matches `includeIf.gitdir` against the real path.
    this.dir = realpathSync(mkdtempSync(join(tmpdir(), 'holdfast-world-')));
    this.serverUrl = `http://github.localhost:${listener.port}`;
    this.apiUrl = `${listener.url}/api`;
    const { dir, token, readToken, appToken, personalToken, serverUrl, apiUrl } = this;
    const site: Site = { dir, token, readToken, appToken, personalToken, serverUrl, apiUrl, origin: listener.url };
    const processes = new Processes();
    const env = hermeticEnv(site, join(dir, 'home'));

    this.remote = new Remote(join(dir, 'remote.git'), env);
    this.git = new GitServer(site, processes, { dir: this.remote.dir, env }, () => this.pulls.settle());
    this.lfs = new LfsServer(site, this.git);
    this.pulls = new Pulls(this.remote, this.git, () => this.api.issues);
    this.remote.afterCommit = () => this.pulls.settle();
    const isKnownAs = (name: string): boolean => name === this.api.name;
    this.api = new RestApi(site, graphqlEndpoint(this.remote, this.git, this.pulls, isKnownAs));
    this.artifacts = new ArtifactService(site, this.api);
    const { remote, git, api, pulls, artifacts } = this;
    const postedTrees = new Set<string>();
    api.mount(repositoryRoutes(site, api, remote, git, pulls));
    api.mount(actionsRoutes(site, api, artifacts));
    api.mount(workflowFileRoutes(site, api, remote));
    api.mount(issueRoutes(site, api, pulls));
    api.mount(treeRoutes(site, remote, git, postedTrees));
    api.mount(commitRoutes(site, api, remote, git, postedTrees));
    api.mount(ruleRoutes(git));
    api.mount(pullRoutes(site, remote, git, pulls));
    this.#platform = { site, processes, remote, git, api, artifacts };

    mkdirSync(join(dir, 'bin'));
    copyFileSync('__tests__/rig/request.sh', join(dir, 'bin', 'request'));
    writeFileSync(join(dir, 'bin', 'holdfast'), `#!/bin/sh\nexec "${process.execPath}" "${cliPath()}" "$@"\n`, {
      mode: 0o755,
    });
  }

  job(options?: JobOptions): Promise<Job> {
    return Job.create(this.#platform, options);
  }

  async run(inputs: Inputs, options?: JobOptions): Promise<Result & { job: Job }> {
    const job = await this.job(options);
    return { ...(await job.step(inputs)), job };
  }

  async laptop(): Promise<Clone> {
    const identity = '[user]\n  name = Mona\n  email = mona@example.com\n';
    const laptop = new Clone(this.#platform, mkdtempSync(join(this.dir, 'laptop-')), identity);
    const branch = this.api.repository.default_branch;
    await laptop.checkOut(branch, 0, true);
    await laptop.git('remote', 'set-head', 'origin', branch);
    return laptop;
  }

  async serve(handler?: Handler): Promise<{ url: string; received: Received[] }> {
    const server = await serve(handler);
    this.#listeners.push(server);
    return { url: server.url, received: server.received };
  }

  async close(): Promise<void> {
    const closing = Promise.all(this.#listeners.splice(0).map((listener) => listener.close()));
    this.#platform.processes.close();
    await closing.finally(() => rm(this.dir, { recursive: true, force: true, maxRetries: 5 }));
  }
}

async function dispatch({ api, artifacts, lfs, git }: World, exchange: Exchange): Promise<void> {
  const { path } = exchange;
  if (path.startsWith('/api/')) return api.handle(exchange, path.slice('/api'.length));
  if (path.startsWith(TWIRP_PATH)) return artifacts.handleCall(exchange, path.slice(TWIRP_PATH.length));
  if (path.startsWith(BLOB_PATH)) return artifacts.handleBlob(exchange);
  if (path.startsWith(LFS_PATH)) return lfs.handle(exchange, path.slice(LFS_PATH.length));
  const route = path.match(`^/(?:${[api.name, ...api.formerNames].join('|')})(?:\\.git)?(/.+)$`)?.[1];
  if (route) return git.handle(exchange, route);
  send(exchange.response, { status: 404, body: 'Repository not found.\n' });
}

export async function startWorld(files: Files = {}): Promise<World> {
  const world: World = new World(await listen((exchange) => dispatch(world, exchange)));
  world.remote.commit({ 'README.md': '# Data\n' }, { message: 'Initial commit' });
  // Made even when empty, so that a depth-1 checkout is always shallow.
  world.remote.commit(files, { message: 'Add files' });
  return world;
}
