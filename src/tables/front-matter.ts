import { isLosslessNumber, LosslessNumber } from 'lossless-json';
import { isMap, Lexer, Parser, parseDocument, type Scalar, type ScalarTag, stringify } from 'yaml';
import { messageOf } from '../system/messages/index.js';
import type { Fields } from './fields.js';
import { amount, MAX_DEPTH, MAX_FRONT_MATTER_LENGTH } from './table-limits.js';
import { asTypedYaml, lineCounter } from './text.js';

/** Also TOML's, and what a phone's keyboard makes of three hyphens. */
const OPENING = /^\s*(---.*|\+\+\+.*|[-–—]+[ \t]*[\r\n])[\r\n]*/;
/** With the flag `m`, a U+2028 inside a value would count as the end of a line. */
const CLOSING = /(?<![^\r\n])(---|\.\.\.)[ \t]*(?![^\r\n])/;

/** As in a JSON row, a number keeps every digit. What JSON would not call one, such as `007`, stays text. */
const NUMBER: ScalarTag = {
  tag: 'tag:yaml.org,2002:float',
  default: true,
  test: /^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$/,
  identify: isLosslessNumber,
  resolve: (digits) => new LosslessNumber(digits),
  stringify: ({ value }) => String(value),
};

/** A Markdown file's front matter, with its text as `body`; or why it cannot be read. */
export function readMarkdown(text: string): Fields | string {
  const parts = split(text);
  if (typeof parts === 'string') return parts;
  const { start, yaml, body } = parts;
  if (yaml.length > MAX_FRONT_MATTER_LENGTH)
    return `its front matter is longer than ${amount(MAX_FRONT_MATTER_LENGTH, 'characters')}`;
  if (nestsTooDeeply(yaml)) return `its front matter nests more than ${amount(MAX_DEPTH, 'levels')} deep`;
  try {
    const document = parse(yaml);
    const [error] = document.errors;
    if (error) {
      const line = lineCounter(text)(start + error.pos[0]);
      return `line ${line} is not valid YAML (${error.message}); a value with ": " in it needs quotes`;
    }
    if (document.contents && !isMap(document.contents)) return 'its front matter is not lines of `name: value`';
    const fields = document.toJS({ maxAliasCount: 0 }) ?? {};
    return { ...fields, body: tidied(body) || (fields.body ?? '') };
  } catch (error) {
    return `its front matter cannot be read (${messageOf(error)}); a value that begins with * needs quotes`;
  }
}

export function writeMarkdown(row: Fields): string {
  const { body, ...others } = row;
  const isText = typeof body === 'string';
  const yaml = stringify(isText ? others : row, { customTags: [NUMBER], lineWidth: 0 });
  return `---\n${yaml}---\n${isText ? `\n${tidied(body)}\n` : ''}`;
}

/** The file's text with one value replaced, and every other byte as it was. */
export function withFrontMatterValue(text: string, path: string[], value: string): string {
  const { start, yaml } = split(text) as Parts;
  const { range, source = '' } = parse(yaml).getIn(path, true) as Scalar.Parsed;
  // A writer's quotes, or their absence, decide what other tools take a date for.
  const typed = yaml.slice(range[0], range[1]);
  const replaced = typed.includes(source) ? typed.replace(source, value) : JSON.stringify(value);
  return text.slice(0, start + range[0]) + replaced + text.slice(start + range[1]);
}

interface Parts {
  /** Where the YAML begins. */
  start: number;
  yaml: string;
  body: string;
}

/** Front matter that was taken for text would be posted, so a beginning that only looks like it is a flaw. */
function split(text: string): Parts | string {
  const [opening] = OPENING.exec(text) ?? [];
  if (!opening) return { start: 0, yaml: '', body: text };
  if (opening.trim() !== '---') return 'its front matter must be YAML, between two lines of three hyphens';
  const rest = text.slice(opening.length);
  const closing = CLOSING.exec(rest);
  if (!closing) return 'its front matter has no end; add a line of --- below it';
  const yaml = rest.slice(0, closing.index);
  return { start: opening.length, yaml, body: rest.slice(closing.index + closing[0].length) };
}

/** Building a document recurses, and Node may not survive the overflow. Each level takes one of these characters. */
function nestsTooDeeply(yaml: string): boolean {
  if ((yaml.match(/[-[{:?]/g)?.length ?? 0) <= MAX_DEPTH) return false;
  const parser = new Parser();
  for (const token of new Lexer().lex(yaml)) {
    Array.from(parser.next(token));
    if (parser.stack.length > MAX_DEPTH) return true;
  }
  return false;
}

/** A date stays the text that was typed, so that it is read as in any other row, and in `timezone`. */
function parse(yaml: string) {
  const options = { schema: 'failsafe', stringKeys: true, prettyErrors: false };
  return parseDocument(asTypedYaml(yaml), { ...options, customTags: ['null', 'bool', NUMBER] });
}

function tidied(body: string): string {
  return body
    .replace(/\r\n?/g, '\n')
    .replace(/^\s*\n/, '')
    .trimEnd();
}
