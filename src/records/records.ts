import { realpathSync } from 'node:fs';
import type { Config } from '../config/config.js';
import { readJobMessages } from '../config/session.js';
import { STATE_BRANCH } from '../config/values.js';
import type { Branch } from '../git/branch.js';
import { RemoteNote } from '../git/note.js';
import { describeObjects } from '../git/objects.js';
import type { Checkout } from '../github/checkout.js';
import type { Finding } from '../system/messages/index.js';
import { detailsOf, listed, log, Problem, UsageError } from '../system/messages/index.js';
import { BranchUses } from './branch-uses.js';
import { CommittedConfig } from './committed-config.js';
import { COVERAGE_FOLDER } from './coverage.js';
import { DataBranches } from './data-branches.js';
import type { Decision, Place } from './decision.js';
import { pushDecision } from './decision.js';
import { DefaultBranch } from './default-branch.js';
import type { RecordLines } from './files.js';
import { joinRecords, RECORDS_FOLDER, RecordFiles, recordsWhere } from './files.js';
import { Notes } from './notes.js';
import { Outbox } from './outbox.js';
import { RECEIPTS_FOLDER, Receipts } from './receipts.js';
import { StateBranch } from './state-branch.js';

/** What the records need to know of a job's destination. */
export interface RecordsHost {
  /** The branch that the job's work goes to. */
  readonly branch: Branch;
  /** True if that is the checked-out branch. */
  readonly isCheckedOut: boolean;
  /**
   * True if records may share the work's commit. Otherwise claims go to the checked-out branch, and there is
   * a ledger only if the state branch is on.
   */
  readonly holdsRecords: boolean;
  /** Fetches the branch, after which its `tip` is what the next commit builds on. */
  refresh(): Promise<void>;
}

/** After a push that got no answer, a judge may find its own record in `stored`, and must recognise that record. */
type Judge<T> = (stored: RecordFiles, place: Place) => Promise<Decision<T>>;

/**
 * What Holdfast has written down: the ledger, effect events, scheduled times, coverage and receipts. Records are written
 * to one branch, and read from every branch that may have any. Nothing outside this folder chooses between the branches.
 */
export class Records {
  readonly config: CommittedConfig;
  readonly uses: BranchUses;
  readonly defaultBranch: DefaultBranch;
  private readonly dataBranches: DataBranches;
  private readonly followed: RecordsHost[] = [];
  private readonly receiptHolders = new Set<string>();
  private readonly notes: Notes;
  private readonly state: StateBranch;

  constructor(
    private readonly checkout: Checkout,
    private readonly host: () => RecordsHost,
  ) {
    this.config = new CommittedConfig(checkout.repo);
    this.notes = new Notes(checkout, () => this.state.isOn());
    this.defaultBranch = new DefaultBranch(checkout);
    this.uses = new BranchUses(checkout, this.notes);
    this.state = new StateBranch(checkout, this.notes, this.config, this.defaultBranch);
    this.dataBranches = new DataBranches(checkout, this.notes);
  }

  get outbox(): Outbox {
    return new Outbox(this.checkout.repo, this.hostBranch.name, this.checkout.context.dryRun);
  }

  /** True if records are pushed to a branch that holds nothing else. */
  haveOwnBranch(): Promise<boolean> {
    return this.state.isOn();
  }

  /** The setting is read before the records, so every claim that was made under an earlier setting is seen. */
  async refresh(): Promise<void> {
    await this.defaultBranch.refresh();
    await this.checkout.source.refresh();
    await this.state.refresh();
    if (this.isOnDataBranch) await this.host().refresh();
    await this.ofOtherJobs({ afresh: true });
    for (const other of this.followed) await other.refresh();
  }

  /** Keeps another job's branch as fresh as the records, for a command whose decisions rest on the files there. */
  async follow(other: RecordsHost): Promise<void> {
    await this.checkout.remote.withRetry(() => other.refresh());
    this.followed.push(other);
  }

  /** Records on the checked-out branch came with the checkout, so most runs need not wait for the remote. */
  async refreshUnlessCheckedOut(): Promise<void> {
    if (this.isOnDataBranch || (await this.state.isOn())) await this.refresh();
  }

  /** For a command that is about to act on what has been sent. Throws if part of that record has been deleted. */
  async refreshForEffects(): Promise<void> {
    const { context, remote, source } = this.checkout;
    await remote.withRetry(() => this.refresh());
    await this.assertNotDeleted();
    // The earlier commands of a dry run have made commits that the remote does not have.
    for (const { push } of context.dryRun ? readJobMessages(context.runFolder) : [])
      if (push?.commit)
        [source, this.hostBranch, this.state.branch].find(({ name }) => name === push.branch)?.moveTo(push.commit);
  }

  /** All records, as of the last fetch or push. `checkedOut` is the commit to read for the checked-out branch. */
  async read(checkedOut = this.checkout.source.tip): Promise<RecordFiles> {
    const { repo } = this.checkout;
    const tips = [checkedOut, ...(await this.tipsElsewhere())];
    // A job's own push may have taken records off the branch, and its run restores them only when the job has ended.
    const earlier = this.lastSeenByRun().filter((commit) => !tips.includes(commit));
    return RecordFiles.atAll(repo, [...tips, ...(await describeObjects(repo, earlier)).map(({ oid }) => oid)]);
  }

  /** A receipt shares a commit with the work that it is for, or with the records of a result that has no files. */
  receipts(): Promise<Receipts> {
    return this.receiptsWith([this.host().branch.tip, ...this.receiptHolders]);
  }

  /** The receipts in these commits, on the checked-out branch and on the state branch. */
  async receiptsWith(commits: string[]): Promise<Receipts> {
    const { repo, source } = this.checkout;
    const { branch } = this.state;
    await this.state.refresh();
    return Receipts.read(repo, [...commits, source.tip, ...(branch.exists ? [branch.tip] : [])]);
  }

  /** Makes `receipts` read these commits too. They are on branches where a result may have landed before a switch. */
  addReceiptHolders(commits: string[]): void {
    for (const commit of commits) this.receiptHolders.add(commit);
  }

  /** The tips of the branches that have records, apart from the checked-out branch. */
  async tipsElsewhere(): Promise<string[]> {
    await this.state.refresh();
    // All jobs share the state branch, and so they share what the default branch had recorded before it was turned on.
    const beforeSwitch = (await this.state.isOn())
      ? await this.defaultBranch.unlessCheckedOut().catch(() => undefined)
      : undefined;
    const branches = [
      ...(this.isOnDataBranch ? [this.hostBranch] : []),
      this.state.branch,
      ...(beforeSwitch ? [beforeSwitch] : []),
      ...(await this.ofOtherJobs()),
    ];
    return branches.flatMap(({ exists, tip }) => (exists ? tip : []));
  }

  /** The data branches on which other jobs have made claims. */
  async ofOtherJobs(options?: { afresh: boolean }): Promise<Branch[]> {
    const branches = [];
    for (const name of await this.dataBranches.marked())
      if (name !== this.hostBranch.name) branches.push(await this.dataBranches.fetch(name, options));
    return branches;
  }

  /** The names of the branches, other than the checked-out branch and the state branch, that hold claims. */
  branchesWithClaims(): Promise<string[]> {
    return this.dataBranches.marked();
  }

  /** Fetches, once, a branch that another job writes. The branch may turn out not to exist. */
  fetchBranch(name: string): Promise<Branch> {
    return this.checkout.remote.withRetry(() => this.dataBranches.fetch(name));
  }

  /** For a branch that has been found missing: throws if the branch held claims. */
  async assertNeverClaimedOn(name: string): Promise<void> {
    const deletion = await this.dataBranches.deletionOf(name);
    if (deletion) throw deletion;
  }

  /** After a push of work, which may have brought the job's branch its first events. */
  async markHost(): Promise<void> {
    if (this.isOnDataBranch && this.hostBranch.exists) await this.dataBranches.markIfClaimedOn(this.hostBranch);
  }

  /** The note of this name, once the notes have been fetched or have failed to be. */
  async note(name: string): Promise<RemoteNote> {
    await this.notes.settled();
    return new RemoteNote(this.checkout.repo, this.checkout.remote, name);
  }

  append(records: RecordLines[], message: string): Promise<void> {
    return this.decide(async () => ({ result: undefined, records, message }));
  }

  /** Pushes a decision to the branch that takes records. That branch is chosen again for each attempt. */
  decide<T>(judge: Judge<T>): Promise<T> {
    return this.push(async () => ((await this.state.isOn()) ? this.state.open() : this.hostPlace()), judge);
  }

  /** Pushes a decision to `branch`, even if the state branch is on. It is the checked-out branch or the job's own. */
  decideOn<T>(branch: Branch, judge: Judge<T>): Promise<T> {
    return this.push(async () => placeOn(branch), judge);
  }

  /**
   * A claim's lease protects only the branch that the claim was pushed to. On another branch, the state branch may have
   * been switched, the row removed, or the same key claimed. So this fetches again: a rival that claims after this
   * fetch will see our claim and back off. `refreshed` means that the caller must judge its claim again.
   */
  async confirmClaim(place: Place): Promise<'exclusive' | 'refreshed' | 'misplaced'> {
    const others = [
      ...this.followed,
      ...(await this.ofOtherJobs()),
      (await this.defaultBranch.unlessCheckedOut()) ?? [],
    ].flat();
    if (!place.isStateBranch && !this.isOnDataBranch && others.length === 0) return 'exclusive';
    await this.refreshForEffects();
    return (await this.state.isOn()) === Boolean(place.isStateBranch) ? 'refreshed' : 'misplaced';
  }

  /** Once the state branch is turned off its records are copied back at once, so that the branch can be deleted. */
  async copyBackFromOwnBranch(): Promise<void> {
    if (!this.host().isCheckedOut || !(await this.state.wasTurnedOff())) return;
    const { repo, source } = this.checkout;
    const { name, tip } = this.state.branch;
    const records = await (await RecordFiles.at(repo, tip)).missingFrom(await RecordFiles.at(repo, source.tip));
    if (Object.keys(records).length === 0) return;
    const message = `Bring the records back from ${name}`;
    await this.decideOn(source, async () => ({ result: undefined, records: [records], message })).catch((error) =>
      log.warn(`Records are still on ${name}, so keep that branch. ${detailsOf(error).what}`),
    );
  }

  /** A job that pushes by itself can take records off the branch. This puts back what the commit `earlier` had. */
  async restore(earlier: string): Promise<void> {
    const { repo, source } = this.checkout;
    if (earlier === source.tip) return;
    const missing = await (await RecordFiles.at(repo, earlier)).missingFrom(await this.read());
    // A person retires a collector by deleting its coverage.
    const records = recordsWhere(missing, (path) => !path.startsWith(COVERAGE_FOLDER));
    if (Object.keys(records).length === 0) return;
    const what = `Records went missing from ${listed(Object.keys(records), 3)} as the job pushed.`;
    const message = 'Restore the records that a job removed';
    await this.decideOn(source, async () => ({ result: undefined, records: [records], message })).catch((error) => {
      const remedy = `Restore ${RECORDS_FOLDER} from ${earlier.slice(0, 12)} before the job runs again, or it may repeat itself.`;
      throw new Problem(`${what} ${detailsOf(error).what}`, remedy);
    });
    log.warn(`${what} Holdfast has restored them. Leave ${RECORDS_FOLDER} alone, since it records what has been sent.`);
  }

  async assertNotDeleted(): Promise<void> {
    const deletion = await this.deletion();
    if (deletion) throw deletion;
  }

  /** Throws if the configuration asks for the state branch from a repository other than the one that is written. */
  assertConfiguredHere(config: Config): void {
    if (config['state-branch'] && realpathSync(config.root) !== realpathSync(this.checkout.repo.root))
      throw new UsageError(
        '`state-branch` is a setting of the repository that is written, and that repository has no .github/holdfast.yml.',
        'Move the file to the repository in `repository-path`.',
      );
  }

  /** The check that no branch with records has been deleted. It has no finding if all are on the checked-out branch. */
  async check(): Promise<Finding[]> {
    const check = 'state-branch';
    const { what: summary, remedy } = (await this.deletion()) ?? {};
    if (summary) return [{ check, level: 'alert', summary, evidence: ['Nothing is sent meanwhile.'], remedy }];
    const hasDataBranch = this.isOnDataBranch || (await this.ofOtherJobs()).length > 0;
    const isInUse = hasDataBranch || this.state.branch.exists || (await this.state.isOn());
    return isInUse ? [{ check, level: 'ok', summary: 'No branch with records has been deleted.', evidence: [] }] : [];
  }

  private get isOnDataBranch(): boolean {
    return this.host().holdsRecords && !this.host().isCheckedOut;
  }

  /** The branch that takes the records while the state branch is off. */
  private get hostBranch(): Branch {
    return this.isOnDataBranch ? this.host().branch : this.checkout.source;
  }

  private async hostPlace(): Promise<Place> {
    const ifProtected = `Add \`state-branch: true\` to .github/holdfast.yml on ${(await this.defaultBranch.orCheckedOut()).name}, so that records go to a branch of their own.`;
    return { ...placeOn(this.hostBranch), ifProtected, mark: () => this.markHost() };
  }

  private push<T>(choosePlace: () => Promise<Place>, judge: Judge<T>): Promise<T> {
    return pushDecision(this.checkout, async (isRetry) => {
      if (isRetry || this.hostBranch.state.isUnknown) await this.refresh();
      const place = await choosePlace();
      const stored = await this.read();
      const decision = await judge(stored, place);
      const hasRecords = Object.keys(joinRecords(...(decision.records ?? []))).length > 0;
      // After the state branch is turned off, new records bring the old ones along. Receipts stay with their work.
      const old = hasRecords && (await this.state.wasTurnedOff()) ? [...stored.files] : [];
      return { ...decision, place, restored: new Map(old.filter(([path]) => !path.startsWith(RECEIPTS_FOLDER))) };
    });
  }

  private async deletion(): Promise<Problem | undefined> {
    const { hostBranch, dataBranches } = this;
    await this.state.refresh();
    for (const name of await dataBranches.marked()) {
      const exists = (name === hostBranch.name && hostBranch.exists) || (await dataBranches.fetch(name)).exists;
      if (!exists) return dataBranches.deletionOf(name);
    }
    return this.state.deletion;
  }

  /** For a command inside a job: the commit that the job started on, and the last one that a command in it pushed. */
  private lastSeenByRun(): string[] {
    const { context, source } = this.checkout;
    const start = context.session?.start;
    if (!start || context.dryRun) return [];
    const last = readJobMessages(context.runFolder).findLast(({ push }) => push?.branch === source.name && push.commit);
    return [...new Set([start, last?.push?.commit ?? start])];
  }
}

/** A push to a data branch may also bring files that the branch has taken over, and those should start workflows. */
function placeOn(branch: Branch): Place {
  return { branch, maySkipCi: !branch.state.unpushed };
}

/** Throws if an input names the state branch as a place for a job's work. */
export function assertNotReserved(name: string, input: string): void {
  if (name === STATE_BRANCH)
    throw new UsageError(`${input} is ${name}, which is kept for \`state-branch\`.`, 'Choose another name.');
}
