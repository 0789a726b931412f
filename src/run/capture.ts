import type { Selection } from '../changes/select.js';
import { afterFailure, selectChanges, withoutSecrets } from '../changes/select.js';
import { unaddableFile, type Withheld } from '../changes/withhold.js';
import type { Commits } from '../commits/change-set.js';
import { netChanges, newChangeSet, type PlannedCommit, withoutPaths } from '../commits/change-set.js';
import { defaultMessages } from '../commits/messages.js';
import { readJobMessages, sumReports } from '../config/session.js';
import { newDelivery } from '../delivery/delivery.js';
import { keepsLedger } from '../delivery/records.js';
import {
  isFailing,
  isWorthRecording,
  type LedgerRow,
  ledgerRecord,
  owedTags,
  RECENT_MONTHS,
  type Report,
  readLedger,
} from '../records/ledger.js';
import { joinRecords, type Records } from '../records/records.js';
import { inheritedEnv } from '../system/environment.js';
import { maskOutput } from '../system/messages/index.js';
import { leftByEarlierSteps } from './earlier-steps.js';
import { currentStage } from './job.js';
import { pushedByJob } from './pushed-by-job.js';
import { queuesAmong } from './queue-files.js';
import { readWorkspace } from './read-workspace.js';
import { withReplacedVersions } from './replaced-versions.js';
import type { Progress, Run, Save } from './step.js';
import { validate } from './validate.js';

/** Reads the job's work from the workspace, and makes a change set of what may land. */
export async function captureChanges(start: Run, save: Save): Promise<Progress | undefined> {
  if (start.checkpoint.delivery) return;
  const { run: read, base, unaddable, leftovers, hasUsedGit, ...found } = await readWorkspace(start, save);
  const { commits, replaced } = await withReplacedVersions(read, found.commits);
  const { inputs, target } = read;
  const { repo, identity, store } = target;
  const env = { ...inheritedEnv(), ...inputs.env, ...inputs['secret-env'] };
  const left = await leftByEarlierSteps(read, netChanges(commits));
  const permitted = await selectChanges(repo, withoutPaths(commits, left.untouched), {
    base,
    env,
    hasUsedGit,
    paths: inputs.paths,
    generated: inputs.generated,
    maxShrink: inputs['max-shrink'],
    openFiles: found.openFiles,
    isHalfDone: Boolean(read.checkpoint.failure) && read.checkpoint.isValid === undefined,
    refusedEarlier: left.refused,
    queuesAmong: (emptied, generated) => queuesAmong(target, emptied, generated),
  });
  const offered = await narrowed(read, permitted);
  const { uncommittedOutside } = found;
  const run = await validate(read, save, { base, changes: netChanges(offered.commits), replaced, uncommittedOutside });
  const { checkpoint } = run;
  const selected = checkpoint.isValid === false ? await narrowed(run, permitted) : offered;
  const withheld = [...unaddable.map(unaddableFile), ...selected.withheld];

  const report = sumReports(readJobMessages(run.folder).map((message) => message.report));
  const outgoing = store.outbox.read();
  // A ledger that cannot be read must not cost the result. The checks report it.
  const earlier = await earlierRows(run, base).catch(() => []);
  const ledger = (await keepsLedger(target).catch(() => true)) ? ledgerRecords(run, earlier, report, withheld) : {};
  const tags = inputs.tag.length > 0 && !checkpoint.failure && withheld.length === 0 ? inputs.tag : undefined;
  const own = newChangeSet(
    checkpoint.id,
    identity.job,
    withJobsMessage(run, selected.commits),
    joinRecords(outgoing.records, ledger),
  );
  const carried = checkpoint.recovery?.carried ?? [];
  return {
    delivery: newDelivery({ own: { ...own, generated: selected.generated, tags }, carried, withheld }),
    captured: {
      unfinished: selected.unfinished,
      leftovers: await Promise.all([...leftovers, ...selected.leftovers].map((one) => withoutSecrets(repo, one, env))),
      outside: [...found.outside, ...left.untouched, ...(checkpoint.changedMeanwhile ?? [])],
      outbox: outgoing.files,
      report,
      endsFailures: !checkpoint.failure && isFailing(earlier),
      pushedByJob: await pushedByJob(run, base),
      owedTags: owedTags(earlier),
    },
  };
}

/** What may land, given how the run has gone so far. */
async function narrowed({ inputs, target, checkpoint }: Run, selection: Selection): Promise<Selection> {
  if (!checkpoint.failure) return selection;
  const keepsNothing = target.isPullRequest || checkpoint.crash || checkpoint.hasNoAddedRows;
  return afterFailure(target.repo, selection, {
    message: defaultMessages(target.identity.job).failure,
    isInvalid: checkpoint.isValid === false,
    keep: keepsNothing ? undefined : inputs['keep-on-failure'],
  });
}

async function earlierRows({ target: { store, identity, own }, checkpoint }: Run, base: string): Promise<LedgerRow[]> {
  // On the checked-out branch they are in the workspace, and the usual run need not wait for the remote.
  const isElsewhere = store.usual !== store.source || (await store.usesStateBranch());
  if (isElsewhere && !checkpoint.damage) await store.refresh().catch(() => {});
  return readLedger(await store.records(base), own, identity.job, RECENT_MONTHS);
}

/** Read last, since `validate` may call `holdfast message` too. */
function withJobsMessage({ folder, checkpoint }: Run, commits: Commits): Commits {
  const message = readJobMessages(folder).findLast(({ commitMessage }) => commitMessage)?.commitMessage;
  return message && !checkpoint.failure
    ? commits.with(-1, { ...(commits.at(-1) as PlannedCommit), message: maskOutput(message) })
    : commits;
}

function ledgerRecords(run: Run, earlier: LedgerRow[], report: Report, withheld: Withheld[]): Records {
  const { inputs, target, checkpoint } = run;
  if (checkpoint.failure?.isAttended) return {};
  const failure = checkpoint.failure ?? (withheld[0] && { stage: 'push', exitCode: 1, reason: withheld[0].reason });
  if (!failure && !isWorthRecording(report, earlier)) return {};
  const end = failure ? { ...failure, alertAfter: inputs['alert-after'] } : { stage: currentStage(run) };
  return ledgerRecord(target.identity, checkpoint.id, end, report);
}
