import { alert } from '../../alerts/alert.js';
import { ambientToken, readContext } from '../../github/context.js';
import { examine } from '../../health/examine.js';
import { examinePresent, openPresent, type Present } from '../../health/present.js';
import { prove } from '../../health/prove.js';
import { type Finding, isFiring } from '../../messages/finding.js';
import { log } from '../../messages/log.js';
import { Misuse } from '../../messages/problem.js';
import { addSecret, maskedJson } from '../../messages/secrets.js';
import { tellRun } from '../../state/session.js';
import type { JsonOption } from '../options.js';
import { describeFindings, printData } from '../print.js';

interface Options extends JsonOption {
  at?: string;
  prove?: boolean;
  branch?: string;
}

export async function check(options: Options): Promise<void> {
  const present = await openPresent(options.branch);
  const { scene, configuration } = present;
  if ((options.prove || options.at) && isFiring(configuration)) throw new Misuse(configuration.evidence.join('\n'), '');

  if (options.prove) {
    const proofs = await prove(scene);
    const lines = proofs.map(
      ({ check: name, proved, account }) => `${proved ? 'proved  ' : 'UNPROVED'}  ${name}\n          ${account}`,
    );
    printData(options, proofs, () => lines.join('\n') || 'There is no check to prove.');
    if (proofs.length === 0 || proofs.some(({ proved }) => !proved)) process.exitCode = 1;
    return;
  }

  if (options.at) log.info('Schedules, platforms and rescues are known only for the present, and are left out.');
  const findings = options.at ? await examine(await scene.at(options.at), 'past') : await examinePresent(present);
  printData(options, findings, () => describeFindings(findings) || 'There is nothing to check.');
  if (!options.at && (await passOn(findings, present, options))) return;
  if (findings.some(isFiring)) process.exitCode = isFiring(configuration) ? 2 : 1;
}

/**
 * A run alerts on the findings and turns red, so inside one this command succeeds: were it to fail too, the watchdog
 * would be an incident of its own. As a plain step it alerts by itself, and from a terminal it only prints.
 */
async function passOn(findings: Finding[], { site, configuration }: Present, options: Options): Promise<boolean> {
  if (tellRun({ findings: JSON.parse(maskedJson(findings)) })) return true;
  const { inActions, dryRun } = readContext();
  if (!inActions || dryRun) return false;
  const address = process.env.HOLDFAST_ALERT_WEBHOOK;
  if (address) addSecret(address);
  const webhook = address && URL.canParse(address) ? address : undefined;
  if (address && !webhook) log.warn('HOLDFAST_ALERT_WEBHOOK is not a URL, so no webhook is told.');
  const news = { findings, site, isComplete: !isFiring(configuration), isBranchChosen: Boolean(options.branch) };
  await alert({ issue: true, webhook, token: ambientToken() }, news);
  return false;
}
