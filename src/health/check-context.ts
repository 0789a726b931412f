import type { Config } from '../config/config.js';
import type { Workflow } from '../config/workflow.js';
import type { BranchesRead } from '../destinations/declared.js';
import type { Target } from '../destinations/destination.js';
import { recordsFlag } from '../destinations/destination.js';
import type { Branch } from '../git/branch.js';
import { commitBefore, commitTime, resolveCommit } from '../git/commits.js';
import { readFiltered, writeFiltered } from '../git/filters.js';
import type { Repository } from '../git/repository.js';
import { listFiles } from '../git/tree-objects.js';
import { type Edits, FILE, type Files, withEdits } from '../git/trees.js';
import type { OwnRepository } from '../github/own-repository.js';
import type { EffectEvent } from '../records/events.js';
import { readEvents } from '../records/events.js';
import { isRecordPath, joinRecords, RecordFiles, type RecordLines } from '../records/files.js';
import { type LedgerRow, readLedger } from '../records/ledger.js';
import { shellWord, UsageError } from '../system/messages/index.js';
import { readTable, type Table } from '../tables/table.js';
import { filesBranchesIn } from './jobs.js';
import type { Scheduler } from './scheduler.js';

export interface CheckInputs {
  repo: Repository;
  own: OwnRepository;
  /** Always today's, so that a check written after a repair can be tried on the commit that needed it. */
  config: Config;
  /** Then `config` is a stand-in, which says nothing of what is skipped, allowed or exhausted. */
  isConfigBroken?: boolean;
  workflows: Workflow[];
  commit: string;
  /** Branches that jobs write, with their commits. Their files take the place of those in `commit`. */
  data?: { branch: Branch; commit?: string }[];
  /** The tips of other branches that have records. */
  recordsElsewhere?: string[];
  /** Leaves out what those gained after this time. */
  until?: number;
  now: number;
  /** Files that differ from the commit's: a proof's damage, or the files of a clone that has no remote. */
  edits?: Edits;
  /** Whether commands must run among the commit's own files rather than in the workspace. */
  isPast?: boolean;
  /** How many of a job's newest ledger files to read. By default, all. */
  months?: number;
  scheduler?: Scheduler;
  /** The workflow that is running the checks. */
  workflowFile?: string;
  branches?: BranchesRead;
  /** What an operator's command needs after its other words to mean this branch. */
  branchFlag?: string;
  /** For fetching more history. */
  branch?: Branch;
  /** For a branch that a job names in `branch`. */
  fetchBranch?: (name: string) => Promise<Branch>;
  /** Stands in for all of history. */
  past?: CheckContext;
}

/** Where a target's files and records are. Work that awaits a review does not count yet. */
export async function placesOf(
  target: Target,
  workflows: Workflow[],
): Promise<Pick<CheckInputs, 'commit' | 'data' | 'recordsElsewhere' | 'branches' | 'branchFlag' | 'fetchBranch'>> {
  const { source, records, destination, head, context } = target;
  const fetchBranch = (name: string) => records.fetchBranch(name);
  const branches = destination.holdsRecords && !destination.isCheckedOut ? [destination.branch] : [];
  for (const name of filesBranchesIn(workflows))
    if (![source, ...branches].some((known) => known.name === name)) branches.push(await fetchBranch(name));
  const data = branches.flatMap((branch) => (branch.exists ? { branch, commit: branch.tip } : []));
  return {
    commit: source.tip,
    data,
    branchFlag: recordsFlag(target),
    fetchBranch,
    recordsElsewhere: [...(await records.tipsElsewhere()), ...data.map(({ commit }) => commit)],
    branches: {
      names: [source, ...branches].map(({ name }) => name),
      byDefault: source.state.isNamed ? (context.defaultBranch ?? head.branch) : source.name,
      haveRecordsOwnBranch: await records.haveOwnBranch(),
    },
  };
}

/** Everything that a check may look at: one moment of the repository. Changing it makes a copy, and writes nothing. */
export class CheckContext {
  private stored?: Promise<RecordFiles>;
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

  /** This repository's rows only. */
  ledger(job: string): Promise<LedgerRow[]> {
    const { own, months } = this.inputs;
    const rows = this.ledgers.get(job) ?? this.records().then((records) => readLedger(records, own, job, months));
    this.ledgers.set(job, rows);
    return rows;
  }

  /** With those that a fork or a copy of a repository has from its parent. */
  readonly events = async (scope: string): Promise<EffectEvent[]> => {
    const events = await readEvents(await this.records(), scope);
    await this.inputs.own.lookUp(events);
    return events;
  };

  /** For an event that `events` has given. */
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

  /** The wanted files at and under a path, from the first branch that has any. */
  async filesAt(path: string, isWanted = (found: string) => found === path): Promise<Files> {
    const { repo, commit, data = [], edits } = this.inputs;
    const wanted = (files: Files) => new Map([...files].filter(([found]) => isWanted(found)));
    let files: Files = new Map();
    for (const at of [...data.flatMap((one) => one.commit ?? []), commit])
      if (files.size === 0) files = wanted(await listFiles(repo, at, [path]));
    return wanted(withEdits(files, edits));
  }

  async table(path: string, idField: string): Promise<Table> {
    const bytes = await this.read(path);
    if (bytes) return readTable(bytes, path, idField);
    throw new UsageError(`${path} does not exist.`, 'Create it, or correct its name in .github/holdfast.yml.');
  }

  /** The repository as it was at that time, if it existed. */
  async earlier(time: number): Promise<CheckContext | undefined> {
    const { repo, branch, past, commit: tip } = this.inputs;
    if (past) return past.with({ now: time });
    await branch?.reachBack(time);
    const commit = await commitBefore(repo, tip, time);
    if (commit) return this.asOf(commit, time);
    if (repo.isShallow)
      throw new UsageError('This clone has too little history.', 'Fetch more with `git fetch --unshallow`.');
    return undefined;
  }

  /** A branch at this same moment, unless it is missing or is the one that is looked at. */
  async otherBranch(name: string): Promise<NonNullable<CheckInputs['data']>> {
    const { repo, branches, fetchBranch, until } = this.inputs;
    const branch = branches?.names.includes(name) ? undefined : await fetchBranch?.(name);
    if (!branch?.exists) return [];
    if (until !== undefined) await branch.reachBack(until);
    return [{ branch, commit: until === undefined ? branch.tip : await commitBefore(repo, branch.tip, until) }];
  }

  /** An old commit, at its own time. */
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
