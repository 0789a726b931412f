import { getInput, setSecret } from '@actions/core';
import { withInputs } from '../config/context.js';
import { parseInputs, secretsAmong } from '../config/inputs.js';
import { ACTIONS_BOT } from '../git/repository.js';
import type { RunRequest } from '../run/request.js';
import { type Environment, inheritedEnv, isDryRun } from '../system/environment.js';
import { addSecret, log, maskableParts, SHORTEST_SECRET } from '../system/messages/index.js';
import { inBash } from '../system/process/shell.js';

export function readRequest(environment: Environment, folder: string): RunRequest {
  const { inputs: given, mistakes } = parseInputs(getInput);
  for (const secret of secretsAmong(given)) {
    addSecret(secret);
    // The runner masks a secret that holds NAME=value lines line by line, which leaves each value bare.
    // It also drops any output that holds a masked value, and `true` or `1` would take most of them.
    for (const part of maskableParts(secret)) setSecret(part);
  }
  const short = Object.entries(given['secret-env']).filter(
    ([, value]) => value && value.trim().length < SHORTEST_SECRET,
  );
  for (const [name] of short)
    log.warn(
      `${name} is under ${SHORTEST_SECRET} characters, too short to be masked or kept out of commits. If it is no secret, move it to \`env\`.`,
    );
  // The commands in the job go by the variable, which an earlier step with `wrap` may have set.
  const isDry = given['dry-run'] || isDryRun({ ...inheritedEnv(), ...given.env });
  const inputs = { ...given, author: given.author ?? ACTIONS_BOT, 'dry-run': isDry };
  // A step is a run of its own, even where an earlier one with `wrap` has left its folder in the environment.
  const context = withInputs({ ...environment, runFolder: undefined }, inputs);
  const command = inputs.run ? ({ argv: inBash(inputs.run), stdout: 1 } as const) : undefined;
  return { context, inputs, mistakes, command, folder };
}
