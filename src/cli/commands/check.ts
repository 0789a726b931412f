import { alert } from '../../alerts/alert.js';
import type { Context } from '../../config/context.js';
import { tellRun } from '../../config/session.js';
import { type CurrentState, checkCurrentState, readCurrentState } from '../../health/current-state.js';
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

  if (options.at) log.info('Schedules, platforms and rescues are known only for the present, and are left out.');
  const findings = options.at ? await runChecks(await checks.at(options.at), 'past') : await checkCurrentState(current);
  printData(options, findings, () => describeFindings(findings) || 'There is nothing to check.');
  if (!options.at && (await passOn(context, findings, current, options))) return;
  if (findings.some(isFiring)) process.exitCode = isFiring(configuration) ? 2 : 1;
}

/**
 * A run alerts on the findings and turns red, so inside one this command succeeds: were it to fail too, the watchdog
 * would be an incident of its own. As a plain step it alerts by itself, and from a terminal it only prints.
 */
async function passOn(context: Context, findings: Finding[], current: CurrentState, options: Options) {
  const { target, configuration } = current;
  if (tellRun(context, { findings: JSON.parse(maskedJson(findings)) })) return true;
  if (!context.inActions || context.dryRun) return false;
  const news = { findings, target, isComplete: !isFiring(configuration), isBranchChosen: Boolean(options.branch) };
  await alert(context, channelsOfStep(context), news);
  return false;
}
