import { handoverMessage } from '../../changes/commits/messages.js';
import type { Branch } from '../../git/branch.js';
import type { Commit } from '../../git/commits.js';
import { commitEdits, listCommits } from '../../git/commits.js';
import { listFiles } from '../../git/tree-objects.js';
import type { Edits } from '../../git/trees.js';
import { filesMatching, matchPaths, pathsOf } from '../../git/trees.js';
import type { Checkout } from '../../github/checkout.js';
import { isRecordPath, withLines } from '../../records/files.js';
import type { Handover } from '../../records/receipts.js';
import { RECEIPTS_FOLDER, Receipts } from '../../records/receipts.js';
import type { Records } from '../../records/records.js';
import { listed, log } from '../../system/messages/index.js';
import type { CopyEdit } from './compare-copies.js';
import { compareCopies } from './compare-copies.js';

/** The edits of one job's copies that cannot be taken over unasked. */
export interface EditedCopies {
  paths: string[];
  edits: CopyEdit[];
}

/** The checked-out branch's copies of the files that a data branch keeps. */
export class Copies {
  /** In the order in which a person is asked about them. */
  edited: EditedCopies[] = [];
  /** The checked-out commit in which nothing was found to take over or to ask about. */
  private settledAt?: string;

  constructor(
    private readonly checkout: Checkout,
    private readonly records: Records,
    private readonly branch: Branch,
  ) {}

  /**
   * Builds on the fetched branch a commit that takes over each copy which is new, or which changed while the branch's
   * file did not. For a branch that does not exist, that is its first commit.
   */
  async takeOver(pathsOfJobs: string[][]): Promise<void> {
    const { checkout, branch } = this;
    const { repo, source } = checkout;
    if (branch.exists && (this.settledAt === source.tip || (await this.areForeign()))) return;
    const paths = pathsOfJobs.flat();
    const matching = await filesMatching(repo, source.tip, paths);
    const copies = new Map([...matching].filter(([path]) => !isRecordPath(path)));
    if (!branch.exists) {
      const versions = Object.fromEntries([...copies].map(([path, { oid }]) => [path, oid]));
      return branch.buildOn(await this.commit(undefined, copies, { versions, isFirst: true }));
    }
    const { edits, edited, handover } = await compareCopies(checkout, this.records, branch, copies, paths);
    this.edited = await this.byJob(edited, pathsOfJobs);
    if (Object.keys(handover.versions).length === 0) {
      if (edited.length === 0) this.settledAt = source.tip;
      return;
    }
    if (edits.size > 0) log.info(`${branch.name} takes over ${listed([...edits.keys()])} from ${source.name}.`);
    const { tip, ref } = branch;
    branch.buildOn(await this.commit(tip, edits, handover), { base: tip, lease: tip, history: [ref] });
  }

  /** An alert names the edits of one job's files, so its line must settle no others. */
  private async byJob(all: CopyEdit[], pathsOfJobs: string[][]): Promise<EditedCopies[]> {
    const found = new Map<string, EditedCopies[]>();
    for (const paths of pathsOfJobs) {
      const covered = await matchPaths(this.checkout.repo, pathsOf(all), paths);
      found.set(
        String(paths),
        inTurns(all.filter(({ path }) => covered.has(path))).map((edits) => ({ paths, edits })),
      );
    }
    return [...found.values()].flat();
  }

  /** The copies in somebody's pull request are unreviewed, and those on a side branch of the job's base are old. */
  private async areForeign(): Promise<boolean> {
    if (this.checkout.context.pullRequest) return true;
    const base = (await this.records.defaultBranch.unlessCheckedOut())?.name;
    return (
      base !== undefined &&
      (await this.records.uses.list()).some((use) => use.branch === this.branch.name && use.base === base)
    );
  }

  private async commit(parent: string | undefined, edits: Edits, handover: Handover): Promise<string> {
    const { repo, source } = this.checkout;
    const isRecorded = Object.keys(handover.versions).length > 0;
    const receipt = isRecorded ? new Receipts().issue({ rescue: 'files', paths: [], handover }) : {};
    const files = parent ? await listFiles(repo, parent, [RECEIPTS_FOLDER]) : new Map();
    // The commit gets the date of its files, so that a rescued result does not seem older than those files.
    const [{ author }] = (await listCommits(repo, ['-1', source.tip])) as [Commit];
    const message = parent ? handoverMessage(source.name) : `Start ${this.branch.name} from ${source.name}`;
    const all = new Map([...edits, ...(await withLines(repo, files, receipt))]);
    return commitEdits(repo, parent, all, { message, author: { date: author.date } });
  }
}

/** One change set has one change for each file, so a copy's second edit waits until its first has been settled. */
function inTurns(edits: CopyEdit[]): CopyEdit[][] {
  const turns: CopyEdit[][] = [];
  const earlier = new Map<string, number>();
  for (const edit of edits) {
    const turn = earlier.get(edit.path) ?? 0;
    earlier.set(edit.path, turn + 1);
    turns[turn] ??= [];
    turns[turn].push(edit);
  }
  return turns;
}
