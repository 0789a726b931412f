import type { Signing } from '../config/inputs.js';
import { idPrefix, newId, type RunIdentity } from '../config/run-identity.js';
import type { Moved, Publisher, RefUpdate } from '../git/publisher.js';
import { gitPublisher } from '../git/publisher.js';
import { RemoteError } from '../git/remote.js';
import { HOUR } from '../system/time/duration.js';
import type { Api } from './api.js';
import { cannotSign, type Signer, signCommits } from './sign-commits.js';

const SCRATCH = 'refs/holdfast/tmp/';

/**
 * GitHub signs the commits, and git moves the branch. The API could do both, but one of its routes drops file modes and
 * the other has no lease. The objects are first pushed to a scratch ref, which no branch rule covers.
 */
export class SigningPublisher implements Publisher {
  private readonly git: Publisher;
  private readonly required = new Set<string>();
  private scratch?: RefUpdate;
  private hasSwept = false;

  constructor(
    private readonly signer: Omit<Signer, 'api'> & { api?: Api },
    private readonly identity: RunIdentity,
    private readonly mode: Signing,
  ) {
    this.git = gitPublisher(signer.remote);
  }

  startSigning(ref: string): boolean {
    const starts = this.maySign && this.mode === 'auto' && !this.required.has(ref);
    if (starts) this.required.add(ref);
    return starts;
  }

  async prepare(commit: string, base: string | undefined, ref: string): Promise<string> {
    const isRequired = this.mode === 'true' || this.required.has(ref);
    if (!this.maySign || !ref.startsWith('refs/heads/') || !(isRequired || this.required.size > 0)) return commit;
    try {
      return await this.sign(commit, base);
    } catch (error) {
      await this.removeScratch();
      if (!(error instanceof RemoteError)) throw error;
      // A person may merge a rescue branch, so it is signed if possible. But an unsigned rescue is better than none.
      if (!isRequired) return commit;
      const { kind, what } = error.rejection;
      const isAsked = kind === 'signature' && this.mode === 'auto';
      throw isAsked
        ? new RemoteError({ ...error.rejection, what: `The branch takes only signed commits. ${what}` })
        : error;
    }
  }

  /** The scratch ref is deleted only after the push, so that the push need not send the same objects again. */
  move(update: RefUpdate): Promise<Moved> {
    return this.git.move(update).finally(() => this.removeScratch());
  }

  private get maySign(): boolean {
    return this.mode !== 'false' && !this.signer.repo.signsCommits;
  }

  private async sign(commit: string, base: string | undefined): Promise<string> {
    const { api } = this.signer;
    const reason = obstacleToSigning(api);
    if (reason) throw cannotSign(reason);
    const ref = `${SCRATCH}${newId(this.identity)}-${Date.now()}`;
    const moved = await this.git.move({ ref, commit });
    if (moved.status !== 'refused') this.scratch = { ref, lease: commit };
    if (moved.status !== 'landed') throw new RemoteError(moved.rejection);
    return signCommits({ ...this.signer, api: api as Api }, commit, base);
  }

  /** A scratch ref that cannot be deleted is harmless, and a later run deletes it. */
  private async removeScratch(): Promise<void> {
    const { scratch, hasSwept } = this;
    if (!scratch) return;
    this.scratch = undefined;
    this.hasSwept = (await this.git.move(scratch)).status === 'landed';
    if (hasSwept && this.hasSwept) return;
    for (const [ref, lease] of await this.signer.remote.refs([`${SCRATCH}*`]).catch(() => [])) {
      const isOld = Number(ref.split('-').at(-1)) < Date.now() - HOUR;
      // A ref of this run may belong to a killed process. If that process is alive, GitHub still keeps its objects.
      if (isOld || ref.startsWith(SCRATCH + idPrefix(this.identity))) await this.git.move({ ref, lease });
    }
  }
}

/** The reason why GitHub will not sign, if that is known without a request. */
export function obstacleToSigning(api: Api | undefined): string | undefined {
  if (!api) return 'There is no token with which to have GitHub sign';
  return api.isPersonal ? 'GitHub does not sign for a personal token' : undefined;
}
