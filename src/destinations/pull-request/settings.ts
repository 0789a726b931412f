import { parseDocument } from 'yaml';
import * as z from 'zod';
import { branchName, flag, isRefName } from '../../config/values.js';
import { didYouMean, shortened, UsageError } from '../../system/messages/index.js';
import { asTypedYaml } from '../../tables/text.js';

const NAMES = 'a list of names';
const names = z
  .union([z.array(z.string(NAMES)), z.string().transform((text) => text.split(/[,\n]/))], NAMES)
  .transform((list) => list.flatMap((name) => name.trim() || []))
  .default([]);

const schema = z.strictObject({
  labels: names,
  reviewers: names.transform((list) => list.map((name) => name.replace(/^@/, ''))),
  draft: flag.default(false),
  'auto-merge': z.enum(['squash', 'merge', 'rebase'], 'squash, merge or rebase').optional(),
  head: branchName.optional(),
});

export type PullRequestSettings = z.output<typeof schema> & { head: string };
export type MergeMethod = NonNullable<PullRequestSettings['auto-merge']>;

const EXPECTED = 'Expected true, false, or lines such as `labels: [data]`.';

export function parsePullRequest(text: string, job: string): PullRequestSettings {
  const result = schema.safeParse(/^true$/i.test(text) ? {} : valuesIn(text));
  if (!result.success) throw mistakeOf(result.error.issues[0] as z.core.$ZodIssue, text);
  const { head = `holdfast/pr/${job}`, ...settings } = result.data;
  if (!isRefName(head)) throw new UsageError(`${head} cannot be a branch's name.`, 'Give `pull-request` a `head`.');
  if (settings.draft && settings['auto-merge'])
    throw new UsageError(
      'Input `pull-request` has `draft` and `auto-merge`, but GitHub cannot merge a draft.',
      'Remove one of them.',
    );
  return { ...settings, head };
}

/** Values are read as text, so that the label 1.10 stays 1.10. An empty value, as from an expression, is dropped. */
function valuesIn(text: string): unknown {
  const document = parseDocument(asTypedYaml(text), { schema: 'failsafe', prettyErrors: false });
  try {
    if (document.errors[0]) throw document.errors[0];
    return document.toJS({ reviver: (_key, value) => value || undefined });
  } catch (error) {
    throw new UsageError(`Input \`pull-request\` is not YAML: ${(error as Error).message}.`, EXPECTED);
  }
}

function mistakeOf(issue: z.core.$ZodIssue, text: string): UsageError {
  if (issue.code === 'unrecognized_keys') {
    const [key = ''] = issue.keys;
    const hint = /^(title|body)$/.test(key) ? 'The title and the body come from `message`.' : undefined;
    const remedy = key === 'base' ? 'The base is `branch`.' : (hint ?? didYouMean(key, Object.keys(schema.shape)));
    return new UsageError(`Input \`pull-request\` has no key \`${key}\`.`, remedy);
  }
  const [key] = issue.path;
  return key
    ? new UsageError(`Input \`pull-request\` has a wrong \`${String(key)}\`.`, `Expected ${issue.message}.`)
    : new UsageError(`Input \`pull-request\` is ${JSON.stringify(shortened(text, 200))}.`, EXPECTED);
}
