import type { ListedRescue } from '../../src/destinations/recovery/resolve.js';
import type { QueueStatus } from '../../src/effects/queue/status.js';
import type { Inputs } from '../rig/runner/manifest.js';
import { unendedViolations, waitingViolations } from './alert-rules.js';
import { artifactContents } from './artifact-contents.js';
import { repeatViolations, tipViolations, trulyConflicts, unsavedViolations, valuesOn } from './file-rules.js';
import { readHistory } from './history.js';
import { blendedSnapshots, doubledOrRevived, forbiddenCommits } from './history-rules.js';
import { Laptop } from './laptop.js';
import { JOBS, type Project } from './project.js';
import { proposedRowViolations, spentHeadViolations } from './proposal-rules.js';
import { PROPOSER, PROPOSING } from './proposals.js';
import { LOAD_QUEUE_COMMANDS, SERIES } from './queues.js';
import { claimViolations, recordBranches } from './record-rules.js';
import { restViolations } from './rest-rules.js';
import type { Run } from './run.js';
import { secretViolations } from './secret-rules.js';
import { CEILINGS, ceilingViolations, countBy, orderViolations, statusViolations } from './send-rules.js';
import { scratchRefs, unsignedViolations } from './signing-rules.js';

const MOST_QUIET_RUNS = 20;
/** Longer than the window of the `failures` check. */
const DAYS_TO_FORGET = 8;

/**
 * Lets runs without faults go on until nothing changes, has a person settle what waits for one, and judges each stage.
 * Returns each broken promise, as a sentence.
 */
export async function judge(project: Project): Promise<string[]> {
  const verdict = new Verdict(project);
  await verdict.reach().catch((error) => verdict.add([String(error.stack)]));
  return [...new Set([...project.violations, ...verdict.violations])];
}

class Verdict {
  readonly violations: string[] = [];
  readonly #laptop: Laptop;
  readonly #conflicts = new Map<Run, ListedRescue>();
  /** What was set aside from a workspace that may have held conflict markers. */
  readonly #strays: ListedRescue[] = [];

  constructor(private readonly project: Project) {
    this.#laptop = new Laptop(project);
  }

  add(...lists: string[][]): void {
    this.violations.push(...lists.flat());
  }

  async reach(): Promise<void> {
    const { project } = this;
    const { world, runs, channels } = project;
    await this.#mergeProposals();
    await this.#runUntilQuiet();
    await this.#sortLeftovers();
    const statuses = await this.#judgeSends();
    this.#countSends(statuses);
    const inDoubt = statuses.filter(({ counts }) => counts['in-doubt'] > 0).map(({ queue }) => queue);
    this.add(waitingViolations(channels, [...this.#conflicts.values()], inDoubt));

    const conflicted = new Set(this.#conflicts.keys());
    const artifacts = artifactContents(world);
    const history = readHistory(world.remote);
    this.add(
      tipViolations(project, conflicted),
      unsavedViolations(runs, conflicted, history, artifacts),
      repeatViolations(project, conflicted),
      proposedRowViolations(project, history),
      claimViolations(project),
      restViolations(project),
      blendedSnapshots(history, world.remote, runs),
    );

    // Their added rows landed long ago, and many have been consumed since.
    await this.#apply([...this.#conflicts.values()], 'branch');
    if (conflicted.size > 0) this.add(tipViolations(project, conflicted));
    this.add(doubledOrRevived(readHistory(world.remote)));

    await this.#endIncidents();
    this.add(world.remote.rescues().map((branch) => `${branch} is left with every conflict settled`));

    // This may well bring back old rows, so it comes last.
    await this.#apply(this.#strays, 'rescue', /holds conflict markers/);
    await this.#sweepScratchRefs();
    project.signatures.require('none');
    const commits = recordBranches(world.remote).flatMap((branch) => readHistory(world.remote, branch));
    this.add(forbiddenCommits(commits), unsignedViolations(project), secretViolations(project, artifacts));
  }

  /** One run brings the job's rescues to its head, and leaves a pull request that can be merged. */
  async #mergeProposals(): Promise<void> {
    const { world, runs, reviewer, signatures } = this.project;
    if (!runs.some(({ job }) => job === PROPOSER)) return;
    await this.#runCalmly(PROPOSER, ':', PROPOSING);
    if (world.pulls.open().length > 0) {
      // The head may have commits from before signatures were required. Those since are judged apart.
      if (!signatures.bypass(() => reviewer.merge('squash', false)))
        this.add(['the pull request conflicts with main after a run without faults']);
      await this.#runCalmly(PROPOSER, ':', PROPOSING);
    }
    this.add(spentHeadViolations(world));
  }

  /** Any run that signs removes those that are an hour old. This one has a branch of its own, which takes its push. */
  async #sweepScratchRefs(): Promise<void> {
    const { world, clock, tally } = this.project;
    const left = scratchRefs(world.remote).length;
    if (left === 0) return;
    tally.add('signing', 'scratch refs left for the last run', left);
    clock.skipDay();
    await this.#runCalmly('sign', 'date > date.txt', { sign: 'true', 'data-branch': 'dates', paths: 'date.txt' });
    this.add(scratchRefs(world.remote).map((ref) => `${ref} is left after a later run has signed`));
  }

  async #runUntilQuiet(): Promise<void> {
    const { world, clock, queues } = this.project;
    const body = Object.keys(queues).map((queue) => `drain ${queue}`);
    const tips = () =>
      recordBranches(world.remote)
        .map((branch) => world.remote.tip(branch))
        .join();
    for (let count = 0; count < MOST_QUIET_RUNS; count++) {
      clock.skipDay();
      const before = tips();
      // A run that fails adds to the ledger, so there would be no quiet to wait for.
      if (!(await this.#runCalmly(JOBS[0], [LOAD_QUEUE_COMMANDS, ...body].join('\n')))) return;
      // One run brings every rescue home. It is queues that take days.
      if (body.length === 0 || tips() === before) return;
    }
    this.add([`it is not quiet after ${MOST_QUIET_RUNS} runs`]);
  }

  async #runCalmly(job: string, body: string, inputs?: Inputs): Promise<boolean> {
    const { code } = await this.project.runCalmly(job, body, inputs);
    this.project.tally.add('runs', 'after the faults');
    if (code !== 0) this.add(['a run failed after the faults had stopped']);
    return code === 0;
  }

  async #sortLeftovers(): Promise<void> {
    const { world, runs, tally } = this.project;
    const leftovers = await this.#laptop.ask<ListedRescue[]>('holdfast recover');
    const onBranch = valuesOn(world.remote);
    for (const leftover of leftovers) {
      const run = runs.find(({ id }) => leftover.id.startsWith(`${id}-`));
      const isSetAside = /-aside(-\d+)?$/.test(leftover.id);
      tally.add('left over', isSetAside ? 'set aside' : 'true conflicts');
      const changes = run?.witness.changes ?? [];
      const hasDraft = changes.some(({ file }) => file.startsWith('drafts/'));
      const isStray = run?.witness.isAstray || changes.some(({ isStranded }) => isStranded);
      if (run && !isSetAside && trulyConflicts(run, onBranch)) this.#conflicts.set(run, leftover);
      else if (isSetAside && isStray) this.#strays.push(leftover);
      else if (!run || !isSetAside || (run.succeeded && !hasDraft)) {
        this.add([`rescue ${leftover.id} is left for no good reason`]);
      }
    }
  }

  async #apply(rescues: ListedRescue[], side: 'branch' | 'rescue', excuse?: RegExp): Promise<void> {
    for (const { id } of rescues) await this.#laptop.run(`holdfast recover --apply ${id} --prefer ${side}`, excuse);
  }

  async #judgeSends(): Promise<QueueStatus[]> {
    const { platform, runs, queues } = this.project;
    this.add(ceilingViolations(platform), orderViolations(platform, queues[SERIES]));
    const statuses: QueueStatus[] = [];
    for (const queue of Object.keys(queues)) statuses.push(await this.#laptop.ask(`holdfast queue status ${queue}`));
    for (const status of statuses) this.add(statusViolations(status, statuses, platform, runs));
    return statuses;
  }

  #countSends(statuses: QueueStatus[]): void {
    const { platform, tally } = this.project;
    for (const { name, most, groupOf } of CEILINGS) {
      tally.add('limits met', name, countBy(platform.queuePosts, groupOf).filter(([, count]) => count === most).length);
    }
    for (const { status } of statuses.flatMap(({ rows }) => rows)) tally.add('queue rows', status);
  }

  /** Removes every cause that is left, by the commands that the issues print, and gives each job a good run. */
  async #endIncidents(): Promise<void> {
    const { world, runs, channels, platform, clock } = this.project;
    const unended = () => unendedViolations(channels, world.remote, runs);
    for (let day = 0; day < DAYS_TO_FORGET; day++) clock.skipDay();
    // An incident that came back is seen to have gone, and ends a day later.
    for (const _round of ['calm', 'steady']) {
      for (const job of JOBS) {
        if (unended().length === 0) return;
        const advice = channels.open.flatMap(({ commands }) => commands).join('\n');
        const rows = advice.matchAll(/^holdfast queue resolve (\S+) (\S+) --as(?= rejected)/gm);
        for (const [command, queue = '', key = ''] of rows)
          await this.#laptop.run(`${command} ${platform.has(queue, key) ? 'sent' : 'rejected'}`);
        await this.#runCalmly(job, ':');
      }
      clock.skipDay();
    }
    this.add(unended());
  }
}
