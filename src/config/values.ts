import * as z from 'zod';
import { UsageError } from '../system/messages/index.js';
import { DAY, DURATION_PATTERN, parseDuration } from '../system/time/duration.js';
import { isSafeRelativePath } from './relative-path.js';

const A_DURATION = 'a duration such as 90s, 30m, 20h or 3d';

export const duration = z.string(A_DURATION).regex(DURATION_PATTERN, A_DURATION).transform(parseDuration);

/** A duration for a timer. Node's timers overflow after 24 days. */
export const timeLimit = duration.refine((ms) => ms > 0 && ms <= 24 * DAY, 'a duration above 0s and up to 24d');

const A_CATCH_UP = '`latest`, or a duration such as 12h or 3d that is above 0s and up to 366d';

/** How far back missed scheduled times are made up for, in milliseconds, or `latest` to run only the newest. */
export const catchUp = z
  .string()
  .toLowerCase()
  .transform((text) => (text === 'latest' ? text : parseDuration(text)))
  .refine((value) => value === 'latest' || (value > 0 && value <= 366 * DAY), A_CATCH_UP);

export type CatchUp = z.output<typeof catchUp>;

export const flag = z.stringbool({ truthy: ['true'], falsy: ['false'], error: 'true or false' });

const A_NAME = 'a name of up to 80 letters, digits, ".", "_" and "-"';

/** A name that is safe inside a path or a branch name. */
export const name = z.string(A_NAME).regex(/^(?!.*\.\.)[\p{L}\p{N}_][\p{L}\p{M}\p{N}._-]{0,79}$/u, A_NAME);

/** How many of the last lines of a job's stdout, and of its stderr, are kept. */
export const MOST_LOG_LINES = 50;

export const STATE_BRANCH = 'holdfast/state';

/** Follows `git check-ref-format`, and also refuses names that git would read as an option or as another ref. */
export function isRefName(text: string): boolean {
  return !/[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/\/|(^|\/)\.|\.lock(\/|$)|^[-/]|[./]$|^(HEAD|@|refs\/.*|)$/u.test(text);
}

export const branchName = z
  .string('a branch name')
  .transform((text) => text.replace(/^refs\/heads\//, ''))
  .refine(isRefName, 'a branch name');

export function wholeNumber(least: number, most: number) {
  const expected = `a whole number from ${least} to ${most}`;
  return z
    .string()
    .regex(/^\d+$/, expected)
    .transform(Number)
    .pipe(z.number().min(least, expected).max(most, expected));
}

/** Parses a flag or a variable. Each message of the schema must complete the sentence "Expected …". */
export function parseValue<T>(label: string, schema: z.ZodType<T>, text: string): T {
  const result = schema.safeParse(text);
  if (result.success) return result.data;
  throw new UsageError(`${label} is ${JSON.stringify(text)}.`, `Expected ${result.error.issues[0]?.message}.`);
}

const A_SHARD = 'I/N, such as 2/4, with I from 1 to N';

export const shard = z
  .string()
  .regex(/^\d+\/\d+$/, A_SHARD)
  .transform((text) => text.split('/').map(Number) as [number, number])
  .refine(([index, of]) => index >= 1 && index <= of, A_SHARD);

export const limit = z.int('a whole number').min(1, 'a whole number of at least 1');
export const command = z.string('a shell command').min(1, 'a shell command');
export const field = z.string("a field's name").min(1, "a field's name");
export const file = z
  .string('a path')
  .transform((path) => path.replaceAll('\\', '/').replace(/^\.\//, ''))
  .refine(isSafeRelativePath, "a path from the repository's root");

const A_PATHSPEC = "one git pathspec from the repository's root, such as data/*.json";

export const pathspec = z
  .string(A_PATHSPEC)
  .trim()
  .refine((text) => !/^$|^\/|(^|\/)\.\.(\/|$)|\n/.test(text), A_PATHSPEC)
  .transform((text) => text.replace(/^\.\/(?=.)/, ''));
