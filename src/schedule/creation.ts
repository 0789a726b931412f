import { setTimeout as sleep } from 'node:timers/promises';
import { inBackground } from '../git/branch.js';
import { API_TIMEOUT_MS, explainReadFailure } from '../github/api.js';
import type { Checkout } from '../github/checkout.js';
import { runCreatedAt } from '../github/workflows.js';
import { Problem } from '../system/messages/index.js';
import { formatDuration } from '../system/time/duration.js';

/** A process belongs to one workflow run, however many times it makes up. */
let creation: Promise<number> | undefined;

/** The answer is kept, so that a run can ask while it fetches. Throws if GitHub does not say. */
export function askWhenCreated({ context, workflowApi }: Checkout): Promise<number> {
  const unknown = (cause: string, remedy: string) =>
    new Problem(`GitHub did not say when this run was created. ${cause}`, remedy);
  const ask = async () => {
    // A local run may have waited for another in its clone.
    if (!context.runUrl) return Date.now() - Math.round(performance.now());
    if (!workflowApi) throw unknown('There is no token for its API.', 'Give a token that has `actions: read`.');
    const answer = runCreatedAt(workflowApi, context.run).catch((error) => {
      const explained = explainReadFailure(error, 'actions: read');
      throw explained ? unknown(explained.what, explained.remedy) : error;
    });
    const createdAt = await Promise.race([answer, sleep(API_TIMEOUT_MS, undefined, { ref: false })]);
    if (createdAt) return createdAt;
    throw unknown(`Its API did not answer in ${formatDuration(API_TIMEOUT_MS)}.`, 'See githubstatus.com.');
  };
  creation ??= inBackground(ask());
  return creation;
}
