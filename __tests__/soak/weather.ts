import { pushFault, requestFault } from './git-faults.js';
import type { Project } from './project.js';
import { HEAD, PROPOSER } from './proposals.js';
import type { Run } from './run.js';

/** Makes the git server treat each run as its plan says: the repository's rules change from one request to the next. */
export function injectFaults({ world, reviewer, signatures, tally }: Project, runs: Map<number, Run>): void {
  const { git, api } = world;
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
    review(run, 2, 'during a run');
    return run && requestFault(run, service, tally);
  };

  git.onPush = ({ refs }, { runner = 0 }) => {
    const run = runs.get(runner);
    const written = ['main', HEAD].filter((branch) => refs.includes(`refs/heads/${branch}`));
    git.rules.protect = run?.plan.weather === 'protected' ? written : [];
    signatures.applyTo(refs);
    if (written.includes(HEAD)) review(run, 20, 'during a push');
    return run && pushFault(run, git.rules.protect.length > 0, tally);
  };
}
