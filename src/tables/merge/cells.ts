import { delimiterOfHeader } from '../dialect.js';

// Papa Parse reads queues, and these rules are its own. But it holds every cell and every complaint of a row at once,
// which for one odd row is gigabytes, while a merge only needs to know where rows end.

export interface Dialect {
  delimiter: string;
  hasQuoting: boolean;
}

export interface ScannedRow {
  /** Where the next row starts. */
  next: number;
  width: number;
  /** Whether a quote never closes, so that the row runs to the end of the text. */
  unclosed: boolean;
  /** Whether a quoted cell goes on after a quote that is not doubled. */
  hasStrayQuote: boolean;
}

export type OnCell = (column: number, read: () => string) => void;

export function dialectOf(text: string, format: 'csv' | 'tsv'): Dialect {
  if (format === 'csv') return { delimiter: delimiterOfHeader(text), hasQuoting: true };
  // Most TSV is not quoted at all, which a quote that ends in mid-field proves.
  const quoted = { delimiter: '\t', hasQuoting: true };
  for (let start = 0; start < text.length; ) {
    const { next, hasStrayQuote } = scanRow(text, start, quoted);
    if (hasStrayQuote) return { ...quoted, hasQuoting: false };
    start = next;
  }
  return quoted;
}

const PADDING = ' \t\r\v\f\xA0';

export function scanRow(text: string, start: number, { delimiter, hasQuoting }: Dialect, onCell?: OnCell): ScannedRow {
  const row = { next: text.length, width: 0, unclosed: false, hasStrayQuote: false };
  const isBoundary = (at: number) => text[at] === delimiter || text[at] === '\n';
  let [from, to, isQuoted] = [start, start, false];
  const read = () => (isQuoted ? text.slice(from, to).split('""').join('"') : text.slice(from, to));

  /** Sets `to` at the closing quote, and gives the boundary after it. */
  const endOfQuoted = (): number => {
    for (to = text.indexOf('"', from); to >= 0; to = text.indexOf('"', to + 2)) {
      if (text[to + 1] === '"') continue;
      let end = to + 1;
      while (end < text.length && !isBoundary(end) && PADDING.includes(text[end] as string)) end++;
      if (isBoundary(end) || to + 1 === text.length) return end;
      row.hasStrayQuote = true;
    }
    [row.unclosed, to] = [true, text.length];
    return text.length;
  };

  for (let at = start; ; at++) {
    isQuoted = hasQuoting && text[at] === '"';
    from = isQuoted ? at + 1 : at;
    if (isQuoted) at = endOfQuoted();
    else {
      while (at < text.length && !isBoundary(at)) at++;
      to = at;
    }
    onCell?.(row.width, read);
    row.width++;
    if (text[at] !== delimiter) return { ...row, next: Math.min(at + 1, text.length) };
  }
}
