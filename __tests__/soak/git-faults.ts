import type { GitRequest, PushFault, RequestFault } from '../rig/git/server.js';
import type { Run } from './run.js';
import type { Tally } from './tally.js';

/** What a run's weather and its ending make of one request to the git server. */
export function requestFault(run: Run, service: GitRequest['service'], tally: Tally): RequestFault | undefined {
  if (service === 'receive-pack' && run.plan.weather === 'read-only') counted(run, 'push', 'read-only', tally);
  run.pass('at a git request');
  if (run.isCutOff) return counted(run, 'request', 'error-500', tally);
  if (run.plan.weather !== 'flaky' || !run.dice.percent(8)) return undefined;
  return counted(run, 'request', run.dice.weighted({ 'error-500': 4, hang: 1 }), tally);
}

/** `isProtected` says that the server's rules are about to refuse this push. */
export function pushFault(run: Run, isProtected: boolean, tally: Tally): PushFault | undefined {
  if (run.hasSent && run.pass('before an outcome')) return 'hang';
  if (isProtected) counted(run, 'push', 'protected', tally);
  if (run.plan.weather === 'one-way' && run.dice.percent(60)) {
    run.isCutOff = true;
    return counted(run, 'push', 'drop-reply', tally);
  }
  if (run.plan.weather !== 'flaky' || !run.dice.percent(50)) return undefined;
  const fault = run.dice.weighted<PushFault>({ 'drop-reply': 3, 'error-500': 2, hang: 1, 'hang-after': 1 });
  return counted(run, 'push', fault, tally);
}

function counted<Fault extends string>(run: Run, target: string, fault: Fault, tally: Tally): Fault {
  run.hasMetFault = true;
  tally.add('faults', `${target} ${fault}`);
  return fault;
}
