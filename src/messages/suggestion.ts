import { closest } from 'fastest-levenshtein';

export function didYouMean(typed: string, known: readonly string[]): string {
  return known.length > 0 ? `Did you mean \`${closest(typed, known)}\`?` : '';
}
