import { readSpending, spendingIn } from '../budgets/read-spending.js';
import { type Spending, withoutSpending } from '../budgets/use.js';
import type { Config } from '../config/config.js';
import type { Workflow } from '../config/workflow.js';
import type { BranchesRead } from '../destinations/declared.js';
import { recordsFlag, type Target } from '../destinations/destination.js';
import type { Writer } from '../destinations/switching/writers.js';
import { areWrittenElsewhere, readWriters } from '../destinations/switching/writers.js';
import type { Branch } from '../git/branch.js';
import { commitBefore, commitTime, resolveCommit } from '../git/commits.js';
import { readFiltered, writeFiltered } from '../git/filters.js';
import type { Repository } from '../git/repository.js';
import { listFiles } from '../git/tree-objects.js';
import { type Edits, FILE, type Files, withEdits } from '../git/trees.js';
import type { OwnRepository } from '../github/own-repository.js';
import { type EffectEvent, readEvents } from '../records/events.js';
import { isRecordPath, joinRecords, RecordFiles, type RecordLines } from '../records/files.js';
import { type LedgerRow, readLedger } from '../records/ledger.js';
import type { Standing } from '../schedule/standing.js';
import { shellWord, UsageError } from '../system/messages/index.js';
import { readTable, type Table } from '../tables/table.js';
import { filesBranchesIn, needsOwnBranchForLedger } from './jobs.js';
import type { Scheduler } from './scheduler.js';

export interface CheckInputs {
  repo: Repository;
  own: OwnRepository;
  /** Always the current configuration, so that a new check can be tried on an old commit that had the problem. */
  config: Config;
  /** If true, `config` holds only defaults, and cannot say which checks are skipped or what the limits are. */
  isConfigBroken?: boolean;
  workflows: Workflow[];
  commit: string;
  /** Branches that jobs write, with their commits. Their files take precedence over the files in `commit`. */
  data?: { branch: Branch; commit?: string }[];
  /** What the workflows write, which shows the files that a job has left behind on a branch in `data`. */
  writers?: Writer[];
  /** The tips of other branches that have records. */
  recordsElsewhere?: string[];
  /** Records written to those other branches after this time are ignored. */
  until?: number;
  now: number;
  /** Files that override the commit's: the damage made by `--prove`, or the files of a clone that has no remote. */
  edits?: Edits;
  /** If true, commands run in a copy of the commit's files instead of the workspace. */
  isPast?: boolean;
  /** How many of a job's newest monthly ledger files to read. The default is all of them. */
  months?: number;
  scheduler?: Scheduler;
  /** The workflow that is running the checks. */
  workflowFile?: string;
  branches?: BranchesRead;
  /** True if a branch has claims, and its files are not among those that are read. */
  hasUnreadBranch?: boolean;
  /** The option that a suggested `holdfast` command needs in order to act on this branch. */
  branchFlag?: string;
  /** The branch of `commit`, which is deepened when a check needs more history. */
  branch?: Branch;
  /** Fetches a branch that a job names in its `branch` input. */
  fetchBranch?: (name: string) => Promise<Branch>;
  /** How a job with `catch-up` stands now. `since` asks for its records back to that time. */
  standingOf?: (job: string, since?: number) => Promise<Standing>;
  /** What jobs have spent, also on other branches and in results that have not landed. */
  readSpending?: () => Promise<Spending>;
  /** Set by `--prove`, to stand for the repository at every earlier time. */
  past?: CheckContext;
}

/** Finds the commits that hold a target's files and records. Work that awaits review is not included. */
export async function placesOf(
  target: Target,
  workflows: Workflow[],
): Promise<Pick<CheckInputs, 'commit'> & Partial<CheckInputs>> {
  const { source, records, destination, head, context } = target;
  const fetchBranch = (name: string) => records.fetchBranch(name);
  const branches = [destination.filesBranch ?? []].flat();
  for (const name of filesBranchesIn(workflows))
    if (![source, ...branches].some((known) => known.name === name)) branches.push(await fetchBranch(name));
  const data = branches.flatMap((branch) => (branch.exists ? { branch, commit: branch.tip } : []));
  const names = [source, ...branches].map(({ name }) => name);
  return {
    commit: source.tip,
    hasUnreadBranch: (await records.branchesWithClaims()).some((name) => !names.includes(name)),
    data,
    writers: data.length > 0 ? await readWriters(target, records) : undefined,
    branchFlag: recordsFlag(target),
    fetchBranch,
    standingOf: async (job, since) =>
      (await import('../schedule/standing.js')).readStanding(target, job, Date.now(), since),
    readSpending: () => readSpending(target, workflows),
    recordsElsewhere: [...(await records.tipsElsewhere()), ...data.map(({ commit }) => commit)],
    branches: {
      names,
      byDefault: source.state.isNamed ? (context.defaultBranch ?? head.branch) : source.name,
      haveRecordsOwnBranch: await records.haveOwnBranch(),
    },
  };
}

export function tooLittleHistory(): UsageError {
  return new UsageError('This clone has too little history.', 'Fetch more with `git fetch --unshallow`.');
}

/** The repository at one moment, as checks see it. The `with` methods return a copy, and change no ref or file. */
export class CheckContext {
  private stored?: Promise<RecordFiles>;
  private spent?: Promise<Spending>;
  private readonly ledgers = new Map<string, Promise<LedgerRow[]>>();

  constructor(readonly inputs: CheckInputs) {}

  get now(): number {
    return this.inputs.now;
  }

  get config(): Config {
    return this.inputs.config;
  }

  records(): Promise<RecordFiles> {
    const { repo, commit, recordsElsewhere = [], until, edits } = this.inputs;
    this.stored ??= RecordFiles.atAll(repo, [commit, ...recordsElsewhere]).then(
      ({ files }) => new RecordFiles(repo, withEdits(files, edits), recordsElsewhere.length > 0 ? until : undefined),
    );
    return this.stored;
  }

  /** Leaves out the rows that a fork or a copy has inherited from another repository. */
  async ledger(job: string): Promise<LedgerRow[]> {
    const { own, months, workflows, branches } = this.inputs;
    // A job that has stopped keeping a ledger could never end the failures, or the silence, that its last rows show.
    if (branches && !branches.haveRecordsOwnBranch && needsOwnBranchForLedger(workflows, job)) return [];
    const read = async () => withoutSpending(await readLedger(await this.records(), own, job, months), this.config);
    const rows = this.ledgers.get(job) ?? read();
    this.ledgers.set(job, rows);
    return rows;
  }

  spending(): Promise<Spending> {
    const { own, workflows, readSpending: read, until } = this.inputs;
    this.spent ??=
      read && until === undefined ? read() : this.records().then((records) => spendingIn(records, own, workflows));
    return this.spent;
  }

  /** Includes the events that a fork or a copy has inherited from another repository. */
  readonly events = async (scope: string): Promise<EffectEvent[]> => {
    const events = await readEvents(await this.records(), scope);
    await this.inputs.own.lookUp(events);
    return events;
  };

  /** Works only for an event that `events` has returned. */
  isOwn(event?: EffectEvent): boolean {
    return event !== undefined && this.inputs.own.has(event);
  }

  queueCommand(verb: string, queue: string, options = ''): string {
    return `holdfast queue ${verb} ${shellWord(queue)}${options}${this.inputs.branchFlag ?? ''}`;
  }

  async read(path: string): Promise<Buffer | undefined> {
    const entry = (isRecordPath(path) ? (await this.records()).files : await this.filesAt(path)).get(path);
    return entry && readFiltered(this.inputs.repo, path, entry.oid);
  }

  /** Returns the wanted files at or under `path`, from the first branch that has any. Copies left behind are skipped. */
  async filesAt(path: string, isWanted = (found: string) => found === path): Promise<Files> {
    const { repo, commit, data = [], writers = [], edits } = this.inputs;
    const wanted = (files: Files) => new Map([...files].filter(([found]) => isWanted(found)));
    for (const { branch, commit: tip } of data) {
      const files = wanted(tip ? await listFiles(repo, tip, [path]) : new Map());
      if (files.size > 0 && !(await areWrittenElsewhere(repo, writers, branch.name, [...files.keys()])))
        return wanted(withEdits(files, edits));
    }
    return wanted(withEdits(await listFiles(repo, commit, [path]), edits));
  }

  async table(path: string, idField: string): Promise<Table> {
    const bytes = await this.read(path);
    if (bytes) return readTable(bytes, path, idField);
    throw new UsageError(`${path} does not exist.`, 'Create it, or correct its name in .github/holdfast.yml.');
  }

  /** Returns the repository as it was at `time`, or undefined if it did not exist yet. */
  async earlier(time: number): Promise<CheckContext | undefined> {
    const { repo, branch, past, commit: tip } = this.inputs;
    if (past) return past.with({ now: time });
    await branch?.reachBack(time);
    const commit = await commitBefore(repo, tip, time);
    if (commit) return this.asOf(commit, time);
    if (repo.isShallow) throw tooLittleHistory();
    return undefined;
  }

  /** Returns another branch as of the same moment, or nothing if that branch is missing or is already being read. */
  async otherBranch(name: string): Promise<NonNullable<CheckInputs['data']>> {
    const { repo, branches, fetchBranch, until } = this.inputs;
    const branch = branches?.names.includes(name) ? undefined : await fetchBranch?.(name);
    if (!branch?.exists) return [];
    if (until !== undefined) await branch.reachBack(until);
    return [{ branch, commit: until === undefined ? branch.tip : await commitBefore(repo, branch.tip, until) }];
  }

  /** Returns the repository at an old commit, with `now` set to that commit's time. */
  async at(revision: string): Promise<CheckContext> {
    const { repo, branch } = this.inputs;
    if (!(await resolveCommit(repo, revision))) await branch?.reachBack(0);
    const commit = await resolveCommit(repo, revision);
    if (!commit) throw new UsageError(`${revision} is not a commit of this repository.`, 'See `git log`.');
    return (await this.asOf(commit, await commitTime(repo, commit))).with({ isPast: true });
  }

  private async asOf(commit: string, time: number): Promise<CheckContext> {
    const { repo, data = [] } = this.inputs;
    const then = [];
    for (const { branch } of data) {
      await branch.reachBack(time);
      then.push({ branch, commit: await commitBefore(repo, branch.tip, time) });
    }
    return this.with({ commit, data: then, now: time, until: time, edits: undefined });
  }

  with(changes: Partial<CheckInputs>): CheckContext {
    return new CheckContext({ ...this.inputs, ...changes });
  }

  async withFile(path: string, content: string): Promise<CheckContext> {
    const entry = { mode: FILE, oid: await writeFiltered(this.inputs.repo, path, Buffer.from(content)) };
    return this.with({ edits: new Map(this.inputs.edits).set(path, entry) });
  }

  async withRecords(...records: RecordLines[]): Promise<CheckContext> {
    let context: CheckContext = this;
    for (const [path, lines] of Object.entries(joinRecords(...records))) {
      context = await context.withFile(path, `${(await context.read(path)) ?? ''}\n${lines.join('\n')}\n`);
    }
    return context;
  }
}
