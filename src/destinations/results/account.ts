// What the first of two jobs says about its own run. The second job believes none of it beyond these bounds.
import * as z from 'zod';
import { timestamp } from '../../config/run-identity.js';
import { MOST_LOG_LINES } from '../../config/values.js';

export const LONGEST_TEXT = 500;
export const MOST_LISTED = 100;

const schema = z.lazy(() => {
  // A text that had lines of its own could pass for a message of Holdfast's.
  const text = z
    .string()
    .max(LONGEST_TEXT)
    .overwrite((given) => given.replace(/[\r\n]+/g, ' '));
  const count = z.int().min(0);
  const listOf = <T extends z.ZodType>(item: T, most = MOST_LISTED) => z.array(item).max(most).optional();
  // A name may have been masked in part.
  const name = z.string().regex(/^[\p{L}\p{M}\p{N}._*-]{1,80}$/u);
  const reason = z.string().regex(/^[\w -]{1,40}$/);
  return z.object({
    /** True if the result is only to be shown. */
    isDryRun: z.boolean().optional(),
    scheduledAt: text.pipe(timestamp).optional(),
    /** Present if the job was not started. */
    skipped: z.object({ why: text, howToRun: text.optional(), keepsAlert: z.boolean() }).optional(),
    stage: name.optional(),
    failure: z
      .object({
        stage: name,
        exitCode: count.min(1).max(255),
        reason: reason.optional(),
        what: text,
        until: z.iso.datetime().optional(),
        log: listOf(text, MOST_LOG_LINES),
        stdout: listOf(text, MOST_LOG_LINES),
      })
      .optional(),
    report: listOf(z.tuple([name, z.union([count, text])])),
    message: z.string().max(LONGEST_TEXT).optional(),
    /** The files that the first job's run has kept out of the result. */
    withheld: listOf(z.object({ path: text, reason, what: text })),
    /** The rows that `holdfast each` has missed. */
    coverage: listOf(
      z.object({
        out: text,
        shard: z.tuple([count.min(1), count.min(1)]),
        missing: count,
        named: z.array(z.object({ id: text, reason: text })).max(MOST_LISTED),
      }),
    ),
  });
});

export type Account = z.output<typeof schema>;

/** `flaw` is the name of the first field that is out of bounds, if any is. */
export type ParsedAccount = { account: Account; flaw?: string };

export function parseAccount(value: unknown): ParsedAccount {
  const { data, error } = schema.safeParse(value);
  return data ? { account: data } : { account: {}, flaw: String(error?.issues[0]?.path[0] ?? 'account') };
}
