import { htmlEscape } from 'escape-goat';
import { mask } from '../../system/messages/index.js';

export class Html {
  constructor(readonly source: string) {}
}

type Part = Html | string | number | false | undefined | Part[];

/** Escapes every interpolated value, except the results of other `html` templates. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(strings.reduce((source, text, index) => source + render(parts[index - 1]) + text));
}

function render(part: Part): string {
  if (Array.isArray(part)) return part.map(render).join('');
  if (part === false || part === undefined) return '';
  return part instanceof Html ? part.source : htmlEscape(mask(String(part)));
}

/** Renders Holdfast's own words, in which backticks mark code. Text that quotes a key or a command's output is plain. */
export function prose(text: string): Html {
  return html`${text.split(/`([^`]+)`/).map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece))}`;
}
