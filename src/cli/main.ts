#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { CommanderError } from 'commander';
import { log } from '../messages/log.js';
import { Misuse, troubleOf } from '../messages/problem.js';
import { exitSoon } from '../process/interruption.js';
import { relayWarnings } from '../state/warnings.js';
import { buildProgram } from './program.js';

const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

// A reader such as `head` may leave early.
process.stdout.on('error', () => {});

try {
  relayWarnings();
  await buildProgram().version(version).parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    const { what, remedy } = troubleOf(error);
    log.error(`${what} ${remedy}`.trim());
    process.exitCode = error instanceof Misuse ? 2 : 1;
  }
}
process.stdout.write('', exitSoon);
