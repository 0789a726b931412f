// `holdfast later` runs inside a user's command, and leaves its word in a file for the process that started that.
import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Environment, machineSettings } from '../system/environment.js';
import { shortened, UsageError } from '../system/messages/index.js';
import { DAY } from '../system/time/duration.js';
import { parseRetryAfter } from '../system/time/retry-after.js';
import type { Handler } from './handler.js';

const LONGEST_REST_MS = 366 * DAY;

/** When the rest that `when` asks for ends. */
export function endOfRest(when: string): string {
  const now = Date.now();
  const end = parseRetryAfter(when, now);
  if (end !== undefined && end <= now + LONGEST_REST_MS) return new Date(end).toISOString();
  throw new UsageError(
    `The time to rest is ${JSON.stringify(shortened(when, 60))}.`,
    'Expected a duration such as 15m, seconds, or a time with its zone, within a year.',
  );
}

export function later({ laterFile }: Environment, when: string): void {
  const until = endOfRest(when);
  if (!laterFile) {
    throw new UsageError(
      'No drain or `once` started this command, so there is nothing to rest.',
      "Call `holdfast later` inside a queue's `send`, and then exit 75.",
    );
  }
  mkdirSync(dirname(laterFile), { recursive: true });
  appendFileSync(laterFile, `${until}\n`);
}

/** Adds to a command's answer the longest rest that it asked for. `handlerWith` starts it with more variables. */
export function hearingLater(handlerWith: (variables: Record<string, string>) => Handler): Handler {
  return async (input) => {
    const file = join(machineSettings().tempFolder, `holdfast-later-${randomUUID()}`);
    const result = await handlerWith({ HOLDFAST_LATER: file })(input);
    const asked = existsSync(file) ? readFileSync(file, 'utf8').match(/^[\d-]{10}T[\d:.]{12}Z$/gm) : undefined;
    rmSync(file, { force: true });
    return { ...result, until: asked?.sort().at(-1) };
  };
}
