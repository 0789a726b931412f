import { getInput, setSecret } from '@actions/core';
import { parseInputs, secretsAmong } from '../config/inputs.js';
import { ACTIONS_BOT } from '../git/repository.js';
import { log } from '../messages/log.js';
import { addSecret, SHORTEST_SECRET } from '../messages/secrets.js';
import { inBash } from '../process/shell.js';
import type { Request } from '../run/journal.js';

export function readRequest(folder: string): Request {
  const { inputs, mistakes } = parseInputs(getInput);
  for (const secret of secretsAmong(inputs)) {
    addSecret(secret);
    // The runner masks a secret that holds NAME=value lines line by line, which leaves each value bare.
    for (const line of secret.split('\n')) if (line.trim()) setSecret(line.trim());
  }
  const short = Object.entries(inputs['secret-env']).filter(
    ([, value]) => value && value.trim().length < SHORTEST_SECRET,
  );
  for (const [name] of short)
    log.warn(`${name} is under ${SHORTEST_SECRET} characters, too short to be kept out of commits and records.`);
  inputs.author ??= ACTIONS_BOT;
  return { inputs, mistakes, body: inputs.run ? { argv: inBash(inputs.run), stdout: 1 } : undefined, folder };
}
