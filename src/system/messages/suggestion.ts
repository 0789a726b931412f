import { closest, distance } from 'fastest-levenshtein';
import { listed } from './phrases.js';

/** Suggests the closest known name if it is a near miss. Otherwise returns `otherwise`, or lists the names. */
export function didYouMean(typed: string, known: readonly string[], otherwise?: string): string {
  const mistakes = (name: string) => distance(bare(typed), bare(name));
  const isPart = (part: string, whole: string) => part.length >= 3 && whole.includes(part);
  // Two swapped letters count as two mistakes.
  const isNear = (name: string) =>
    mistakes(name) <= Math.max(typed.length > 3 ? 2 : 1, Math.min(typed.length, name.length) / 4) ||
    isPart(bare(typed), bare(name)) ||
    isPart(bare(name), bare(typed));
  const near = known.filter(isNear);
  if (near.length > 0) return `Did you mean \`${closest(typed, near)}\`?`;
  return otherwise ?? (known.length > 0 ? `Expected one of ${listed(known, 30)}.` : '');
}

/** Whether a known name differs from `typed` only by case, punctuation and a small typo. */
export function misspelledAs(typed: string, known: readonly string[]): boolean {
  return known.some((name) => distance(bare(typed), bare(name)) <= typed.length / 4);
}

/** The known name that differs from `typed` only by case and punctuation, if there is one. */
export function respelling(typed: string, known: readonly string[]): string | undefined {
  return known.find((name) => name !== typed && bare(name) === bare(typed));
}

function bare(name: string): string {
  return name.toLowerCase().replace(/[ _-]/g, '');
}
