import { type Document, LineCounter, parseDocument } from 'yaml';
import type * as z from 'zod';
import { didYouMean, messageOf, shortened, UsageError } from '../system/messages/index.js';
import { isWithin } from '../system/time/hours.js';
import { asTypedYaml, decodeText } from '../tables/text.js';
import { checkSchema } from './check-schema.js';
import { configJsonSchema, configSchema, type Settings } from './schema.js';
import { offsetOf } from './yaml-position.js';

const MAX_CONFIG_BYTES = 2 ** 20;

type Path = PropertyKey[];

interface Fault {
  path: Path;
  says: string;
}

export class ConfigError extends UsageError {
  constructor(
    readonly mistakes: { file: string; line: number; says: string }[],
    remedy = '',
  ) {
    super(mistakes.map(({ file, line, says }) => `${file}, line ${line}: ${says}`).join('\n'), remedy);
  }
}

/** Throws one error that lists every mistake, with its line and key. */
export function parseSettings(bytes: Uint8Array, fileName: string): Settings {
  if (bytes.length > MAX_CONFIG_BYTES)
    throw new UsageError(`${fileName} is past the limit of 1 MB.`, 'Shorten the file.');
  const text = asTypedYaml(decodeText(bytes, fileName));
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const mistakeAt = (at: number, says: string) => ({ file: fileName, line: lineCounter.linePos(at).line, says });
  const invisible = text.indexOf('\u00a0');
  const hints =
    invisible < 0 ? [] : [mistakeAt(invisible, 'this line has a no-break space, which YAML treats as a letter.')];
  const [syntax] = document.errors;
  if (syntax)
    throw new ConfigError([mistakeAt(syntax.pos[0], `${syntax.message}.`), ...hints], 'Correct the YAML there.');

  const result = configSchema.safeParse(valuesOf(document, fileName), { reportInput: true });
  const faults = result.success
    ? [...danglingNames(result.data), ...contradictions(result.data), ...badBudgets(result.data)]
    : result.error.issues.flatMap(faultsOf);
  if (result.success && faults.length === 0) return result.data;
  throw new ConfigError([
    ...faults.map(({ path, says }) =>
      mistakeAt(offsetOf(document, path), `\`${path.join('.') || 'the file'}\` ${says}`),
    ),
    ...hints,
  ]);
}

/** Reads one boolean key, even if another key is wrong. Undefined if the YAML is broken or the value is no boolean. */
export function parseSwitch(text: string, path: string[], whenAbsent: boolean): boolean | undefined {
  const document = parseDocument(asTypedYaml(text));
  const value = document.getIn(path) ?? whenAbsent;
  return document.errors.length === 0 && typeof value === 'boolean' ? value : undefined;
}

/** Undefined if the text is not YAML. */
export function hasKey(text: string, path: string[]): boolean | undefined {
  const document = parseDocument(asTypedYaml(text));
  return document.errors.length === 0 ? document.hasIn(path) : undefined;
}

/** A key with an empty value is treated as absent. */
function valuesOf(document: Document, fileName: string): unknown {
  try {
    return document.toJS({ reviver: (_key, value) => value ?? undefined }) ?? {};
  } catch (error) {
    throw new UsageError(`${fileName} cannot be read: ${messageOf(error)}.`, 'Correct its anchors and aliases.');
  }
}

function faultsOf(issue: z.core.$ZodIssue): Fault[] {
  const { path, input } = issue;
  if (issue.code === 'unrecognized_keys') {
    const known = keysAt(path, input);
    return issue.keys.map((key) => ({ path: [...path, key], says: `is not a known key. ${didYouMean(key, known)}` }));
  }
  if (issue.code === 'invalid_key') return [{ path, says: `cannot be a name. Expected ${issue.issues[0]?.message}.` }];
  if (issue.code === 'invalid_union' && path[0] === 'checks') {
    const typed = String((input as { type?: unknown }).type ?? '');
    const types = checkSchema.options.map(({ shape }) => shape.type.value);
    const found = typed ? `"${typed}"` : 'missing';
    return [{ path, says: `is ${found}. Expected ${issue.message}. ${didYouMean(typed, types, '')}` }];
  }
  const expected = issue.message.replace(/^Invalid input: expected (\w+).*/, 'keys and values').replace(/\.$/, '');
  const found = input === undefined ? 'is missing' : `is ${shortened(JSON.stringify(input), 60)}`;
  return [{ path, says: `${found}. Expected ${expected}.` }];
}

type JsonSchema = z.core.JSONSchema.JSONSchema;

function keysAt(path: Path, value: unknown): string[] {
  const descend = (schema: JsonSchema | undefined, key: PropertyKey) =>
    (schema?.properties?.[String(key)] ?? schema?.additionalProperties) as JsonSchema | undefined;
  const schema = path.reduce(descend, configJsonSchema());
  const { type } = value as { type?: string };
  const variant = schema?.oneOf?.find((option) => descend(option, 'type')?.const === type);
  return Object.keys((variant ?? schema)?.properties ?? {});
}

function danglingNames({ queues, budgets, checks }: Settings): Fault[] {
  const dangling = (path: Path, name: string | undefined, section: string, known: object): Fault[] =>
    name === undefined || Object.hasOwn(known, name)
      ? []
      : [{ path, says: `is "${name}", which is not in \`${section}\`. ${didYouMean(name, Object.keys(known))}` }];
  return [
    ...Object.entries(queues).flatMap(([name, { budget }]) =>
      dangling(['queues', name, 'budget'], budget, 'budgets', budgets),
    ),
    ...Object.entries(checks).flatMap(([name, check]) => {
      const known = check.type === 'platform' ? { ...queues, once: true } : queues;
      return 'queue' in check ? dangling(['checks', name, 'queue'], check.queue, 'queues', known) : [];
    }),
  ];
}

function contradictions({ queues }: Settings): Fault[] {
  return Object.entries(queues).flatMap(([name, { order, fresh, hours, slots }]) => {
    const fault = (key: string, says: string) => [{ path: ['queues', name, key], says }];
    if (order === 'deadline' && !fresh)
      return fault('order', 'is "deadline", which needs `fresh` to give each row a deadline.');
    const isNeverOpen = slots.length > 0 && !slots.some((slot) => isWithin(hours, slot));
    return isNeverOpen ? fault('hours', 'holds none of the `slots`, so nothing would be sent.') : [];
  });
}

/** A budget limits either what jobs spend, or how many rows queues send. */
function badBudgets({ budgets, queues }: Settings): Fault[] {
  return Object.entries(budgets).flatMap(([name, { count, 'per-day': perDay, 'per-month': perMonth }]) => {
    const fault = (key: string, says: string) => [{ path: ['budgets', name, key], says }];
    const queue = Object.keys(queues).find((other) => queues[other]?.budget === name);
    if (count && queue)
      return fault('count', `is for jobs, and the queue ${queue} names this budget. Give each its own.`);
    if (count)
      return perDay || perMonth ? [] : fault('per-day', 'is missing. Expected `per-day`, `per-month` or both.');
    if (perMonth) return fault('per-month', 'needs `count`, the name under which jobs report what they spend.');
    const found = perDay === undefined ? 'missing' : perDay;
    return Number.isInteger(perDay)
      ? []
      : fault('per-day', `is ${found}. Expected a whole number of rows, or a \`count\`.`);
  });
}
