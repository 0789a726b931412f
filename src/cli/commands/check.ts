import { alert } from '../../alerts/alert.js';
import type { Context } from '../../config/context.js';
import { tellRun } from '../../config/session.js';
import { type CurrentState, checkCurrentState, readCurrentState } from '../../health/current-state.js';
import { lookOf } from '../../health/look.js';
import { prove } from '../../health/prove.js';
import { runChecks } from '../../health/run-checks.js';
import { type Finding, isFiring, log, maskedJson, UsageError } from '../../system/messages/index.js';
import { channelsOfStep } from '../channels.js';
import type { JsonOption } from '../options.js';
import { describeFindings, printData } from '../print.js';

interface Options extends JsonOption {
  at?: string;
  prove?: boolean;
  branch?: string;
}

export async function check(context: Context, options: Options): Promise<void> {
  const current = await readCurrentState(context);
  const { checks, configuration } = current;
  if ((options.prove || options.at) && isFiring(configuration))
    throw new UsageError(configuration.evidence.join('\n'), '');

  if (options.prove) {
    const proofs = await prove(checks);
    const lines = proofs.map(
      ({ check: name, proved, account }) => `${proved ? 'proved  ' : 'UNPROVED'}  ${name}\n          ${account}`,
    );
    printData(options, proofs, () => lines.join('\n') || 'There is no check to prove.');
    if (proofs.length === 0 || proofs.some(({ proved }) => !proved)) process.exitCode = 1;
    return;
  }

  if (options.at) log.info('Schedules, platforms and rescues cannot be checked for a past commit, and are left out.');
  const findings = options.at ? await runChecks(await checks.at(options.at), 'past') : await checkCurrentState(current);
  printData(options, findings, () => describeFindings(findings) || 'There is nothing to check.');
  if (!options.at && (await handToRunOrAlert(context, findings, current))) return;
  if (findings.some(isFiring)) process.exitCode = isFiring(configuration) ? 2 : 1;
}

/**
 * Hands the findings to the run and returns true, if there is a run. The run then alerts and fails, and this command
 * must succeed, or the watchdog job would get an incident too. A plain step alerts here, and a terminal does not.
 */
async function handToRunOrAlert(context: Context, findings: Finding[], current: CurrentState): Promise<boolean> {
  if (!context.runFolder && (!context.inActions || context.dryRun)) return false;
  const { target, configuration, viewer, unreachable } = current;
  const look = await lookOf(viewer, findings, { isComplete: !isFiring(configuration) && !unreachable });
  // The run may write a different branch from the checked one, so it is given the checked branch's receipts.
  const receipts = await target?.records.receipts().catch(() => undefined);
  const masked = JSON.parse(maskedJson(findings)) as Finding[];
  const told = look.findings.map(({ about }, index) => ({ ...(masked[index] as Finding), about }));
  if (tellRun(context, { findings: masked, look: { ...look, findings: told, settled: receipts?.settled } }))
    return true;
  await alert(context, channelsOfStep(context), { target, looks: [look], mayHaveEnded: true });
  return false;
}
