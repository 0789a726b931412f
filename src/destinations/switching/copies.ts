import { findMoves, HANDOVER_SUBJECT } from '../../changes/commits/moved-files.js';
import { blobSizes } from '../../git/blobs.js';
import type { Branch } from '../../git/branch.js';
import type { Commit } from '../../git/commits.js';
import { commitEdits, listCommits } from '../../git/commits.js';
import { listFiles } from '../../git/tree-objects.js';
import type { Change, Edits, Entry, Files } from '../../git/trees.js';
import { blobsOf, filesMatching, matchPaths } from '../../git/trees.js';
import type { Checkout } from '../../github/checkout.js';
import { isRecordPath, withLines } from '../../records/files.js';
import type { Handover } from '../../records/receipts.js';
import { RECEIPTS_FOLDER, Receipts } from '../../records/receipts.js';
import type { Records } from '../../records/records.js';
import { listed, log } from '../../system/messages/index.js';
import type { SharedVersion, SharedVersions } from './shared-versions.js';
import { changeSince, sharedVersions } from './shared-versions.js';

/** The checked-out branch's copies of the files that a data branch keeps. */
export class Copies {
  /** The copies that have been changed although the data branch's files have changed too. */
  edited: Change[] = [];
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
  async takeOver(paths: string[]): Promise<void> {
    const { checkout, branch } = this;
    const { repo, source, context } = checkout;
    // The files of somebody's pull request have not been reviewed.
    if (branch.exists && (this.settledAt === source.tip || context.pullRequest)) return;
    const matching = await filesMatching(repo, source.tip, paths);
    const copies = new Map([...matching].filter(([path]) => !isRecordPath(path)));
    if (!branch.exists) {
      const versions = Object.fromEntries([...copies].map(([path, { oid }]) => [path, oid]));
      const first = await this.commit(undefined, copies, { versions, isFirst: true });
      return branch.buildOn(first);
    }
    const { edits, versions } = await this.compare(copies, paths);
    const hasNews = Object.keys(versions).length > 0;
    if (!hasNews && this.edited.length === 0) this.settledAt = source.tip;
    if (!hasNews) return;
    if (edits.size > 0) log.info(`${branch.name} takes over ${listed([...edits.keys()])} from ${source.name}.`);
    const { tip, ref } = branch;
    branch.buildOn(await this.commit(tip, edits, { versions }), { base: tip, lease: tip, history: [ref] });
  }

  private async compare(copies: Files, paths: string[]): Promise<{ edits: Edits; versions: Handover['versions'] }> {
    const { checkout, branch } = this;
    const { shared: recorded, isComplete } = await sharedVersions(checkout, this.records, branch);
    const shared = new Map(recorded);
    const left = [...shared].flatMap(([path, { hasLeft }]) => (hasLeft ? path : []));
    const involved = [...copies.keys(), ...shared.keys()];
    const kept = new Map(involved.length > 0 ? await listFiles(checkout.repo, branch.tip, involved) : []);
    const edits = new Map<string, Entry | undefined>();
    const versions: Handover['versions'] = Object.create(null);
    for (const [from, to] of await this.movedCopies(copies, shared)) {
      const [version, entry] = [shared.get(from) as SharedVersion, kept.get(from)];
      if (entry && !kept.has(to)) {
        edits.set(from, undefined).set(to, entry);
        kept.set(to, entry).delete(from);
      }
      shared.set(to, version).delete(from);
      Object.assign(versions, { [from]: null, [to]: version.oid });
    }
    const unknown = isComplete ? [] : [...copies.keys()].filter((path) => !shared.has(path));
    const deleted = await this.deletedAmong(unknown.filter((path) => !kept.has(path)));
    // An earlier release wrote no receipts. What the branch has or once had is newer than the copy.
    const superseded = new Set(unknown.filter((path) => kept.has(path) || deleted.has(path)));
    this.edited = [];
    // Deleting a copy is only tidying up, unless that copy was the live file.
    for (const path of new Set([...copies.keys(), ...(await matchPaths(checkout.repo, left, paths))])) {
      const [version, copy, file] = [shared.get(path), copies.get(path), kept.get(path)];
      if (copy?.oid === version?.oid && !version?.hasLeft) continue;
      const isSettled = copy?.oid === version?.oid || copy?.oid === file?.oid || superseded.has(path);
      if (!isSettled && file?.oid !== version?.oid) this.edited.push(changeSince(path, version, copy, file));
      else {
        if (!isSettled) edits.set(path, copy);
        versions[path] = copy?.oid ?? null;
      }
    }
    return { edits, versions };
  }

  /** The new path of each copy that has been moved since it was shared. */
  private async movedCopies(copies: Files, shared: SharedVersions): Promise<Map<string, string>> {
    const { repo, source } = this.checkout;
    const arrived = new Map([...copies].filter(([path]) => !shared.get(path)?.oid));
    const absent = [...shared].filter(([path, { oid }]) => oid && !copies.has(path));
    if (arrived.size === 0 || absent.length === 0) return new Map();
    const changes = absent.map(([path, version]) => changeSince(path, version));
    const { to, gone } = await findMoves(this.checkout, source, changes);
    const moves = new Map([...to].filter(([, path]) => arrived.has(path)));
    // A rewritten history hides a move, which then shows only in a file that is exactly the same.
    const twins = new Map<string, string | undefined>();
    for (const [path, { oid }] of arrived) twins.set(oid, twins.has(oid) ? undefined : path);
    const sizes = await blobSizes(repo, blobsOf([...arrived.values()]));
    for (const path of gone.keys()) {
      const oid = shared.get(path)?.oid as string;
      const twin = twins.get(oid);
      if (twin && sizes.get(oid)) moves.set(path, twin);
    }
    return moves;
  }

  private async deletedAmong(paths: string[]): Promise<ReadonlyMap<string, unknown>> {
    return paths.length > 0 ? this.branch.removalsOf(paths) : new Map();
  }

  private async commit(parent: string | undefined, edits: Edits, handover: Handover): Promise<string> {
    const { repo, source } = this.checkout;
    const isRecorded = Object.keys(handover.versions).length > 0;
    const receipt = isRecorded ? new Receipts().issue({ rescue: 'files', paths: [], handover }) : {};
    const files = parent ? await listFiles(repo, parent, [RECEIPTS_FOLDER]) : new Map();
    // The commit gets the date of its files, so that a rescued result does not seem older than those files.
    const [{ author }] = (await listCommits(repo, ['-1', source.tip])) as [Commit];
    const message = parent ? `${HANDOVER_SUBJECT} ${source.name}` : `Start ${this.branch.name} from ${source.name}`;
    const all = new Map([...edits, ...(await withLines(repo, files, receipt))]);
    return commitEdits(repo, parent, all, { message, author: { date: author.date } });
  }
}
