import { findMoves } from '../../changes/commits/moved-files.js';
import { isNear } from '../../changes/commits/similar-files.js';
import type { Files } from '../../git/trees.js';
import type { Checkout } from '../../github/checkout.js';
import { rowFormatOf } from '../../tables/row-format.js';
import type { SharedVersions } from './shared-versions.js';
import { changeSince } from './shared-versions.js';

/** The new path of each copy that has been moved since it was shared, or that only seems to have been. */
export async function movedCopies(checkout: Checkout, copies: Files, shared: SharedVersions) {
  const absent = [...shared].filter(([path, { oid }]) => oid && !copies.has(path));
  const changes = absent.map(([path, version]) => changeSince(path, version));
  const { to, guessed, replaced } = await findMoves(checkout, checkout.source, changes);
  const moved = new Map([...to].filter(([, path]) => copies.has(path) && !shared.get(path)?.oid));
  const arrivalOf = (path: string) => shared.get(path)?.arrival ?? Infinity;
  const mayBeMove = (from: string, path: string) => copies.has(path) && arrivalOf(path) > arrivalOf(from);
  const similar = new Map([...guessed].filter(([from, path]) => mayBeMove(from, path)));
  const unexplained = [...replaced].filter((path) => !similar.has(path) && rowFormatOf(path));
  const taken = new Set([...moved.values(), ...similar.values()]);
  const free = [...copies.keys()].filter((path) => !taken.has(path));
  return { moved, guessed: new Map([...similar, ...replacedCopies(unexplained, free, mayBeMove)]) };
}

/**
 * A rewrite may have hidden that a row file was both moved and edited, so that neither history nor its lines show the
 * move. Such a file is paired with the only newer file nearby.
 */
function replacedCopies(
  missing: string[],
  present: string[],
  mayBeMove: (from: string, to: string) => boolean,
): [string, string][] {
  const pairs = missing.flatMap((from): [string, string][] => {
    const [only, ...others] = present.filter((path) => mayBeMove(from, path) && isNear(from, path));
    return only && others.length === 0 ? [[from, only]] : [];
  });
  return pairs.filter(([from, to]) => pairs.every((other) => other[0] === from || other[1] !== to));
}
