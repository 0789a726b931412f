import type { PushFault, World } from '../rig/world.js';
import type { Run } from './run.js';
import type { Tally } from './tally.js';

/** Makes the git server treat each run as its plan says: the repository's rules change from one request to the next. */
export function injectFaults({ git }: World, runs: Map<number, Run>, tally: Tally): void {
  const counted = <Fault extends string>(target: string, fault: Fault): Fault => {
    tally.add('faults', `${target} ${fault}`);
    return fault;
  };

  git.onRequest = ({ runner = 0, service }) => {
    const run = runs.get(runner);
    git.rules.readOnly = service === 'receive-pack' && run?.plan.weather === 'read-only';
    if (git.rules.readOnly) counted('push', 'read-only');
    run?.pass('at a git request');
    if (run?.isCutOff) return counted('request', 'error-500');
    if (run?.plan.weather !== 'flaky' || !run.dice.percent(8)) return undefined;
    return counted('request', run.dice.weighted({ 'error-500': 4, hang: 1 }));
  };

  git.onPush = ({ refs }, { runner = 0 }) => {
    const run = runs.get(runner);
    git.rules.protect = run?.plan.weather === 'protected' && refs.includes('refs/heads/main') ? ['main'] : [];
    if (!run) return undefined;
    if (run.hasSent && run.pass('before an outcome')) return 'hang';
    if (git.rules.protect.length > 0) counted('push', 'protected');
    if (run.plan.weather === 'one-way' && run.dice.percent(60)) {
      run.isCutOff = true;
      return counted('push', 'drop-reply');
    }
    if (run.plan.weather !== 'flaky' || !run.dice.percent(50)) return undefined;
    return counted('push', run.dice.weighted<PushFault>({ 'drop-reply': 3, 'error-500': 2, hang: 1, 'hang-after': 1 }));
  };
}
