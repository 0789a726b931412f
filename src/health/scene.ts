import type { Config } from '../config/config.js';
import type { Workflow } from '../config/workflow.js';
import type { Branch } from '../git/branch.js';
import { commitBefore, commitTime, resolveCommit } from '../git/commits.js';
import { readFiltered, writeFiltered } from '../git/filters.js';
import type { Repository } from '../git/repository.js';
import { applyEdits, type Edits, FILE, listFiles } from '../git/trees.js';
import { repositoryInEvent } from '../github/context.js';
import type { Site } from '../land/site.js';
import { Misuse } from '../messages/problem.js';
import { readTable, type Table } from '../records/table.js';
import { type LedgerRow, readLedger } from '../state/ledger.js';
import { joinRecords, type Records, Store } from '../state/store.js';
import type { Scheduler } from './scheduler.js';

export interface Setting {
  repo: Repository;
  repository: string;
  /** Always today's, so that a check written after a repair can be tried on the commit that needed it. */
  config: Config;
  /** Then `config` is a stand-in, which says nothing of what is skipped, allowed or exhausted. */
  isConfigBroken?: boolean;
  workflows: Workflow[];
  commit: string;
  now: number;
  /** Files that differ from the commit's: uncommitted changes, or a proof's damage. */
  edits?: Edits;
  /** Whether commands must run among the commit's own files rather than in the workspace. */
  isPast?: boolean;
  /** How many of a job's newest ledger files to read. By default, all. */
  months?: number;
  scheduler?: Scheduler;
  /** The branch that is looked at, and the one that a job writes when it names none. */
  branches?: { shown: string; usual?: string };
  /** For fetching more history. */
  branch?: Branch;
  /** Stands in for all of history. */
  past?: Scene;
}

export function branchesOf({ branch, head }: Site): Setting['branches'] {
  return {
    shown: branch.name,
    usual: branch.isNamed ? (repositoryInEvent().default_branch ?? head.branch) : branch.name,
  };
}

/** Everything that a check may look at: one moment of the repository. Changing it makes a copy, and writes nothing. */
export class Scene {
  private stored?: Promise<Store>;
  private readonly ledgers = new Map<string, Promise<LedgerRow[]>>();

  constructor(readonly setting: Setting) {}

  get now(): number {
    return this.setting.now;
  }

  get config(): Config {
    return this.setting.config;
  }

  store(): Promise<Store> {
    const { repo, commit, edits } = this.setting;
    this.stored ??= Store.at(repo, commit).then((store) => {
      if (edits) applyEdits(store.files, edits);
      return store;
    });
    return this.stored;
  }

  /** This repository's rows only. */
  ledger(job: string): Promise<LedgerRow[]> {
    const { repository, months } = this.setting;
    const rows = this.ledgers.get(job) ?? this.store().then((store) => readLedger(store, repository, job, months));
    this.ledgers.set(job, rows);
    return rows;
  }

  async read(path: string): Promise<Buffer | undefined> {
    const { repo, commit, edits } = this.setting;
    const entry = edits?.has(path) ? edits.get(path) : (await listFiles(repo, commit, [path])).get(path);
    return entry && readFiltered(repo, path, entry.oid);
  }

  async table(path: string, idField: string): Promise<Table> {
    const bytes = await this.read(path);
    if (bytes) return readTable(bytes, path, idField);
    throw new Misuse(`${path} does not exist.`, 'Create it, or correct its name in .github/holdfast.yml.');
  }

  /** The repository as it was at that time, if it existed. */
  async earlier(time: number): Promise<Scene | undefined> {
    const { repo, branch, past, commit: tip } = this.setting;
    if (past) return past.with({ now: time });
    await branch?.reachBack(time);
    const commit = await commitBefore(repo, tip, time);
    if (commit) return this.with({ commit, now: time, edits: undefined });
    if (repo.isShallow)
      throw new Misuse('This clone has too little history.', 'Fetch more with `git fetch --unshallow`.');
    return undefined;
  }

  /** An old commit, at its own time. */
  async at(revision: string): Promise<Scene> {
    const { repo, branch } = this.setting;
    if (!(await resolveCommit(repo, revision))) await branch?.reachBack(0);
    const commit = await resolveCommit(repo, revision);
    if (!commit) throw new Misuse(`${revision} is not a commit of this repository.`, 'See `git log`.');
    return this.with({ commit, now: await commitTime(repo, commit), edits: undefined, isPast: true });
  }

  with(changes: Partial<Setting>): Scene {
    return new Scene({ ...this.setting, ...changes });
  }

  async withFile(path: string, content: string): Promise<Scene> {
    const entry = { mode: FILE, oid: await writeFiltered(this.setting.repo, path, Buffer.from(content)) };
    return this.with({ edits: new Map(this.setting.edits).set(path, entry) });
  }

  async withRecords(...records: Records[]): Promise<Scene> {
    let scene: Scene = this;
    for (const [path, lines] of Object.entries(joinRecords(...records))) {
      scene = await scene.withFile(path, `${(await scene.read(path)) ?? ''}\n${lines.join('\n')}\n`);
    }
    return scene;
  }
}
