import type { Config } from '../../config/config.js';
import type { PullRequest } from '../../github/pull-requests.js';
import type { Finding } from '../../system/messages/index.js';
import { DAY, formatDuration } from '../../system/time/duration.js';

export interface Proposer {
  job: string;
  mergesItself: boolean;
}

export function pullRequestCheck(job: string): string {
  return `pull-request:${job}`;
}

/** A review takes days. A pull request that should merge itself, and has not in one, is stuck. */
export function waitFinding(
  { job, mergesItself }: Proposer,
  pullRequest: PullRequest | undefined,
  config: Config,
  now: number,
): Finding {
  const check = pullRequestCheck(job);
  const ok = (summary: string): Finding => ({ check, job, level: 'ok', summary, evidence: [] });
  if (config['skip-checks'].includes(check)) return ok('Turned off in `skip-checks`.');
  if (pullRequest?.state !== 'open') return ok(`No pull request of ${job} is waiting.`);

  const { number, url, openedAt, isDraft } = pullRequest;
  const summary = `Pull request ${number} of ${job} has waited ${formatDuration(Math.max(0, now - openedAt))}.`;
  // A person holds it back by making it a draft.
  const isStuck = mergesItself && !isDraft && now - openedAt > DAY;
  if (!isStuck && now - openedAt <= 7 * DAY) return ok(summary);
  const remedy = isStuck
    ? `See what it waits for at ${url}. Checks on one that the workflow's token opened wait for approval; an App's do not.`
    : `Merge or close it at ${url}.`;
  return { check, job, level: isStuck ? 'alert' : 'warn', summary, evidence: [], remedy };
}
