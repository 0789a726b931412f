import { RemoteNote } from '../git/notes.js';
import { Remote } from '../git/remote.js';
import { Repository } from '../git/repository.js';
import { Api } from '../github/api.js';
import { readContext, repositoryInEvent } from '../github/context.js';
import type { Site } from '../land/site.js';
import { type Finding, isFiring, jobIncident } from '../messages/finding.js';
import { log } from '../messages/log.js';
import { messageOf } from '../messages/problem.js';
import { withScratchFolder } from '../process/scratch.js';
import { Receipts } from '../state/receipts.js';
import { Store } from '../state/store.js';

const NOTE = 'incidents';
const UNRECORDED =
  'Git could not be reached to record this, so the next good run may not end this alert. Close its issue by hand then.';

export interface Alerting {
  issue: boolean;
  webhook?: string;
  hasHeartbeat?: boolean;
  token?: string;
}

export interface News {
  findings: Finding[];
  /** Absent if the run could not open one. */
  site?: Site;
  /** The job whose run this is. Only its own run can say that a job is well again. */
  job?: string;
  /** Whether every check has run, so that one which is not among the findings no longer exists. */
  isComplete?: boolean;
  /** Whether this run ended some trouble, whose alert the remote may have been unable to remember. */
  isRecovery?: boolean;
  /** Whether the workflow chose the branch. */
  isBranchChosen?: boolean;
}

/** Tells people what needs them. A steady healthy run makes no call here, and nothing here can fail a run. */
export async function alert(alerting: Alerting, news: News): Promise<void> {
  const { site, findings } = news;
  const context = readContext();
  const repository = site?.origin.repository ?? context.repository ?? process.cwd();
  const ownApi = alerting.token && context.repository ? new Api(context.apiUrl, alerting.token, repository) : undefined;
  const api = alerting.issue ? (site?.api ?? ownApi) : undefined;
  const { webhook } = alerting;
  if (context.inActions && !webhook && !alerting.hasHeartbeat && (!api || repositoryInEvent().has_issues === false)) {
    log.warn('No alert channel is working: a failure would reach nobody. Turn issues on, or set `alert-webhook`.');
  }
  if (!api && !webhook) return;

  try {
    const note = site && new RemoteNote(site.repo, site.remote, NOTE);
    // The note came with the branch, if that has been fetched.
    if (site) await (site.branch.fetched ?? note?.fetch().catch(() => {}));
    if (!findings.some(isFiring) && !news.isRecovery && !news.isComplete && (await note?.read()) === undefined) return;

    const { announce } = await import('./announce.js');
    const run = context.runUrl && `${context.run}-${context.attempt}`;
    const observation = { ...keyed(news), runUrl: context.runUrl, run, isReceipted: await receiptsOf(site) };
    if (note || !context.repository) return await announce({ repository, api, webhook, note }, observation);
    await withScratchFolder(async (folder) => {
      const repo = await Repository.create(folder, `${context.serverUrl}/${repository}`, {
        ...context,
        token: alerting.token,
      }).catch(() => undefined);
      const scratchNote = repo && new RemoteNote(repo, new Remote(repo, 0), NOTE);
      const isReachable = await scratchNote?.fetch().then(
        () => true,
        () => false,
      );
      if (isReachable) return announce({ repository, api, webhook, note: scratchNote }, observation);
      // With no note and no ledger row, nothing makes a healthy run look at the issues.
      const warned = findings.map((finding) => ({ ...finding, evidence: [...finding.evidence, UNRECORDED] }));
      await announce({ repository, api, webhook }, { ...observation, ...keyed({ ...news, findings: warned }) });
    });
  } catch (error) {
    log.warn(`Alerting failed: ${messageOf(error)}`);
  }
}

/** Each branch has incidents of its own. A job's is shared, unless it is being tried out on some other branch. */
function keyed({ findings, site, job, isComplete, isBranchChosen }: News) {
  const branch = site?.branch.name;
  const isTrial = branch && !isBranchChosen && branch !== (repositoryInEvent().default_branch ?? branch);
  const isJob = (incident: string) => incident.startsWith(jobIncident(''));
  const keyOf = (incident: string) => (isJob(incident) && !isTrial ? incident : `${incident} on ${branch}`);
  const byKey = new Map<string, Finding[]>();
  for (const finding of findings) {
    const key = keyOf(finding.incident ?? finding.check);
    byKey.set(key, [...(byKey.get(key) ?? []), finding]);
  }
  const mayEnd = (key: string): boolean => {
    if (isJob(key)) return job !== undefined && key === keyOf(jobIncident(job));
    // A check that could not look had an incident in its own name, even if it usually shares one.
    const isJudged = byKey.has(key) || findings.some(({ check }) => keyOf(check) === key);
    return isJudged || (Boolean(isComplete) && key.endsWith(` on ${branch}`));
  };
  return { findings: byKey, mayEnd };
}

async function receiptsOf(site?: Site): Promise<(rescue: string) => boolean> {
  const receipts = site && (await Receipts.read(await Store.at(site.repo, site.branch.tip)).catch(() => undefined));
  return (rescue) => receipts?.isSettled(rescue) ?? false;
}
