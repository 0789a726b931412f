import { mask } from './secrets.js';

/** One line of Markdown that shows `text` as it is. Code spans stay; nothing else formats, links or mentions. */
export function markdown(text: string): string {
  return mask(text)
    .replace(/\s*[\r\n]+\s*/g, ' ')
    .split(/((?<!`)`[^`]+`(?!`))/)
    .map((part, index) => (index % 2 ? part : escapeProse(part)))
    .join('');
}

function escapeProse(prose: string): string {
  return prose
    .replace(/[\\`*_[\]<>~&!$]/g, '\\$&')
    .replace(/:(?=\/\/)|(?<=\bwww)\./gi, '\\$&')
    .replace(/[@#]|\bGH-(?=\d)/gi, '$&\u200B');
}

export function markdownTable(headings: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  const cell = (text: string): string => markdown(text).replaceAll('|', '\\|');
  return [line(headings), line(headings.map(() => '---')), ...rows.map((row) => line(row.map(cell)))].join('\n');
}
