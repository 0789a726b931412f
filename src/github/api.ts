import type { Octokit } from '@octokit/rest';
import { messageOf } from '../messages/problem.js';
import { addSecret } from '../messages/secrets.js';
import { type Context, repositoryOf } from './context.js';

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

  /** The same server and token, for another repository. */
  of(repository: string): Api {
    return new Api(this.url, this.token, repository);
  }

  client(): Promise<Octokit> {
    this.connecting ??= import('./client.js').then(({ connect }) => connect(this.url, this.token));
    return this.connecting;
  }
}

/** Undefined without a token, or for a clone of some other host, whose name would mean another repository here. */
export function apiFor(context: Context, originUrl: string, token: string | undefined): Api | undefined {
  const isOnServer = context.repository !== undefined || originUrl.includes(new URL(context.serverUrl).hostname);
  if (!token || !isOnServer) return undefined;
  addSecret(token);
  return new Api(context.apiUrl, token, context.repository ?? repositoryOf(originUrl));
}

export function statusOf(error: unknown): number | undefined {
  return error instanceof Error && 'status' in error ? Number(error.status) : undefined;
}

/** Whether the token may not do this, as opposed to GitHub being unable to just now. */
export function isForbidden(error: unknown): boolean {
  return [401, 403, 404].includes(statusOf(error) ?? 0) && !/rate limit/i.test(messageOf(error));
}
