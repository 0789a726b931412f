import * as z from 'zod';
import { command, duration, field, file, limit, name, pathspec, timeLimit } from './values.js';

const queue = name.describe('The queue.');
const job = name.describe('The job.');
const timeout = timeLimit.prefault('5m').describe('The time limit for the command.');

export const DEFAULT_FAILURES = { consecutive: 3, count: 5 };

const TYPES = [
  z.strictObject({
    type: z.literal('queue-lag').describe('The oldest due row is late.'),
    queue,
    warn: duration.prefault('20h').describe('The lateness that raises a warning.'),
    alert: duration.prefault('48h').describe('The lateness that raises an alert.'),
  }),
  z.strictObject({
    type: z.literal('queue-stalled').describe('A queue has stopped sending, although nobody disabled it.'),
    queue,
    alert: duration
      .optional()
      .describe(
        'The standstill that raises an alert. By default 24h after `holdfast later` or behind a stuck first row. For rows without a time it is 3d, or twice the longest gap of the draining cron if that is more.',
      ),
  }),
  z.strictObject({
    type: z.literal('queue-growth').describe('The backlog of due rows has only grown.'),
    queue,
    window: duration.prefault('3d').describe('The period to compare, which is read from git history.'),
  }),
  z.strictObject({
    type: z.literal('output').describe('A job has produced nothing for too long.'),
    job,
    count: name.optional().describe('A count that the job gives to `holdfast report`. By default, any count.'),
    warn: duration.optional().describe('The time without output that raises a warning.'),
    alert: duration
      .optional()
      .describe(
        "The time without output that raises an alert. By default 3d, or twice the longest gap of the job's cron if that is more.",
      ),
  }),
  z.strictObject({
    type: z.literal('unchanged').describe('No commit has changed a file for too long.'),
    file: pathspec.describe('A git pathspec. A change to any file that it selects counts.'),
    warn: duration.optional().describe('The time without a change that raises a warning.'),
    alert: duration
      .optional()
      .describe('The time without a change that raises an alert. By default 7d, or twice `warn` if that is more.'),
  }),
  z.strictObject({
    type: z.literal('failures').describe('A job fails too often or too many times in a row.'),
    job,
    consecutive: limit
      .default(DEFAULT_FAILURES.consecutive)
      .describe('The number of failures in a row that raises an alert.'),
    count: limit
      .default(DEFAULT_FAILURES.count)
      .describe('The number of failures within `window` that raises an alert, even with successes between them.'),
    window: duration.prefault('24h').describe('The period in which `count` applies.'),
  }),
  z.strictObject({
    type: z
      .literal('schedule')
      .describe('A scheduled workflow is disabled, soon will be, is not succeeding, or fires under half of its times.'),
    workflow: z
      .string("a workflow's file name")
      .regex(/^[^/]+\.ya?ml$/, "a workflow's file name, such as scrape.yml")
      .describe('The file name of the workflow.'),
    alert: duration
      .optional()
      .describe(
        "The time without a success that raises an alert. By default the cron's longest gap plus a margin of the same length, which is at least 14h and at most 48h. Required for a workflow without a cron. If you set it, dispatches may stand in for the cron.",
      ),
  }),
  z.strictObject({
    type: z.literal('coverage').describe('Ids in one file are missing from another.'),
    file: file.describe('The rows that should be covered.'),
    id: field.default('id').describe('The id field in `file`.'),
    'not-before': field.optional().describe('A row is not expected before the time in this field.'),
    'covered-by': file.describe('The file that should have a row for each id.'),
    'covered-id': field
      .optional()
      .describe('The id field in `covered-by`, if it is named neither `id` nor as in `file`.'),
    grace: duration.optional().describe('How long after `not-before` a row may still be missing.'),
  }),
  z.strictObject({
    type: z.literal('platform').describe('The platform has fewer items than were recorded as sent.'),
    queue: name.describe('The queue, or `once`.'),
    run: command.describe('Prints how many items the platform has received since `$HOLDFAST_SINCE`.'),
    window: duration.prefault('3d').describe('How far back to compare.'),
    timeout,
  }),
  z.strictObject({
    type: z.literal('command').describe('A command of yours reports a problem.'),
    run: command.describe(
      'Exit code 0 passes, 1 raises an alert, and any other is an error. The output is shown as evidence.',
    ),
    'fires-at': z
      .string('a commit, in quotes')
      .optional()
      .describe('A commit at which the command alerts, for `--prove`.'),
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
