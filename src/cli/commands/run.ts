import { resolve } from 'node:path';
import { loadConfig } from '../../config/config.js';
import { type InputName, parseInputs, secretsAmong } from '../../config/inputs.js';
import { refuseOutsideCi } from '../../effects/guard.js';
import { findRoot } from '../../git/repository.js';
import { ambientToken, readContext } from '../../github/context.js';
import { Misuse } from '../../messages/problem.js';
import { addSecret } from '../../messages/secrets.js';
import { survivePoliteSignals } from '../../process/interruption.js';
import { withScratchFolder } from '../../process/scratch.js';
import { commandFromWords } from '../../process/shell.js';
import { runLocally } from '../../run/local.js';
import type { JsonOption } from '../options.js';
import { printData } from '../print.js';

/** The action's inputs, as flags. */
interface Options extends JsonOption, Record<string, string | string[] | boolean | undefined> {
  secret?: string[];
}

export async function run(words: string[], options: Options): Promise<void> {
  const fromEnvironment: Partial<Record<InputName, string>> = {
    token: ambientToken(),
    'alert-webhook': process.env.HOLDFAST_ALERT_WEBHOOK,
    'heartbeat-url': process.env.HOLDFAST_HEARTBEAT_URL,
    'dry-run': String(readContext().dryRun),
  };
  const { inputs, mistakes } = parseInputs((input) => {
    const flag = options[input.replace(/-(.)/g, (_dash, letter: string) => letter.toUpperCase())];
    return flag === undefined ? fromEnvironment[input] : [flag].flat().join('\n');
  });
  const [mistake] = mistakes;
  if (mistake) throw new Misuse(mistake.what.replace(/^Input `(.*?)`/, '--$1'), mistake.remedy);
  for (const secret of [...secretsAmong(inputs), ...(options.secret ?? []).map(valueOfVariable)]) addSecret(secret);

  if (!inputs['dry-run'] && !readContext().inActions) {
    refuseOutsideCi(
      await loadConfig(findRoot(inputs['repository-path']), findRoot('.')),
      inputs.job ?? (words[0] as string),
    );
  }

  survivePoliteSignals();
  const { result, ok } = await withScratchFolder(async (folder) => {
    const body = { argv: commandFromWords(words), stdout: options.json ? 2 : 1 } as const;
    const paths = { 'repository-path': resolve(inputs['repository-path']) };
    return runLocally({
      inputs: { ...inputs, ...paths },
      mistakes,
      body,
      folder,
      local: { secretNames: options.secret ?? [] },
    });
  });
  if (options.json) printData(options, result, () => '');
  if (!ok) process.exitCode = result.stage === 'setup' && result.exitCode === 2 ? 2 : 1;
}

function valueOfVariable(name: string): string {
  const value = process.env[name];
  if (value) return value;
  throw new Misuse('A variable given to --secret is not set.', "Pass the variable's name, not its value.");
}
