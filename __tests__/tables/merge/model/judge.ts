import { type Entry, type History, type Item, nameOf } from './histories.js';
import { movesIn, readingsOf } from './readings.js';

/** An item that the result must hold, with its place in each version, or -1. */
interface Owed extends Entry {
  base: number;
  ours: number;
  theirs: number;
}

/** Whether `result` is both sides' edits, by what happened or by another reading of the same three texts. */
export function isExplained(history: History, result: Entry[], folded: boolean): boolean {
  if (follows(history, result, folded)) return true;
  const { base } = history;
  const theirReadings = readingsOf(base, history.theirs);
  return readingsOf(base, history.ours).some((ours) =>
    theirReadings.some((theirs) => follows({ base, ours, theirs }, result, folded)),
  );
}

/** The items that the sides changed in two ways, or added in two ways under one key, as pairs of ours and theirs. */
export function disputesIn({ base, ours, theirs }: History): { ours?: Item; theirs?: Item }[] {
  const changed = base.flatMap((old) => {
    const [held, offered] = [ours, theirs].map((side) => side.find(({ origin }) => origin === old.origin));
    return new Set([old.text, held?.text, offered?.text]).size === 3 ? { ours: held, theirs: offered } : [];
  });
  const added = ours.flatMap((held) => {
    const offered = theirs.find(({ key, text }) => key && key === held.key && text !== held.text);
    return offered && held.origin === undefined ? { ours: held, theirs: offered } : [];
  });
  return [...changed, ...added];
}

function follows(history: History, result: Entry[], folded: boolean): boolean {
  if (disputesIn(history).length > 0) return false;
  const { base, ours, theirs } = history;
  const kept = base.flatMap((old, index): Owed[] => {
    const places = { base: index, ours: placeOf(index, ours), theirs: placeOf(index, theirs) };
    const [held, offered] = [ours[places.ours], theirs[places.theirs]];
    return held && offered ? [{ ...(held.text === old.text ? offered : held), ...places }] : [];
  });
  const sharesAnEdit = kept.some(
    (item) => ours[item.ours]?.text === theirs[item.theirs]?.text && item.text !== base[item.base]?.text,
  );
  return waysToAdd(history, kept).some((added) => {
    const mustWarn = sharesAnEdit || added.some(isOnBothSides);
    return (folded || !mustWarn) && canBeOrdered(history, [...kept, ...added], result);
  });
}

const placeOf = (origin: number, side: Item[]) => side.findIndex((item) => item.origin === origin);
const isOnBothSides = ({ ours, theirs }: Owed) => ours >= 0 && theirs >= 0;

/** Equal additions are one item if they have a key, or stand between the same old items. Each is paired once. */
function waysToAdd({ ours, theirs }: History, kept: Owed[]): Owed[][] {
  const additions = (side: Item[], name: 'ours' | 'theirs') =>
    side.flatMap((item, index): Owed[] =>
      item.origin === undefined ? [{ ...item, base: -1, ours: -1, theirs: -1, [name]: index }] : [],
    );
  const areOne = (held: Owed, offered: Owed) =>
    !isOnBothSides(held) &&
    held.ours >= 0 &&
    nameOf(held) === nameOf(offered) &&
    (held.key !== undefined || kept.every((old) => old.ours < held.ours === old.theirs < offered.theirs));

  const ways = additions(theirs, 'theirs').reduce(
    (starts, offered) =>
      starts.flatMap((start) => [
        [...start, offered],
        ...start
          .filter((held) => areOne(held, offered))
          .map((held) => start.map((item) => (item === held ? { ...held, theirs: offered.theirs } : item))),
      ]),
    [additions(ours, 'ours')],
  );
  return ways.filter((way) => !way.some((held) => way.some((other) => other.ours < 0 && areOne(held, other))));
}

/** Whether the result is just these items, in an order that undoes no move and leaves additions where they were put. */
function canBeOrdered(history: History, owed: Owed[], result: Entry[]): boolean {
  const shared = owed.filter(isOnBothSides);
  const sharedCross = shared.some(
    (one) => one.base < 0 && shared.some((other) => one.ours < other.ours !== one.theirs < other.theirs),
  );
  // Once the other side has moved its neighbours, or put a shared one elsewhere, an addition has no one place.
  const keepsOrder = (side: Item[]) => movesIn(side) === 0 && !sharedCross;
  const isPlaced = { ours: keepsOrder(history.theirs), theirs: keepsOrder(history.ours) };
  const mustPrecede = (one: Owed, other: Owed): boolean => {
    const precedesIn = (version: keyof History) => one[version] >= 0 && one[version] < other[version];
    if (one.base >= 0 && other.base >= 0)
      return precedesIn(precedesIn('ours') === precedesIn('base') ? 'theirs' : 'ours');
    return (isPlaced.ours && precedesIn('ours')) || (isPlaced.theirs && precedesIn('theirs'));
  };
  const fits = (left: Owed[], [next, ...rest]: Entry[]): boolean =>
    !next ||
    left.some((item) => {
      const others = left.filter((other) => other !== item);
      return nameOf(item) === nameOf(next) && !others.some((other) => mustPrecede(other, item)) && fits(others, rest);
    });
  return String(owed.map(nameOf).sort()) === String(result.map(nameOf).sort()) && fits(owed, result);
}
