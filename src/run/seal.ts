import { type Change, matchPaths } from '../git/trees.js';
import { dropPaths, netChanges, newParcel, type Parcel, pathsOf, type Step } from '../land/parcel.js';
import { salvage } from '../land/salvage.js';
import { workInSubmodules } from '../land/submodules.js';
import { unaddableFile, unfinishedFile, type Withheld, withhold } from '../land/withhold.js';
import { log } from '../messages/log.js';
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
import { capture } from './capture.js';
import type { Run, Sealed } from './journal.js';
import type { Leftover } from './leftovers.js';

/** A log is whole wherever it ends, and a server that a job starts for itself usually has one open. */
const LOG_FILE = /\.log$|(^|\/)nohup\.out$/;

/** Reads the job's work from the workspace, and decides which of it may land. */
export async function seal(run: Run): Promise<Sealed> {
  const { inputs, site, journal } = run;
  const { repo, origin } = site;
  const { base, steps, outside, unaddable, leftovers, hasUsedGit } = await capture(run);
  const own = newParcel(journal.id, origin.job, withStaleBases(run, steps));
  leftovers.push(...(await takeOutSubmodules(run, own, base)));

  const rules = { maxShrink: inputs['max-shrink'], env: { ...process.env, ...inputs.env }, hasUsedGit };
  const withheld = [...unaddable.map(unaddableFile), ...(await withhold(repo, own, rules))];
  own.generated = [...(await matchPaths(repo, pathsOf(own), inputs.generated))];
  withheld.push(...(await takeOutOpenFiles(run, own)));
  const unfinished = journal.failure ? await takeOutHalfDone(run, own) : [];

  const report = sumReports(readNotes(run.folder).map((note) => note.report));
  const outgoing = new Outbox(repo, site.branch.name).read();
  const earlier = await recentLedger(run, base);
  own.records = joinRecords(outgoing.records, site.isPullRequest ? {} : ledgerRecords(run, earlier, report, withheld));
  return {
    own,
    carried: journal.recovery?.carried ?? [],
    withheld,
    unfinished,
    leftovers: await Promise.all(leftovers.map((leftover) => withoutSecrets(run, leftover, rules.env))),
    outside,
    outbox: outgoing.files,
    endsFailures: !journal.failure && earlier.at(-1)?.ok === false,
    report,
  };
}

function withStaleBases({ journal }: Run, steps: Step[]): Step[] {
  if (journal.staleBases.length === 0) return steps;
  const stale = new Map(journal.staleBases.map((base) => [base.path, base]));
  const changes = netChanges(steps).map((change) => ({ ...change, before: (stale.get(change.path) ?? change).before }));
  return [{ ...(steps.at(-1) as Step), changes }];
}

async function takeOutSubmodules({ inputs, site }: Run, own: Parcel, base: string): Promise<Leftover[]> {
  const found = await workInSubmodules(site.repo, base, netChanges(own.steps), inputs.paths);
  const unpushed = found.flatMap(({ path, isUnpushed }) => (isUnpushed ? path : []));
  if (unpushed.length > 0) dropPaths(own, new Set(unpushed));
  for (const path of unpushed)
    log.warn(`The submodule ${path} stands on a commit that is not pushed, so its pointer stays as it was.`);
  const obstacle =
    'Holdfast writes one repository: commit and push there in the job, or give it a step with `repository-path`.';
  return found.map(({ path, changes }) => ({ from: `the submodule ${path}`, changes, obstacle }));
}

/** What a stopped process was still writing is treated as after a failure. */
async function takeOutOpenFiles({ site, journal }: Run, own: Parcel): Promise<Withheld[]> {
  const open = netChanges(own.steps).filter(({ path }) => journal.openFiles?.includes(path) && !LOG_FILE.test(path));
  if (open.length === 0) return [];
  const { kept, rest } = await salvage(site.repo, open, [], own.generated);
  dropPaths(own, new Set(open.map(({ path }) => path)));
  own.steps[0]?.changes.push(...kept);
  return rest.map(unfinishedFile);
}

async function takeOutHalfDone({ inputs, site, journal }: Run, own: Parcel): Promise<Change[]> {
  const changes = netChanges(own.steps);
  const { kept, rest } =
    site.isPullRequest || journal.crash || journal.hasNoAddedRows
      ? { kept: [], rest: changes }
      : await salvage(site.repo, changes, inputs['keep-on-failure'], own.generated);
  own.steps = [{ message: `Record a failure of ${site.origin.job}`, changes: kept }];
  return rest;
}

async function withoutSecrets({ site }: Run, leftover: Leftover, env: NodeJS.ProcessEnv): Promise<Leftover> {
  const withheld = await withhold(site.repo, newParcel('', '', [{ message: '', changes: leftover.changes }]), {
    env,
    hasUsedGit: true,
  });
  const secret = withheld.filter(({ goesNowhere }) => goesNowhere);
  for (const { change, what } of secret) log.warn(`${change.path}, from ${leftover.from}, is not saved. ${what}`);
  const changes = leftover.changes.filter(({ path }) => !secret.some(({ change }) => change.path === path));
  const isMarked = withheld.some(({ reason }) => reason === 'unmerged');
  return {
    ...leftover,
    changes,
    ...(isMarked && { obstacle: 'It holds conflict markers, so take what you need of it by hand.' }),
  };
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
