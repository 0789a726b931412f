import type { Context } from '../config/context.js';
import { type NoteVersion, RemoteNote } from '../git/note.js';
import { Remote } from '../git/remote.js';
import { Repository } from '../git/repository.js';
import { apiFor } from '../github/api.js';
import { Links } from '../github/links.js';
import { OwnRepository } from '../github/own-repository.js';
import { type Finding, isFiring, isJobIncident, jobIncident, log, messageOf } from '../system/messages/index.js';
import { withScratchFolder } from '../system/process/scratch.js';
import { branchFlag, linksFor, readReceipts, type Target } from '../target/target.js';

const NOTE = 'incidents';
const UNRECORDED =
  'Git could not be reached to record this, so the next good run may not end this alert. Close its issue by hand then.';

export interface AlertSettings {
  issue: boolean;
  webhook?: string;
  heartbeat?: string;
}

export interface News {
  findings: Finding[];
  /** Absent if the run could not open one. */
  target?: Target;
  /** The job whose run this is. Only its own run can say that a job is well again. */
  job?: string;
  /** Whether every check has run, so that one which is not among the findings no longer exists. */
  isComplete?: boolean;
  /** Whether this run may have ended some trouble, whose alert the remote may have been unable to remember. */
  isRecovery?: boolean;
  /** Whether a person has just settled something. */
  isSettling?: boolean;
  /** Whether the workflow chose the branch. */
  isBranchChosen?: boolean;
}

/** Tells people what needs them. A steady healthy run makes no call here, and nothing here can fail a run. */
export async function alert(context: Context, settings: AlertSettings, news: News): Promise<void> {
  const { target, findings } = news;
  const { webhook } = settings;
  const { token } = context.options;
  const own = target?.own ?? new OwnRepository(context.repository ?? process.cwd(), context.repositoryId);
  const api = settings.issue ? (target?.workflowApi ?? apiFor(context, '', token)) : undefined;
  if (context.inActions && !webhook && !settings.heartbeat && (!api || context.hasIssues === false)) {
    log.warn('No alert channel is working: a failure would reach nobody. Turn issues on, or set `alert-webhook`.');
  }
  if (!api && !webhook) return;

  try {
    const note = target && new RemoteNote(target.repo, target.remote, NOTE);
    await target?.view.notes();
    const isQuiet = !findings.some(isFiring) && !news.isRecovery && !news.isComplete && !news.isSettling;
    if (isQuiet && !(await isRemembered(await note?.read()))) return;

    const { announce } = await import('./announce.js');
    const run = context.runUrl && `${context.run}-${context.attempt}`;
    const receipts = target && (await readReceipts(target).catch(() => undefined));
    const isReceipted = (rescue: string) => receipts?.isSettled(rescue) ?? false;
    const isShared = await target?.store.usesStateBranch();
    const observer = {
      runUrl: context.runUrl,
      run,
      isSettling: news.isSettling,
      branchFlag: target && branchFlag(target),
    };
    const links = target ? linksFor(target) : Links.of(context, '', context.options.root);
    const observation = { ...keyed(news, isShared), ...observer, links, isReceipted };
    if (note || !context.repository) return await announce({ own, api, webhook, note }, observation);
    await withScratchFolder(async (folder) => {
      const { serverUrl } = context;
      const repo = await Repository.create(folder, `${serverUrl}/${own.name}`, { serverUrl, token }).catch(
        () => undefined,
      );
      const scratchNote = repo && new RemoteNote(repo, new Remote(repo, 0), NOTE);
      const isReachable = await scratchNote?.fetch().catch(() => undefined);
      if (isReachable) return announce({ own, api, webhook, note: scratchNote }, observation);
      // With no note and no ledger row, nothing makes a healthy run look at the issues.
      const warned = findings.map((finding) => ({ ...finding, evidence: [...finding.evidence, UNRECORDED] }));
      await announce({ own, api, webhook }, { ...observation, ...keyed({ ...news, findings: warned }) });
    });
  } catch (error) {
    log.warn(`Alerting failed: ${messageOf(error)}`);
  }
}

async function isRemembered(note: NoteVersion | undefined): Promise<boolean> {
  return note?.commit !== undefined && (await import('./incident-note.js')).needsAttention(note, Date.now());
}

/**
 * Each branch has incidents of its own: for rescues the one that is written, and for the rest the one whose records are
 * judged. A job's is shared, unless it is being tried out on some other branch.
 */
function keyed({ findings, target, job, isComplete, isBranchChosen }: News, hasStateBranch = false) {
  const source = target?.source.name;
  const branch = hasStateBranch ? source : target?.store.usual.name;
  const isTrial = source && !isBranchChosen && source !== (target?.context.defaultBranch ?? source);
  const keyOf = (incident: string) =>
    isJobIncident(incident) && !isTrial
      ? incident
      : `${incident} on ${incident === 'rescues' ? target?.branch.name : branch}`;
  const byKey = new Map<string, Finding[]>();
  for (const finding of findings) {
    const key = keyOf(finding.incident ?? finding.check);
    byKey.set(key, [...(byKey.get(key) ?? []), finding]);
  }
  const mayEnd = (key: string): boolean => {
    if (isJobIncident(key)) return job !== undefined && key === keyOf(jobIncident(job));
    // A check that could not look had an incident in its own name, even if it usually shares one.
    const isJudged = byKey.has(key) || findings.some(({ check }) => keyOf(check) === key);
    // Held rows are judged for every queue at once, so a queue that is not among those has gone.
    const isGone =
      isComplete || (key.startsWith('held:') && findings.some(({ check }) => /^held:(?!once$)/.test(check)));
    return isJudged || (isGone && key.endsWith(` on ${branch}`));
  };
  return { findings: byKey, mayEnd };
}
