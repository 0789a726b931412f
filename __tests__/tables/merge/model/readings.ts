import type { Item } from './histories.js';

/** The fewest moves that put the old items in this order. */
export function movesIn(side: Item[]): number {
  const origins = side.flatMap(({ origin }) => origin ?? []);
  const rising: number[] = [];
  for (const origin of origins)
    rising.push(1 + Math.max(0, ...rising.filter((_length, index) => (origins[index] as number) < origin)));
  return origins.length - Math.max(0, ...rising);
}

/**
 * What may have happened, for all that the two texts show: what did happen, and every shortest script that gives the
 * same text. A longer one is no excuse, or removing every item and adding others would explain any result.
 */
export function readingsOf(base: Item[], side: Item[]): Item[][] {
  const all = side.reduce<Item[][]>(
    (starts, { key, text }) =>
      starts.flatMap((start) => {
        const free = base.filter((old) => old.key === key && !start.some(({ origin }) => origin === old.origin));
        const origins = free.map(({ origin }) => origin);
        return (key && origins.length > 0 ? origins : [...origins, undefined]).map((origin) => [
          ...start,
          { key, text, origin },
        ]);
      }),
    [[]],
  );
  const lengths = all.map((reading) => scriptLength(base, reading));
  const shortest = lengths.reduce((least, length) => Math.min(least, length));
  return [side, ...all.filter((_reading, index) => lengths[index] === shortest)];
}

function scriptLength(base: Item[], side: Item[]): number {
  const removed = base.filter((old) => !side.some(({ origin }) => origin === old.origin));
  const written = side.filter(({ origin, text }) => origin === undefined || base[origin]?.text !== text);
  return removed.length + written.length + movesIn(side);
}
