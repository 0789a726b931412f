import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { mergeJson } from '../../../src/tables/merge/index.js';
import { SEEDED, shown, versions } from './versions.js';

/** A branch is written as an object, or under a name that starts with `list`, as an array of elements with ids. */
type Tree = number | { [name: string]: Tree };

const name = fc.constantFrom('a', 'é"', 'list', 'list2');
const { tree } = fc.letrec<{ tree: Tree }>((tie) => ({
  tree: fc.oneof({ maxDepth: 3 }, fc.nat(2), { weight: 4, arbitrary: fc.dictionary(name, tie('tree')) }),
}));
const edit = fc.record({
  path: fc.array(name, { minLength: 1, maxLength: 4 }),
  value: fc.option(tree, { nil: undefined, freq: 3 }),
});
const edits = fc.array(edit, { maxLength: 4 });

/** Sets or deletes as far down the path as the tree goes. */
function edited(old: Tree | undefined, [first, ...rest]: string[], value?: Tree): Tree | undefined {
  if (first === undefined || typeof old !== 'object') return value;
  const { [first]: inner, ...others } = old;
  const next = edited(inner, rest, value);
  return next === undefined ? others : { ...old, [first]: next };
}

class Dispute extends Error {}

function expected(base?: Tree, ours?: Tree, theirs?: Tree): Tree | undefined {
  const [was, held, offered] = [base, ours, theirs].map((version) => JSON.stringify(version));
  if (offered === was || offered === held) return ours;
  if (held === was) return theirs;
  if (typeof base !== 'object' || typeof ours !== 'object' || typeof theirs !== 'object') throw new Dispute();
  const names = Object.keys({ ...ours, ...theirs });
  return Object.fromEntries(names.map((each) => [each, expected(base[each], ours[each], theirs[each])]));
}

function written(value: Tree, under = ''): unknown {
  if (typeof value === 'number') return value;
  const members = Object.entries(value).map(([id, inner]) => [id, written(inner, id)]);
  return under.startsWith('list') ? members.map(([id, inner]) => ({ id, inner })) : Object.fromEntries(members);
}

function read(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const members = Array.isArray(value) ? value.map(({ id, inner }) => [id, inner]) : Object.entries(value);
  expect(new Set(members.map(([id]) => id)).size).toBe(members.length);
  return Object.fromEntries(members.map(([id, inner]) => [id, read(inner)]));
}

test('nested edits all land, unless two meet at one place', () => {
  const property = fc.property(
    fc.dictionary(name, tree),
    edits,
    edits,
    fc.nat(7),
    (base, ourEdits, theirEdits, bits) => {
      const [ours, theirs] = [ourEdits, theirEdits].map((all) =>
        all.reduce<Tree>((old, { path, value }) => edited(old, path, value) as Tree, base),
      ) as [Tree, Tree];
      const print = (version: Tree, bit: number) => JSON.stringify(written(version), null, bits & bit ? 2 : 0);
      const merged = mergeJson(versions(print(base, 1), print(ours, 2), print(theirs, 4)));

      let right: Tree | undefined;
      try {
        right = expected(base, ours, theirs);
      } catch (error) {
        if (!(error instanceof Dispute)) throw error;
      }
      if (right === undefined) expect(merged).toHaveProperty('conflict');
      // An edit that replaces a branch can reorder it too, and two orders of one list are a conflict.
      else if ('bytes' in merged || !merged.conflict.includes('[]'))
        expect(read(JSON.parse(shown(merged)))).toEqual(right);
    },
  );
  fc.assert(property, SEEDED);
});
