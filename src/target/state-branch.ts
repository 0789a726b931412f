import { CONFIG_PATHS } from '../config/config.js';
import { STATE_BRANCH } from '../config/values.js';
import { readBlob } from '../git/blobs.js';
import { commitEdits } from '../git/commits.js';
import { mirroredRefs, type Remote } from '../git/remote.js';
import type { Repository } from '../git/repository.js';
import { listFiles } from '../git/trees.js';
import { log, Problem } from '../messages/index.js';
import { RemoteNote } from '../publish/note.js';
import { decodeText } from '../tables/text.js';
import { Branch, unknownBranch } from './branch.js';
import type { RemoteView } from './remote-view.js';

/** `holdfast/state`. It arrives with each fetch of the checked-out branch, and makes no request of its own. */
export class StateBranch extends Branch {
  /** Outlives the branch, and so tells one that was deleted from one that has yet to be made. */
  private readonly marker: RemoteNote;
  private isMarked = false;
  private arrivalsRead?: number;
  private setting?: { commit: string; oid?: string; isOn?: boolean };

  constructor(
    repo: Repository,
    remote: Remote,
    private readonly arrivesWith: RemoteView,
    standIn: string,
  ) {
    super(repo, remote, arrivesWith, unknownBranch(STATE_BRANCH, standIn));
    this.marker = new RemoteNote(repo, remote, 'state');
  }

  /** What has been sent is not known while this is present. */
  get deletion(): Problem | undefined {
    if (this.exists || !this.isMarked) return undefined;
    return new Problem(
      `The branch ${this.name} has been deleted, and with it the record of what was sent.`,
      `Restore it from the repository's Activity page. To start without that record, run \`git push origin :${this.marker.ref}\`.`,
    );
  }

  override async refresh(): Promise<void> {
    const { arrivals } = this.arrivesWith;
    if (arrivals === this.arrivalsRead) return;
    const refs = await mirroredRefs(this.repo, [this.ref, this.marker.ref]);
    const tip = refs.find(({ ref }) => ref === this.ref)?.sha;
    this.isMarked = refs.some(({ ref }) => ref === this.marker.ref) || (this.exists && !tip);
    this.arrivalsRead = arrivals;
    if (tip) this.moveTo(tip);
    else this.seen = unknownBranch(this.name, this.tip);
  }

  /** Whether holdfast.yml, as a commit has it, turns the branch on. If that cannot be told, it is on if it exists. */
  async isOnAt(commit: string): Promise<boolean> {
    if (this.setting?.commit !== commit) {
      const files = await listFiles(this.repo, commit, CONFIG_PATHS);
      const oid = CONFIG_PATHS.map((path) => files.get(path)).find(Boolean)?.oid;
      const isOn = !oid ? false : oid === this.setting?.oid ? this.setting.isOn : await this.readSetting(oid);
      this.setting = { commit, oid, isOn };
    }
    return this.setting.isOn ?? this.exists;
  }

  /** Gives it a tip to build on. */
  async open(): Promise<this> {
    if (this.arrivesWith.arrivals === 0) await this.arrivesWith.tip({ afresh: true });
    await this.refresh();
    if (this.deletion) throw this.deletion;
    const message = `Start ${this.name}\n\nHoldfast records here what has been sent. Do not delete or rewrite this branch.`;
    if (this.seen.isUnknown) this.startAsOrphan(await commitEdits(this.repo, undefined, new Map(), { message }));
    return this;
  }

  /** Only once the branch exists: a marker without it stops every side effect. */
  async mark(): Promise<void> {
    if (this.isMarked || !this.exists) return;
    this.isMarked = await this.marker.update({}, () => '{"v":1}');
    if (!this.isMarked)
      log.warn(`${this.marker.ref} could not be pushed, so it would go unnoticed if ${this.name} were deleted.`);
  }

  private async readSetting(oid: string): Promise<boolean | undefined> {
    const bytes = await readBlob(this.repo, oid);
    try {
      const text = decodeText(bytes, 'holdfast.yml');
      return text.includes('state-branch') && (await import('../config/parse.js')).parseStateBranch(text);
    } catch {
      return undefined;
    }
  }
}
