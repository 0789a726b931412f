import { Branch, unknownBranch } from '../git/branch.js';
import { BranchView } from '../git/branch-view.js';
import { type Commit, commitEdits, listCommits } from '../git/commits.js';
import type { Rejection } from '../git/rejection.js';
import type { Remote } from '../git/remote.js';
import type { Repository } from '../git/repository.js';
import { listFiles } from '../git/tree-objects.js';
import { matchPaths } from '../git/trees.js';
import { isStatePath } from '../records/records.js';
import { UsageError } from '../system/messages/index.js';
import type { DataBranches } from './data-branches.js';

/** A branch that holds only the files in `paths`, and records. An operator's command does not know the `paths`. */
export class DataBranch extends Branch {
  constructor(
    repo: Repository,
    remote: Remote,
    name: string,
    private readonly source: Branch,
    private readonly all: DataBranches,
    private readonly paths: string[] = [],
  ) {
    super(repo, remote, new BranchView({ repo, remote }, name, false), unknownBranch(name, source.tip));
  }

  /** Whether any of these files belongs to it. Undefined where `paths` is not known. */
  async takes(files: string[]): Promise<boolean | undefined> {
    const { repo, paths } = this;
    return paths.length > 0 ? (await matchPaths(repo, files, paths)).size > 0 : undefined;
  }

  /** The push that starts the branch also brings its first files. */
  override get maySkipCi(): boolean {
    return this.exists;
  }

  override explain(rejection: Rejection): Rejection {
    const remedy = `Leave ${this.name} out of that rule, or name another branch in \`data-branch\`.`;
    return rejection.kind === 'protected' ? { ...rejection, remedy } : rejection;
  }

  protected override async startAnew(): Promise<void> {
    const { repo, source, paths } = this;
    const deletion = await this.all.deletionOf(this.name);
    if (deletion) throw deletion;
    if (paths.length === 0)
      throw new UsageError(`There is no branch ${this.name}.`, 'Correct the name, or let its job run once.');
    const checkedOut = await listFiles(repo, source.tip);
    const chosen = await matchPaths(repo, [...checkedOut.keys()], paths);
    const files = new Map([...checkedOut].filter(([path]) => chosen.has(path) && !isStatePath(path)));
    // Dated like its files, so that a rescued result does not seem older than they are.
    const [{ author }] = (await listCommits(repo, ['-1', source.tip])) as [Commit];
    const description = { message: `Start ${this.name} from ${source.name}`, author: { date: author.date } };
    this.startAsOrphan(await commitEdits(repo, undefined, files, description));
  }
}
