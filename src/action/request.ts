import { getInput, setSecret } from '@actions/core';
import { parseInputs, secretsAmong } from '../config/inputs.js';
import { ACTIONS_BOT } from '../git/repository.js';
import { isDryRun } from '../github/context.js';
import { log } from '../messages/log.js';
import { addSecret, maskableParts, SHORTEST_SECRET } from '../messages/secrets.js';
import { inBash } from '../process/shell.js';
import type { Request } from '../run/journal.js';

export function readRequest(folder: string): Request {
  const { inputs, mistakes } = parseInputs(getInput);
  for (const secret of secretsAmong(inputs)) {
    addSecret(secret);
    // The runner masks a secret that holds NAME=value lines line by line, which leaves each value bare.
    // It also drops any output that holds a masked value, and `true` or `1` would take most of them.
    for (const part of maskableParts(secret)) setSecret(part);
  }
  const short = Object.entries(inputs['secret-env']).filter(
    ([, value]) => value && value.trim().length < SHORTEST_SECRET,
  );
  for (const [name] of short)
    log.warn(
      `${name} is under ${SHORTEST_SECRET} characters, too short to be masked or kept out of commits. If it is no secret, move it to \`env\`.`,
    );
  inputs.author ??= ACTIONS_BOT;
  // The commands in the job go by the variable, which an earlier step with `wrap` may have set.
  inputs['dry-run'] ||= isDryRun({ ...process.env, ...inputs.env });
  return { inputs, mistakes, body: inputs.run ? { argv: inBash(inputs.run), stdout: 1 } : undefined, folder };
}
