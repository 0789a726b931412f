import type { Rejection } from '../git/rejection.js';
import { isOnServer, repositoryOf } from '../git/repository-name.js';
import type { Environment } from '../system/environment.js';
import { readProxies, tryGetJson } from '../system/http/request.js';
import { addSecret, mask, messageOf, type ProblemDetails, shortened } from '../system/messages/index.js';
import { SECOND } from '../system/time/duration.js';
import type { Client } from './client.js';

/** GitHub itself times a request out after this long. */
export const API_TIMEOUT_MS = 10 * SECOND;

/** GitHub's REST API for one repository. The client is slow to load, so the first call loads it. */
export class Api {
  readonly repo: { owner: string; repo: string };
  private connecting?: Promise<Client>;
  private waitLimitMs?: number;

  constructor(
    private readonly url: string,
    private readonly token: string,
    repository: string,
    private readonly inActions = false,
  ) {
    const [owner = '', repo = ''] = repository.split('/');
    this.repo = { owner, repo };
  }

  /** GitHub signs commits for a workflow's token or an App's token, but never for a personal token. */
  get isPersonal(): boolean {
    return /^(gh[pou]|github_pat)_/.test(this.token);
  }

  /** For a caller that can go on without an answer. After one call has waited this long, later calls fail at once. */
  limitWaits(ms: number): void {
    this.waitLimitMs = ms;
  }

  /**
   * For the calls that a run begins with, which take less time than loading the client. Returns undefined unless the
   * call succeeds at once. The caller then asks the client, which handles retries, rate limits and redirects.
   */
  async getWithoutClient<T>(path: string): Promise<T | undefined> {
    if (this.connecting || this.waitLimitMs) return undefined;
    const { owner, repo } = this.repo;
    const headers = {
      accept: 'application/vnd.github.v3+json',
      authorization: `token ${this.token}`,
      'user-agent': 'holdfast',
    };
    return tryGetJson<T>(`${this.url}/repos/${owner}/${repo}/${path}`, headers).catch(() => undefined);
  }

  client(): Promise<Client> {
    this.connecting ??= this.connect();
    return this.connecting;
  }

  private async connect(): Promise<Client> {
    // Importing `@actions/github` fails on a malformed proxy without naming the variable, so the proxy is checked
    // first.
    readProxies();
    const { url: baseUrl, token, inActions } = this;
    return (await import('./client.js')).createClient({
      baseUrl,
      token,
      inActions,
      waitLimitMs: () => this.waitLimitMs,
    });
  }
}

/** `repository` defaults to the workflow's repository, or in a terminal to the clone's. Undefined without a token. */
export function apiFor(
  environment: Environment,
  originUrl: string,
  token: string | undefined,
  repository = environment.repository ?? repositoryOf(originUrl),
): Api | undefined {
  if (!token || !isOnServer(environment, originUrl)) return undefined;
  addSecret(token);
  return new Api(environment.apiUrl, token, repository, environment.inActions);
}

export function httpStatusOf(error: unknown): number | undefined {
  return error instanceof Error && 'status' in error ? Number(error.status) : undefined;
}

export function isGone(error: unknown): boolean {
  return [404, 410].includes(httpStatusOf(error) ?? 0);
}

/** Whether the token lacks permission. A rate limit also answers 403, but passes with time. */
export function isForbidden(error: unknown): boolean {
  return [401, 403, 404].includes(httpStatusOf(error) ?? 0) && !isRateLimit(error);
}

export function unlessForbidden(error: unknown): undefined {
  if (!isForbidden(error)) throw error;
}

function isRateLimit(error: unknown): boolean {
  return httpStatusOf(error) === 429 || /rate limit/i.test(messageOf(error));
}

/** Explains a failed read from the API. Returns undefined for an error that did not come from the API. */
export function explainReadFailure(error: unknown, permission: string): ProblemDetails | undefined {
  const status = httpStatusOf(error);
  if (status === undefined) return undefined;
  const hasAnswered = Boolean((error as { response?: unknown }).response);
  const said = gistOf(error);
  const what = `GitHub's API ${hasAnswered ? `answered ${status}` : 'did not answer'}${said && ` (${said})`}.`;
  if (isRateLimit(error))
    return { what, remedy: 'GitHub lifts the rate limit within the hour. If this recurs, run fewer jobs.' };
  return { what, remedy: apiRejection(error, '', permission).remedy };
}

function gistOf(error: unknown): string {
  return shortened(
    mask(messageOf(error))
      .replace(/ - https?:\S+$|\.$/g, '')
      .replace(/\s+/g, ' '),
    300,
  );
}

/** Describes a failed call as a failed push is described. `doing` completes the sentence "Holdfast could not …". */
export function apiRejection(error: unknown, doing: string, permission: string): Rejection {
  const said = gistOf(error);
  const status = httpStatusOf(error) ?? 500;
  const as = (kind: Rejection['kind'], remedy: string): Rejection => ({
    kind,
    what: `Holdfast could not ${doing} (${said}).`,
    remedy,
    files: [],
  });
  if (isRateLimit(error))
    return as(
      'rate-limit',
      'GitHub allows about 500 writes an hour. A later run continues the work. If this recurs, lower `per-run`.',
    );
  if (status >= 500) return as('outage', 'This usually clears by itself; see githubstatus.com if it does not.');
  if (status === 401) return as('credential', "Renew the token. An App's token lasts one hour.");
  if (isForbidden(error)) return as('permission', `Grant \`${permission}\` to the workflow, or to its App.`);
  return as('local', 'Correct the problem that GitHub reports.');
}
