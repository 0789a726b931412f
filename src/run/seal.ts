import { isAncestor, mergeBase } from '../git/commits.js';
import { matchPaths } from '../git/trees.js';
import { readHead, removeIndexLock } from '../git/workspace.js';
import { netChanges, type Parcel, pathsOf, type Step } from '../land/parcel.js';
import { salvage } from '../land/salvage.js';
import { takeSnapshot } from '../land/snapshot.js';
import { unaddableFile, type Withheld, withhold } from '../land/withhold.js';
import { log } from '../messages/log.js';
import { listed } from '../messages/phrases.js';
import { mask } from '../messages/secrets.js';
import {
  isWorthRecording,
  type LedgerRow,
  ledgerRecord,
  RECENT_MONTHS,
  type Report,
  readLedger,
} from '../state/ledger.js';
import { Outbox } from '../state/outbox.js';
import { readNotes, sumReports } from '../state/session.js';
import { joinRecords, type Records, Store } from '../state/store.js';
import { currentStage } from './body.js';
import { leftBranch, leftUnmerged } from './failures.js';
import type { Run, Sealed } from './journal.js';

/** Reads the job's work from the workspace, and decides which of it may land. */
export async function seal(run: Run): Promise<Sealed> {
  const { inputs, site, journal } = run;
  const { repo, origin } = site;
  // The body's processes have all ended, so a lock can only be one that they left.
  removeIndexLock(repo);
  const head = await readHead(repo);
  const hasLeft = head.branch !== journal.checkedOut;
  const base = head.commit && !hasLeft ? await baseAfterOwnPushes(run, head.commit) : journal.base;

  const message = mask(inputs.message ?? `Update from ${origin.job}`);
  const snapshot = await takeSnapshot(repo, { base, head: head.commit, paths: inputs.paths, description: { message } });
  for (const warning of snapshot.warnings) log.warn(warning);
  if (snapshot.outside.length > 0)
    log.info(`Outside \`paths\`, and left as they are: ${listed([...new Set(snapshot.outside)])}.`);
  const isAstray = hasLeft || snapshot.unmerged.length > 0;
  if (isAstray)
    journal.failure ??= hasLeft ? leftBranch(journal.checkedOut, head.branch) : leftUnmerged(listed(snapshot.unmerged));

  const own: Parcel = {
    id: journal.id,
    job: origin.job,
    createdAt: new Date().toISOString(),
    steps: withStaleBases(run, snapshot.steps),
    records: {},
    generated: [],
    unanswered: [],
  };
  const withheld = [...snapshot.unaddable.map(unaddableFile), ...(await withhold(repo, own, inputs['max-shrink']))];
  own.generated = [...(await matchPaths(repo, pathsOf(own), inputs.generated))];

  let unfinished: Sealed['unfinished'] = [];
  if (journal.failure) {
    const changes = netChanges(own.steps);
    const { kept, rest } = isAstray
      ? { kept: [], rest: changes }
      : await salvage(repo, changes, inputs['keep-on-failure']);
    own.steps = [{ message: `Record a failure of ${origin.job}`, changes: kept }];
    unfinished = rest;
  }
  const report = sumReports(readNotes(run.folder).map((note) => note.report));
  const outgoing = new Outbox(repo, site.branch.name).read();
  const earlier = await recentLedger(run, base);
  own.records = joinRecords(outgoing.records, ledgerRecords(run, earlier, report, withheld));
  return {
    own,
    carried: journal.recovery?.carried ?? [],
    withheld,
    unfinished,
    outside: snapshot.outside,
    outbox: outgoing.files,
    endsFailures: !journal.failure && earlier.at(-1)?.ok === false,
    isAstray,
    report,
  };
}

/** What the body pushed or pulled by itself is on the branch already. Replaying it could revive rows consumed since. */
async function baseAfterOwnPushes({ site: { repo, branch }, journal }: Run, head: string): Promise<string> {
  if (head === journal.base) return head;
  await branch.refresh().catch(() => {});
  let base = journal.base;
  for (const remoteTip of [`refs/remotes/origin/${branch.name}`, branch.tip]) {
    const shared = await mergeBase(repo, head, remoteTip);
    if (shared && (await isAncestor(repo, base, shared))) base = shared;
  }
  return base;
}

function withStaleBases({ journal }: Run, steps: Step[]): Step[] {
  if (journal.staleBases.length === 0) return steps;
  const stale = new Map(journal.staleBases.map((base) => [base.path, base]));
  const changes = netChanges(steps).map((change) => ({ ...change, before: (stale.get(change.path) ?? change).before }));
  return [{ ...(steps.at(-1) as Step), changes }];
}

/** A ledger that cannot be read must not cost the result. The checks report it. */
async function recentLedger({ site: { repo, origin } }: Run, base: string): Promise<LedgerRow[]> {
  return readLedger(await Store.at(repo, base), origin.repository, origin.job, RECENT_MONTHS).catch(() => []);
}

function ledgerRecords(run: Run, earlier: LedgerRow[], report: Report, withheld: Withheld[]): Records {
  const { site, journal } = run;
  const failure = journal.failure ?? (withheld[0] && { stage: 'push', exitCode: 1, reason: withheld[0].reason });
  if (!failure && !isWorthRecording(report, earlier)) return {};
  return ledgerRecord(site.origin, journal.id, failure ?? { stage: currentStage(run) }, report);
}
