/** `ours` is always the branch, and `theirs` is the result that is being merged into the branch. */
export interface Sides<T> {
  base: T;
  ours: T;
  theirs: T;
}

export type Side = 'ours' | 'theirs';

export function mapSides<T, U>(sides: Sides<T>, change: (side: T) => U): Sides<U> {
  return { base: change(sides.base), ours: change(sides.ours), theirs: change(sides.theirs) };
}
