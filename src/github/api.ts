import type { Octokit } from '@octokit/rest';
import type { Environment } from '../config/environment.js';
import { addSecret, messageOf } from '../messages/index.js';
import { repositoryOf } from './repository-name.js';

/** GitHub's REST API for one repository. The client is loaded when the first call needs it. */
export class Api {
  readonly repo: { owner: string; repo: string };
  private connecting?: Promise<Octokit>;

  constructor(
    private readonly url: string,
    private readonly token: string,
    repository: string,
  ) {
    const [owner = '', repo = ''] = repository.split('/');
    this.repo = { owner, repo };
  }

  client(): Promise<Octokit> {
    this.connecting ??= import('./client.js').then(({ connect }) => connect(this.url, this.token));
    return this.connecting;
  }
}

/**
 * By default for the workflow's repository, which in a terminal is the clone's. Undefined without a token, or for a
 * clone of some other host, whose name would mean another repository here.
 */
export function apiFor(
  environment: Environment,
  originUrl: string,
  token: string | undefined,
  repository = environment.repository ?? repositoryOf(originUrl),
): Api | undefined {
  const isOnServer =
    environment.repository !== undefined || originUrl.includes(new URL(environment.serverUrl).hostname);
  if (!token || !isOnServer) return undefined;
  addSecret(token);
  return new Api(environment.apiUrl, token, repository);
}

export function httpStatusOf(error: unknown): number | undefined {
  return error instanceof Error && 'status' in error ? Number(error.status) : undefined;
}

export function isGone(error: unknown): boolean {
  return [404, 410].includes(httpStatusOf(error) ?? 0);
}

/** Whether the token may not do this, as opposed to GitHub being unable to just now. */
export function isForbidden(error: unknown): boolean {
  return [401, 403, 404].includes(httpStatusOf(error) ?? 0) && !/rate limit/i.test(messageOf(error));
}
