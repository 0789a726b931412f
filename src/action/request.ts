import { getInput, setSecret } from '@actions/core';
import { withInputs } from '../config/context.js';
import { NO_RESULT, parseInputs, secretsAmong } from '../config/inputs.js';
import { ACTIONS_BOT } from '../git/repository.js';
import type { RunRequest } from '../run/request.js';
import { type Environment, inheritedEnv, isDryRun } from '../system/environment.js';
import { addSecret, log, maskableParts, SHORTEST_SECRET } from '../system/messages/index.js';
import { inBash } from '../system/process/shell.js';

export function readRequest(environment: Environment, folder: string): RunRequest {
  const { inputs: given, mistakes } = parseInputs(readInput);
  for (const secret of secretsAmong(given)) {
    addSecret(secret);
    // The runner masks a multi-line secret by whole lines, so the values in NAME=value lines must be masked too.
    // Short values are left out, because the runner drops every output that contains a masked `true` or `1`.
    for (const part of maskableParts(secret)) setSecret(part);
  }
  const short = Object.entries(given['secret-env']).filter(
    ([, value]) => value && value.trim().length < SHORTEST_SECRET,
  );
  for (const [name] of short)
    log.warn(
      `${name} is under ${SHORTEST_SECRET} characters, too short to be masked or kept out of commits. If it is not a secret, move it to \`env\`.`,
    );
  // Commands in the job obey the dry-run variable, which an earlier `wrap` step may have set. So must this run.
  const isDry = given['dry-run'] || isDryRun({ ...inheritedEnv(), ...given.env });
  const inputs = { ...given, author: given.author ?? ACTIONS_BOT, 'dry-run': isDry };
  // Each step is a separate run, even if an earlier `wrap` step has left its run folder in the environment.
  const context = withInputs({ ...environment, runFolder: undefined }, inputs);
  const command = inputs.run ? ({ argv: inBash(inputs.run), stdout: 1 } as const) : undefined;
  return { context, inputs, mistakes, folder, ...(inputs.result ? { nextCommand: command } : { command }) };
}

/** `result` has a default, so it is empty only if it was given the output of a first job that has died. */
function readInput(name: string): string {
  return name === 'result' && inheritedEnv().INPUT_RESULT?.trim() === '' ? NO_RESULT : getInput(name);
}
