import { closest, distance } from 'fastest-levenshtein';

export function didYouMean(typed: string, known: readonly string[]): string {
  return known.length > 0 ? `Did you mean \`${closest(typed, known)}\`?` : '';
}

/** Whether a known name differs only by case, punctuation and a slip of the finger. */
export function misspelledAs(typed: string, known: readonly string[]): boolean {
  const bare = (name: string) => name.toLowerCase().replace(/[ _-]/g, '');
  return known.some((name) => distance(bare(typed), bare(name)) <= typed.length / 4);
}
