import Papa from 'papaparse';
import { lineEndOf } from './text.js';

const SAMPLE_LENGTH = 256 * 1024;

/** The separator of a CSV file, from its first rows. Undefined when they have too little in them to tell. */
export function guessDelimiter(text: string): string | undefined {
  const { meta, errors } = Papa.parse(text.slice(0, SAMPLE_LENGTH), {
    delimitersToGuess: [',', ';', '\t', '|'],
    newline: lineEndOf(text),
    skipEmptyLines: 'greedy',
    preview: 1,
  });
  return errors.some(({ type }) => type === 'Delimiter') ? undefined : meta.delimiter;
}

/** For a merge, which must split every version of a file alike, and so goes by what is unquoted in its first row. */
export function delimiterOfHeader(text: string): string {
  const [header] = text
    .slice(0, SAMPLE_LENGTH)
    .replace(/"[^"]*"?/g, '')
    .split('\n', 1);
  // With a letter, a row of bare separators does not count as empty.
  return guessDelimiter(`x${header}\n`) ?? ',';
}
