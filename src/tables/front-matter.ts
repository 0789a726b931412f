import { isLosslessNumber, LosslessNumber } from 'lossless-json';
import { isMap, Lexer, Parser, parseDocument, type Scalar, type ScalarTag, stringify } from 'yaml';
import { messageOf } from '../system/messages/index.js';
import type { Fields } from './fields.js';
import { amount, MAX_DEPTH, MAX_FRONT_MATTER_LENGTH } from './table-limits.js';
import { asTypedYaml, lineCounter } from './text.js';

/** Also matches TOML's `+++`, and the dashes that a phone's keyboard makes of three hyphens. */
const OPENING = /^\s*(---.*|\+\+\+.*|[-–—]+[ \t]*[\r\n])[\r\n]*/;
/** Lookarounds replace the `m` flag, which would treat a U+2028 inside a value as a line end. */
const CLOSING = /(?<![^\r\n])(---|\.\.\.)[ \t]*(?![^\r\n])/;

/** A number keeps every digit, as in a JSON row. A value that is not a JSON number, such as `007`, stays text. */
const NUMBER: ScalarTag = {
  tag: 'tag:yaml.org,2002:float',
  default: true,
  test: /^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$/,
  identify: isLosslessNumber,
  resolve: (digits) => new LosslessNumber(digits),
  stringify: ({ value }) => String(value),
};

/** Returns the front matter's fields with the text as `body`, or else the reason why the file cannot be read. */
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

/** Returns the file's text with one value replaced, and every other byte unchanged. */
export function withFrontMatterValue(text: string, path: string[], value: string): string {
  const { start, yaml } = split(text) as Parts;
  const { range, source = '' } = parse(yaml).getIn(path, true) as Scalar.Parsed;
  // The quoting is kept, because it decides whether other tools read a date as a date or as text.
  const typed = yaml.slice(range[0], range[1]);
  const replaced = typed.includes(source) ? typed.replace(source, value) : JSON.stringify(value);
  return text.slice(0, start + range[0]) + replaced + text.slice(start + range[1]);
}

interface Parts {
  /** The offset of the YAML in the file. */
  start: number;
  yaml: string;
  body: string;
}

/** Malformed front matter is a flaw. If it were treated as part of the body, it would be posted. */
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

/** The parser recurses, and an overflow can crash Node. Each level needs one of `-[{:?`, so few files are scanned. */
function nestsTooDeeply(yaml: string): boolean {
  if ((yaml.match(/[-[{:?]/g)?.length ?? 0) <= MAX_DEPTH) return false;
  const parser = new Parser();
  for (const token of new Lexer().lex(yaml)) {
    Array.from(parser.next(token));
    if (parser.stack.length > MAX_DEPTH) return true;
  }
  return false;
}

/** The failsafe schema keeps a date as text, so that it is parsed like any other row's date, in `timezone`. */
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
