import { closest, distance } from 'fastest-levenshtein';

export function didYouMean(typed: string, known: readonly string[]): string {
  return known.length > 0 ? `Did you mean \`${closest(typed, known)}\`?` : '';
}

/** Whether a known name differs only by case, punctuation and a slip of the finger. */
export function misspelledAs(typed: string, known: readonly string[]): boolean {
  return known.some((name) => distance(bare(typed), bare(name)) <= typed.length / 4);
}

/** The known name that differs only by case and punctuation, if there is one. */
export function respelling(typed: string, known: readonly string[]): string | undefined {
  return known.find((name) => name !== typed && bare(name) === bare(typed));
}

function bare(name: string): string {
  return name.toLowerCase().replace(/[ _-]/g, '');
}
