import type { Octokit } from '@octokit/rest';
import type { Rejection } from '../git/rejection.js';
import { isOnServer, repositoryOf } from '../git/repository-name.js';
import type { Environment } from '../system/environment.js';
import { getJson } from '../system/http/get-json.js';
import { addSecret, type ErrorDetails, mask, messageOf, shortened } from '../system/messages/index.js';

/** GitHub's REST API for one repository. The client is loaded when the first call needs it. */
export class Api {
  readonly repo: { owner: string; repo: string };
  private connecting?: Promise<Octokit>;
  private patienceMs?: number;

  constructor(
    private readonly url: string,
    private readonly token: string,
    repository: string,
  ) {
    const [owner = '', repo = ''] = repository.split('/');
    this.repo = { owner, repo };
  }

  /** GitHub signs commits for a workflow's token and for an App's, and never for a person's. */
  get isPersonal(): boolean {
    return /^(gh[pou]|github_pat)_/.test(this.token);
  }

  /** For a caller to whom no answer is an answer. No call waits longer, and once one has, the rest fail at once. */
  limitWaits(ms: number): void {
    this.patienceMs = ms;
  }

  /**
   * For the one call that every run makes, since the client and `fetch` take longer to load than it does to be answered.
   * Undefined for anything but a plain success: retries, limits, redirects and errors are the client's to handle.
   */
  async getWithoutClient<T>(path: string): Promise<T | undefined> {
    if (this.connecting || this.patienceMs) return undefined;
    const { owner, repo } = this.repo;
    const headers = {
      accept: 'application/vnd.github.v3+json',
      authorization: `token ${this.token}`,
      'user-agent': 'holdfast',
    };
    return getJson<T>(`${this.url}/repos/${owner}/${repo}/${path}`, headers).catch(() => undefined);
  }

  client(): Promise<Octokit> {
    this.connecting ??= import('./client.js').then(({ connect }) =>
      connect(this.url, this.token, () => this.patienceMs),
    );
    return this.connecting;
  }
}

/** By default for the workflow's repository, which in a terminal is the clone's. Undefined without a token. */
export function apiFor(
  environment: Environment,
  originUrl: string,
  token: string | undefined,
  repository = environment.repository ?? repositoryOf(originUrl),
): Api | undefined {
  if (!token || !isOnServer(environment, originUrl)) return undefined;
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
  return [401, 403, 404].includes(httpStatusOf(error) ?? 0) && !isRateLimit(error);
}

function isRateLimit(error: unknown): boolean {
  return httpStatusOf(error) === 429 || /rate limit/i.test(messageOf(error));
}

/** Why a call that only reads has failed, in the same words whichever it was. Undefined for any other error. */
export function explainReadFailure(error: unknown, permission: string): ErrorDetails | undefined {
  const status = httpStatusOf(error);
  if (status === undefined) return undefined;
  const hasAnswered = Boolean((error as { response?: unknown }).response);
  const said = gistOf(error);
  const what = `GitHub's API ${hasAnswered ? `answered ${status}` : 'did not answer'}${said && ` (${said})`}.`;
  if (isRateLimit(error)) return { what, remedy: 'The limit is lifted within the hour. If it recurs, run fewer jobs.' };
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

/** A failed call, in the terms of a failed push. `doing` follows "could not", and `permission` is what it takes. */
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
      'GitHub allows about 500 writes an hour. A later run goes on from here; lower `per-run` if it recurs.',
    );
  if (status >= 500) return as('outage', 'This usually clears by itself; see githubstatus.com if it does not.');
  if (status === 401) return as('credential', "Renew the token. An App's token lasts one hour.");
  if (isForbidden(error)) return as('permission', `Grant \`${permission}\` to the workflow, or to its App.`);
  return as('local', 'Correct what GitHub names.');
}
