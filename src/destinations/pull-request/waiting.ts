import type { Api } from '../../github/api.js';
import type { Finding } from '../../system/messages/index.js';
import { DAY, formatDuration } from '../../system/time/duration.js';
import type { PullRequest } from './api.js';
import { listPullRequests } from './api.js';
import type { PullRequestSettings } from './settings.js';
import { parsePullRequest } from './settings.js';

/** A review takes days. But a pull request that should merge itself, and has not done so in a day, is stuck. */
export function waitFinding(
  job: string,
  settings: PullRequestSettings,
  pullRequest: PullRequest | undefined,
  now: number,
): Finding {
  const about = { check: `pull-request:${job}`, job, evidence: [] };
  if (pullRequest?.state !== 'open') return { ...about, level: 'ok', summary: `No pull request of ${job} is waiting.` };
  const { number, url, openedAt, isDraft } = pullRequest;
  const summary = `Pull request ${number} of ${job} has waited ${formatDuration(Math.max(0, now - openedAt))}.`;
  // A person can hold a pull request back on purpose, by making it a draft.
  if (settings['auto-merge'] && !isDraft && now - openedAt > DAY) {
    const remedy = `See what it waits for at ${url}. If the workflow's token opened it, its checks wait for approval. An App's checks do not.`;
    return { ...about, level: 'alert', summary, remedy };
  }
  if (now - openedAt <= 7 * DAY) return { ...about, level: 'ok', summary };
  return { ...about, level: 'warn', summary, remedy: `Merge or close it at ${url}.` };
}

/** For a watchdog, since a job that has stopped running cannot report its own pull request. */
export async function checkPullRequest(api: Api, job: string, input: string, now: number): Promise<Finding> {
  const settings = parsePullRequest(input, job);
  const open = (await listPullRequests(api, settings.head)).find(({ state }) => state === 'open');
  return waitFinding(job, settings, open, now);
}
