import type { PushFault } from '../rig/world.js';
import type { Project } from './project.js';
import { HEAD, PROPOSER } from './proposals.js';
import type { Run } from './run.js';

/** Makes the git server treat each run as its plan says: the repository's rules change from one request to the next. */
export function injectFaults({ world, reviewer, signatures, tally }: Project, runs: Map<number, Run>): void {
  const { git, api } = world;
  const counted = <Fault extends string>(run: Run, target: string, fault: Fault): Fault => {
    run.hasMetFault = true;
    tally.add('faults', `${target} ${fault}`);
    return fault;
  };

  const review = (run: Run | undefined, chance: number, when: string) => {
    if (run?.plan.isReviewed && run.dice.percent(chance)) reviewer.act(run.dice, when);
  };

  api.onCall = ({ path }) => {
    // A call does not say whose it is, and a run that may not push never gets as far as to have a commit signed.
    git.rules.readOnly = false;
    if (path.endsWith('/git/commits')) tally.add('signing', 'commits asked for');
    const proposing = [...runs.values()].find(({ job }) => job === PROPOSER);
    if (path.includes('/pulls')) review(proposing, 8, 'during a run');
    return undefined;
  };

  git.onRequest = ({ runner = 0, service }) => {
    const run = runs.get(runner);
    git.rules.readOnly = service === 'receive-pack' && run?.plan.weather === 'read-only';
    if (run && git.rules.readOnly) counted(run, 'push', 'read-only');
    review(run, 2, 'during a run');
    run?.pass('at a git request');
    if (run?.isCutOff) return counted(run, 'request', 'error-500');
    if (run?.plan.weather !== 'flaky' || !run.dice.percent(8)) return undefined;
    return counted(run, 'request', run.dice.weighted({ 'error-500': 4, hang: 1 }));
  };

  git.onPush = ({ refs }, { runner = 0 }) => {
    const run = runs.get(runner);
    const written = ['main', HEAD].filter((branch) => refs.includes(`refs/heads/${branch}`));
    git.rules.protect = run?.plan.weather === 'protected' ? written : [];
    signatures.applyTo(refs);
    if (written.includes(HEAD)) review(run, 20, 'during a push');
    if (!run) return undefined;
    if (run.hasSent && run.pass('before an outcome')) return 'hang';
    if (git.rules.protect.length > 0) counted(run, 'push', 'protected');
    if (run.plan.weather === 'one-way' && run.dice.percent(60)) {
      run.isCutOff = true;
      return counted(run, 'push', 'drop-reply');
    }
    if (run.plan.weather !== 'flaky' || !run.dice.percent(50)) return undefined;
    return counted(
      run,
      'push',
      run.dice.weighted<PushFault>({ 'drop-reply': 3, 'error-500': 2, hang: 1, 'hang-after': 1 }),
    );
  };
}
