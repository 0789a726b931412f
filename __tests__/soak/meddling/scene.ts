import type { Env } from '../../rig/environment.js';
import type { Changes } from '../../rig/git/remote.js';
import type { World } from '../../rig/world.js';
import { installCommand } from '../build.js';
import { type Alert, alertOf } from '../channels.js';
import { Clock } from '../clock.js';
import { pushFault, requestFault } from '../git-faults.js';
import type { Run } from '../run.js';
import type { Tally } from '../tally.js';
import { Model, type Rule, Violation } from './model.js';
import {
  catchUpOf,
  cronOf,
  filesOf,
  type JobSetup,
  newJob,
  rowLine,
  rowsFile,
  type Setup,
  snapshotFile,
  snapshotOf,
} from './setup.js';
import type { Destination, Folder } from './steps.js';
import { Survey } from './survey.js';

/** Outside every job's `paths`, and there to be purged. */
export const PRIVATE_FILE = 'private.txt';

const FIRST_POSTS = ['post-a', 'post-b', 'post-c'];
const ANSWERS = { accepted: 16, 'accepted with no reply': 2, 'dropped unread': 1, busy: 1 };

/** What a re-run repeats. */
export interface PastRun {
  id: number;
  attempt: number;
  sha: string;
  job: JobSetup;
  /** If the job is isolated: the latest attempt at its first job. */
  first?: Run;
}

/** One round's repository, with its owner's setup, its platform and all that has happened in it. */
export class Scene {
  readonly setup: Setup = {
    jobs: [],
    queue: 'posts',
    queueFile: 'news/posts.jsonl',
    hasStateBranch: false,
    skippedChecks: [],
  };
  readonly model = new Model();
  readonly clock = new Clock();
  readonly pastRuns: PastRun[] = [];
  /** The history in plain words. */
  readonly story: string[] = [];
  readonly logs = new Map<string, string>();
  /** How the ids begin of the results that hold half a snapshot. */
  readonly halfWritten: string[] = [];
  /** What the owner has already pasted a line about. */
  readonly answered = new Set<string>();
  /** Pull requests' heads that were built on a history that main no longer has. */
  readonly outdatedHeads = new Set<string>();
  isProtected = false;
  going?: Run;
  #lastRunId = 5000;
  #platformUrl = '';
  #setupFiles: Record<string, string> = {};
  readonly #schedules: Record<string, string> = {};

  constructor(
    readonly world: World,
    readonly tally: Tally,
    private readonly ignored: string[],
  ) {}

  async open(): Promise<void> {
    const { world, tally, model } = this;
    installCommand(world);
    this.#platformUrl = (await world.serve(({ headers }) => this.#post(String(headers.key)))).url;
    world.git.onRequest = ({ service }) => this.going && requestFault(this.going, service, tally);
    world.git.onPush = ({ refs }) => {
      const isRefused = world.git.rules.protect.length > 0 && refs.includes('refs/heads/main');
      return this.going && pushFault(this.going, isRefused, tally);
    };
    const posts = FIRST_POSTS.map((id) => `${rowLine(id)}\n`).join('');
    this.commit({ [PRIVATE_FILE]: 'Not for publication\n', [this.setup.queueFile]: posts });
    model.owed.push(...FIRST_POSTS.map((id) => ({ id, folder: 'news' as const, isQueued: true })));
    this.addJob('news', 'main');
  }

  addJob(folder: Folder, destination: Destination): void {
    const id = `first-${folder}`;
    this.setup.jobs.push(newJob(folder, destination));
    this.saveSetup({ [rowsFile(folder)]: `${rowLine(id)}\n`, [snapshotFile(folder)]: `${snapshotOf('up')}\n` });
    this.model.owed.push({ id, folder, isQueued: false });
    this.model.served[folder].add(snapshotOf('up'));
  }

  job(folder: Folder): JobSetup | undefined {
    return this.setup.jobs.find((job) => job.folder === folder);
  }

  /** True if no job has this name any more. */
  isRetired(name: string): boolean {
    return !this.setup.jobs.some((job) => job.name === name);
  }

  /** Commits the setup to main, with any other changes. */
  saveSetup(changes: Changes = {}): void {
    for (const job of this.setup.jobs) {
      // A job that gets another schedule owes no past.
      const schedule = `${catchUpOf(job)} ${cronOf(job)}`;
      if (this.#schedules[job.folder] !== schedule) this.model.times[job.folder].owedSince = undefined;
      this.#schedules[job.folder] = schedule;
    }
    const removed = Object.fromEntries(Object.keys(this.#setupFiles).map((path) => [path, null]));
    this.#setupFiles = filesOf(this.setup);
    this.commit({ ...removed, ...this.#setupFiles, ...changes });
  }

  /** As the owner, who may bypass every rule. */
  commit(changes: Changes, branch = 'main'): void {
    this.world.remote.commit(changes, { branch, message: 'Edit by hand', date: this.clock.now });
    if (!branch.startsWith('trial')) this.unsettle();
  }

  unsettle(): void {
    for (const { folder } of this.setup.jobs) this.model.unaware.add(folder);
  }

  nextRunId(): number {
    return ++this.#lastRunId;
  }

  /** What every runner has, whatever it runs. */
  get env(): Env {
    return { ...this.clock.env, PLATFORM: this.#platformUrl };
  }

  setRules({ isProtected = this.isProtected, readOnly = false } = {}): void {
    Object.assign(this.world.git.rules, { protect: isProtected ? ['main'] : [], readOnly });
  }

  /** The open issues that still ask for attention. */
  get alerts(): Alert[] {
    return this.world.api.issues.map(alertOf).filter(({ isOpen, isCalm }) => isOpen && !isCalm);
  }

  survey(): Survey {
    return new Survey(this.world, this.setup);
  }

  tell(sentence: string): void {
    this.story.push(sentence);
  }

  /** Ends the round, unless that rule is being ignored. */
  fail(rule: Rule, what: string): void {
    if (!this.ignored.includes(rule)) throw new Violation(rule, what);
  }

  #post(key: string) {
    const run = this.going;
    if (run?.pass('after a claim')) return 'hang';
    const answer = run?.plan.isPlatformFickle ? run.dice.weighted(ANSWERS) : 'accepted';
    this.tally.add('sends', answer);
    if (answer.startsWith('accepted')) this.model.sent.push(key);
    if (run) run.hasSent = true;
    if (run?.pass('during a send')) return 'hang';
    return answer === 'accepted' ? {} : answer === 'busy' ? { status: 503 } : 'drop';
  }
}
