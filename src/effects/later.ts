// `holdfast later` runs inside a user's command. It passes its time in a file to the drain or `once` that started the
// command, or else to the job's run.

import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { tellRun } from '../config/session.js';
import { type Environment, machineSettings } from '../system/environment.js';
import { shortened, UsageError } from '../system/messages/index.js';
import type { Argv } from '../system/process/shell.js';
import { DAY } from '../system/time/duration.js';
import { parseRetryAfter } from '../system/time/retry-after.js';
import { type CommandOptions, commandHandler, type Handler } from './handler.js';

export const LONGEST_BACKOFF_MS = 366 * DAY;

export function parseBackoff(when: string): string {
  const now = Date.now();
  const end = parseRetryAfter(when, now);
  if (end !== undefined && end <= now + LONGEST_BACKOFF_MS) return new Date(end).toISOString();
  throw new UsageError(
    `The time to wait is ${JSON.stringify(shortened(when, 60))}.`,
    'Expected a duration such as 15m, seconds, or a time with its zone, within a year.',
  );
}

export function later(environment: Environment, when: string): void {
  const until = parseBackoff(when);
  const { laterFile } = environment;
  if (laterFile) {
    mkdirSync(dirname(laterFile), { recursive: true });
    appendFileSync(laterFile, `${until}\n`);
  } else if (!tellRun(environment, { until })) {
    throw new UsageError(
      'No job, drain or `once` started this command, so nothing can be put off.',
      "Call `holdfast later` inside a job or a queue's `send`, and then exit 75.",
    );
  }
}

/** A `commandHandler` that also sets `until` to the latest time that the command gave to `holdfast later`. */
export function commandWithLater(argv: Argv, options?: CommandOptions): Handler {
  return async (input) => {
    const file = join(machineSettings().tempFolder, `holdfast-later-${randomUUID()}`);
    const result = await commandHandler(argv, { ...options, variables: { HOLDFAST_LATER: file } })(input);
    const asked = existsSync(file) ? readFileSync(file, 'utf8').match(/^[\d-]{10}T[\d:.]{12}Z$/gm) : undefined;
    rmSync(file, { force: true });
    return { ...result, until: asked?.sort().at(-1) };
  };
}
