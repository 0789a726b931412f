import * as z from 'zod';
import { command, duration, field, file, limit, name, pathspec, timeLimit } from './values.js';

const queue = name.describe('The queue.');
const job = name.describe('The job.');
const timeout = timeLimit.prefault('5m').describe('For the command.');

export const USUAL_FAILURES = { consecutive: 3, count: 5 };

const TYPES = [
  z.strictObject({
    type: z.literal('queue-lag').describe('The oldest due row is late.'),
    queue,
    warn: duration.prefault('20h').describe('How late warns.'),
    alert: duration.prefault('48h').describe('How late alerts.'),
  }),
  z.strictObject({
    type: z.literal('queue-stalled').describe('A queue stands still, and nobody chose that.'),
    queue,
    alert: duration
      .optional()
      .describe(
        "How long alerts. By default 24h for a rest or a stuck head. For rows without a time it is 3d, or two of the draining cron's longest gaps if that is more.",
      ),
  }),
  z.strictObject({
    type: z.literal('queue-growth').describe('The backlog of due rows has only grown.'),
    queue,
    window: duration.prefault('3d').describe('Over how long. It is read from git history.'),
  }),
  z.strictObject({
    type: z.literal('output').describe('A job has produced nothing for too long.'),
    job,
    count: name.optional().describe('A count that it gives to `holdfast report`. By default, any.'),
    warn: duration.optional().describe('How long warns.'),
    alert: duration
      .optional()
      .describe("How long alerts. By default 3d, or two of its cron's longest gaps if that is more."),
  }),
  z.strictObject({
    type: z.literal('unchanged').describe('No commit has changed a file for too long.'),
    file: pathspec.describe('A git pathspec. A change to any file that it selects counts.'),
    warn: duration.optional().describe('How long warns.'),
    alert: duration.optional().describe('How long alerts. By default 7d, or twice `warn` if that is more.'),
  }),
  z.strictObject({
    type: z.literal('failures').describe('A job fails too often or too many times running.'),
    job,
    consecutive: limit.default(USUAL_FAILURES.consecutive).describe('Failures running that alert.'),
    count: limit
      .default(USUAL_FAILURES.count)
      .describe('Failures within the window, with successes between them, that alert.'),
    window: duration.prefault('24h').describe('For `count`.'),
  }),
  z.strictObject({
    type: z.literal('schedule').describe('A scheduled workflow is disabled, soon will be, or is not succeeding.'),
    workflow: z
      .string("a workflow's file name")
      .regex(/^[^/]+\.ya?ml$/, "a workflow's file name, such as scrape.yml")
      .describe('Its file name.'),
    alert: duration
      .optional()
      .describe(
        "How long without a success. By default its cron's longest gap, plus as much again, at least 14h and at most 48h. A workflow without a cron needs it.",
      ),
  }),
  z.strictObject({
    type: z.literal('coverage').describe('Ids in one file are missing from another.'),
    file: file.describe('The rows that should be covered.'),
    id: field.default('id').describe('Their id field.'),
    'not-before': field.optional().describe('A row is not expected before the time in this field.'),
    'covered-by': file.describe('The rows that cover them.'),
    'covered-id': field.optional().describe('Their id field, if it is neither the same nor `id`.'),
    grace: duration.optional().describe('How long after `not-before` a row may still be missing.'),
  }),
  z.strictObject({
    type: z.literal('platform').describe('The platform holds fewer than were recorded as sent.'),
    queue: name.describe('The queue, or `once`.'),
    run: command.describe('Prints how many the platform has received since `$HOLDFAST_SINCE`.'),
    window: duration.prefault('3d').describe('How far back to compare.'),
    timeout,
  }),
  z.strictObject({
    type: z.literal('command').describe('Your own command says so.'),
    run: command.describe('Exit 0 is ok and 1 an alert; any other end is an error. What it prints is the evidence.'),
    'fires-at': z.string('a commit, in quotes').optional().describe('A commit at which it alerts, for `--prove`.'),
    timeout,
  }),
] as const;

export const checkSchema = z.discriminatedUnion(
  'type',
  TYPES,
  `one of ${TYPES.map(({ shape }) => shape.type.value).join(', ')}`,
);

export type CheckSettings = z.output<typeof checkSchema>;
export type CheckType = CheckSettings['type'];
export type SettingsOf<T extends CheckType> = Extract<CheckSettings, { type: T }>;
