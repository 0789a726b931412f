import * as z from 'zod';
import { type ProblemDetails, shortened } from '../system/messages/index.js';
import { MINUTE } from '../system/time/duration.js';
import { branchName, catchUp, flag, isRefName, name, timeLimit, wholeNumber } from './values.js';

const pathspecs = z
  .string()
  .transform(splitPathspecs)
  .refine(
    (lines) => !lines.some((line) => /^\/|(^|\/)\.\.(\/|$)|^- |^(["']).*\3$/.test(line)),
    'git pathspecs inside the repository, one a line, without quotes or list dashes',
  )
  .default([]);

export function splitPathspecs(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim() || []);
}

const ASSIGNMENT = /^\s*(?:export\s+)?([A-Za-z_]\w*)\s*(=|<<)(.*)$/s;

/** Reads `NAME=value` and `NAME<<END` blocks, as in GITHUB_ENV. Errors quote no text, which may be secret. */
function parseVariables(text: string, context: z.RefinementCtx): Record<string, string> {
  const expected = (what: string): never => {
    context.addIssue(what);
    return z.NEVER;
  };
  const lines = text.split(/\r?\n/);
  const variables: Record<string, string> = {};
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as string;
    if (/^\s*(#|$)/.test(line)) continue;
    const [, name, operator, rest = ''] = ASSIGNMENT.exec(line) ?? [];
    if (!name) return expected(`NAME=value on line ${index + 1}; a value of several lines goes in a NAME<<END block`);
    if (operator === '=') variables[name] = rest;
    else {
      const end = lines.indexOf(rest.trim(), index + 1);
      if (end < 0) return expected(`a line that closes the block opened on line ${index + 1}`);
      variables[name] = lines.slice(index + 1, end).join('\n');
      index = end;
    }
  }
  return variables;
}

const variables = z.string().transform(parseVariables).default({});

const tagNames = z
  .string()
  .transform((text) => text.split('\n').flatMap((line) => line.trim().replace(/^(\+?)refs\/tags\//, '$1') || []))
  .refine((lines) => lines.every(isTagName), 'tag names, one a line, with `+` before each that may move')
  .default([]);

export function isTagName(text: string): boolean {
  return isRefName(text.replace(/^\+/, '')) && !/^(\+?["']|\+\+)/.test(text);
}

const signing = z
  .string()
  .toLowerCase()
  .pipe(z.enum(['auto', 'true', 'false'], 'auto, true or false'));

export type Signing = z.output<typeof signing>;

const author = z
  .string()
  .regex(/^[^<>\n]+<[^<>\s]+>$/, '"Name <email>"')
  .transform((text) => {
    const [person = '', email = ''] = text.split(/[<>]/);
    return { name: person.trim(), email };
  });

const percentage = z
  .string()
  .regex(/^(100|\d{1,2}(\.\d+)?) ?%?$/, 'a percentage from 0 to 100, such as 50%')
  .refine((text) => !/^0\.\d+$/.test(text), 'a percentage with its sign, since 0.5 could mean 0.5% or 50%')
  .transform(Number.parseFloat);

const webAddress = z.url({ protocol: /^https?$/, error: 'an http or https URL' });

/** The input `result` of a step whose first job has given no artifact's id. */
export const NO_RESULT = 'none';

const schema = z.object({
  run: z.string().optional(),
  validate: z.string().optional(),
  job: name.optional(),
  paths: pathspecs,
  generated: pathspecs,
  'keep-on-failure': pathspecs,
  branch: branchName.optional(),
  'data-branch': branchName.optional(),
  // This YAML is parsed in pull-request.ts, so that a run without the input does not load the parser.
  'pull-request': z
    .string()
    .transform((text) => (/^false$/i.test(text) ? undefined : text))
    .optional(),
  tag: tagNames,
  sign: signing.default('auto'),
  'repository-path': z.string().default('.'),
  'working-directory': z.string().default('.'),
  message: z.string().optional(),
  author: author.optional(),
  timeout: timeLimit.default(30 * MINUTE),
  'catch-up': catchUp.optional(),
  // A date means nothing without the workflow's cron and time zone, so schedule/given-time.ts parses this text.
  'scheduled-at': z.string().optional(),
  budget: name.optional(),
  'push-retries': wholeNumber(0, 20).default(3),
  env: variables,
  'secret-env': variables,
  'max-shrink': percentage.optional(),
  recover: flag.default(true),
  'dry-run': flag.default(false),
  'job-status': z.enum(['success', 'failure', 'cancelled'], 'success, failure or cancelled').default('success'),
  wrap: flag.default(false),
  land: flag.default(true),
  // The value is an output of a job that is not trusted. Whatever is not an artifact's id means that there is none.
  result: z
    .string()
    .transform((text) => (text === 'false' ? undefined : /^[1-9]\d{0,14}$/.test(text) ? text : NO_RESULT))
    .optional(),
  'alert-after': wholeNumber(1, 100).default(1),
  'alert-issue': flag.default(true),
  'alert-webhook': webAddress.optional(),
  'heartbeat-url': webAddress.optional(),
  token: z.string().optional(),
  'write-token': z.string().optional(),
});

export type Inputs = z.output<typeof schema>;
export type InputName = keyof Inputs;

export const PATHSPEC_INPUTS = ['paths', 'generated', 'keep-on-failure'] as const;

export const INPUT_NAMES = Object.keys(schema.shape) as InputName[];

export interface Mistake extends ProblemDetails {
  input: InputName;
}

const NEVER_SHOWN: InputName[] = ['secret-env', 'alert-webhook', 'heartbeat-url', 'token', 'write-token'];

/** A bad input is replaced by its default, so that the run can still record the mistake and alert on it. */
export function parseInputs(
  read: (input: InputName) => string | undefined,
  label = (input: InputName) => `Input \`${input}\``,
): { inputs: Inputs; mistakes: Mistake[] } {
  const given = Object.fromEntries(INPUT_NAMES.map((input) => [input, read(input)?.trim() || undefined]));
  const result = schema.safeParse(given);
  if (result.success)
    return {
      inputs: result.data,
      mistakes: [...badCombinations(result.data, label), ...badIsolation(result.data, label)],
    };

  const expected = new Map(result.error.issues.map(({ path, message }) => [path[0] as InputName, message]));
  const mistakes = [...expected].map(([input, message]) => {
    const value = NEVER_SHOWN.includes(input) ? 'malformed' : JSON.stringify(shortened(given[input] ?? '', 200));
    return { input, what: `${label(input)} is ${value}.`, remedy: `Expected ${message}.` };
  });
  const rest = parseInputs((input) => (expected.has(input) ? undefined : given[input]), label);
  return { inputs: rest.inputs, mistakes: [...mistakes, ...(expected.has('paths') ? [] : rest.mistakes)] };
}

function badCombinations(inputs: Inputs, label: (input: InputName) => string): Mistake[] {
  const input = inputs['pull-request'] ? 'pull-request' : inputs['data-branch'] && 'data-branch';
  if (!input) return [];
  const mistakeIf = (isMade: unknown, says: string, remedy: string): Mistake[] =>
    isMade ? [{ input, what: `${label(input)} ${says}.`, remedy }] : [];
  const proposes = input === 'pull-request';
  return [
    ...mistakeIf(proposes && inputs['data-branch'], 'cannot be used with `data-branch`', 'Remove one of them.'),
    ...mistakeIf(
      proposes && inputs.tag.length > 0,
      'cannot be used with `tag`',
      'Tag in a job that runs after the merge.',
    ),
    ...mistakeIf(
      inputs.paths.length === 0,
      'needs `paths`',
      "List the job's files in `paths`. Only those files are read from the other branch, so unreviewed code never runs.",
    ),
  ];
}

function badIsolation(inputs: Inputs, label: (input: InputName) => string): Mistake[] {
  if (inputs.land && !inputs.result) return [];
  const input = inputs.land ? 'result' : 'land';
  const subject = inputs.land ? label(input) : `${label(input)} is false, which`;
  const mistakeIf = (isMade: unknown, says: string, remedy: string): Mistake[] =>
    isMade ? [{ input, what: `${subject} ${says}.`, remedy }] : [];
  const ofSecondJob = ['result', 'write-token', 'alert-webhook', 'heartbeat-url'] as const;
  return [
    ...mistakeIf(inputs.paths.length === 0, 'needs `paths`', 'List all that the job may change, in both of its steps.'),
    ...mistakeIf(inputs.land && inputs.wrap, 'cannot be used with `wrap`', 'Put what follows the result in `run`.'),
    ...ofSecondJob.flatMap((other) =>
      mistakeIf(!inputs.land && inputs[other], `cannot be used with \`${other}\``, 'Give it to the second job alone.'),
    ),
  ];
}

export function secretsAmong(inputs: Inputs): string[] {
  const given = [inputs.token, inputs['write-token'], inputs['alert-webhook'], inputs['heartbeat-url']];
  return [...given, ...Object.values(inputs['secret-env'])].flatMap((secret) => secret || []);
}
