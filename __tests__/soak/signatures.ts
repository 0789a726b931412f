import type { World } from '../rig/world.js';
import { HEAD } from './proposals.js';
import type { Run } from './run.js';

export type Requirement = 'none' | 'on main' | 'classically on main' | 'on every branch';

/** The commits that arrived under one requirement: those in `to`, and not in `from`. */
export interface Span {
  from: string[];
  to: string[];
}

/** Which branches take only signed commits, as that changes. */
export class Signatures {
  readonly spans: Span[] = [];
  #requirement: Requirement = 'none';
  #from?: string[];
  /** Runs that began under an earlier requirement. One may have a push on its way, or have read the base's rules. */
  #unaware = new Set<Run>();

  constructor(private readonly world: World) {}

  require(requirement: Requirement, going: Run[] = []): void {
    // Unsigned commits on a head would keep its pull request from being merged.
    const covered = [this.#requirement === 'on every branch' ? 'refs/heads' : 'refs/heads/main', 'refs/pull'];
    if (this.#from) this.spans.push({ from: this.#from, to: this.#tips(covered) });
    this.#from = undefined;
    this.#requirement = requirement;
    this.#unaware = new Set(going);
    this.applyTo([]);
    this.#beginSpan();
  }

  /** The head is left out: it could take no merge of a main that has unsigned commits, from people or from before. */
  applyTo(refs: string[]): void {
    const { rules } = this.world.git;
    const isEverywhere = this.#requirement === 'on every branch';
    const isOnMain = isEverywhere || this.#requirement === 'on main';
    rules.signatures = (isEverywhere && !refs.includes(`refs/heads/${HEAD}`)) || (isOnMain && ['main']);
    rules.classicSignatures = this.#requirement === 'classically on main' ? ['main'] : [];
  }

  /** Acts as an administrator, to whom the rule does not apply. */
  bypass<T>(act: () => T): T {
    const requirement = this.#requirement;
    this.require('none');
    const result = act();
    this.require(requirement);
    return result;
  }

  noteEndOf(run: Run): void {
    if (this.#unaware.delete(run)) this.#beginSpan();
  }

  #beginSpan(): void {
    if (this.#requirement !== 'none' && this.#unaware.size === 0) this.#from = this.#tips(['refs']);
  }

  #tips(prefixes: string[]): string[] {
    return this.world.remote.git('for-each-ref', '--format=%(objectname)', ...prefixes).split('\n');
  }
}
