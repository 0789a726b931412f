import assert from 'node:assert/strict';
import { describe, test } from '@jest/globals';
import fc from 'fast-check';
import { type History, histories, type Item, nameOf, type Plan } from './model/histories.js';
import { disputesIn, isExplained } from './model/judge.js';
import { mergeIn, type Notation, notations } from './model/notations.js';
import { SEEDED } from './versions.js';

function check(plan: Plan, property: (history: History, notation: Notation) => void): void {
  fc.assert(fc.property(histories(plan), notations(plan), property), SEEDED);
}

function mustMerge(history: History, notation: Notation): void {
  const { entries, folded, story } = mergeIn(notation, history);
  assert(entries && isExplained(history, entries, folded), story);
}

const unlessDisputed = (history: History, notation: Notation) => {
  if (disputesIn(history).length === 0) mustMerge(history, notation);
};

/** Where no text is written twice, which items a merge must hold does not depend on how the texts are read. */
function survivors(history: History, prefer: 'ours' | 'theirs'): string[] {
  const { base, ours, theirs } = history;
  const lost = disputesIn(history).map((dispute) => dispute[prefer === 'ours' ? 'theirs' : 'ours']);
  const written = [...ours, ...theirs].filter((item) => !base.includes(item) && !lost.includes(item));
  return [...base.filter((item) => ours.includes(item) && theirs.includes(item)), ...written].map(nameOf).sort();
}

describe.each(['none', 'some', 'all'] as const)('with keys on %s of the items', (keys) => {
  describe.each(['repeated', 'distinct'] as const)('and %s texts', (texts) => {
    test("the result is both sides' edits, or a conflict", () => {
      check({ keys, texts }, (history, notation) => {
        const { entries, folded, story } = mergeIn(notation, history);
        assert(!entries || isExplained(history, entries, folded), story);
      });
    });

    test('both may append', () => check({ keys, texts, ours: ['append'], theirs: ['append'] }, unlessDisputed));

    test('one may consume while the other appends', () => {
      check({ keys, texts, ours: ['consume', 'remove'], theirs: ['append'] }, mustMerge);
      check({ keys, texts, ours: ['append'], theirs: ['consume', 'remove'] }, mustMerge);
    });

    test('what only one side did is the result', () => {
      check({ keys, texts }, ({ base, ours }, notation) => {
        for (const history of [
          { base, ours, theirs: base },
          { base, ours: base, theirs: ours },
          { base, ours, theirs: ours },
        ]) {
          const { entries, story } = mergeIn(notation, history);
          assert.deepEqual(entries?.map(nameOf), ours.map(nameOf), story);
        }
      });
    });

    test.each(['ours', 'theirs'] as const)('preferring %s changes only a conflict, and keeps its writing', (prefer) => {
      check({ keys, texts }, (history, notation) => {
        const [plain, { entries, story }] = [mergeIn(notation, history), mergeIn(notation, history, prefer)];
        assert(entries, story);
        if (plain.entries) assert.equal(story, plain.story);

        const count = (items: Item[], item: Item) => items.filter((other) => nameOf(other) === nameOf(item)).length;
        for (const item of [...history.base, ...history.ours, ...history.theirs]) {
          const [was, won, now] = [count(history.base, item), count(history[prefer], item), count(entries, item)];
          const lost = count(history[prefer === 'ours' ? 'theirs' : 'ours'], item);
          assert(now >= Math.max(won - was, Math.min(won, lost, won + lost - was)), `Dropped: ${story}`);
          assert(now <= won + Math.max(0, lost - was), `Revived or multiplied: ${story}`);
        }
        const held = entries.flatMap(({ key }) => key ?? []);
        assert.equal(new Set(held).size, held.length, `A key is repeated: ${story}`);
      });
    });
  });

  const plan = { keys, texts: 'distinct' } as const;

  test('with distinct texts, no other reading excuses a lost or revived item, and nothing is folded', () => {
    check(plan, (history, notation) => {
      const { entries, folded, story } = mergeIn(notation, history);
      if (!entries) return;
      assert.deepEqual(disputesIn(history), [], story);
      // In nested JSON, two equal lists are themselves one same edit.
      if (notation.format) assert(!folded, story);
      assert.deepEqual(entries.map(nameOf).sort(), survivors(history, 'ours'), story);
    });
  });

  test('the sides may edit, remove and insert different items', () => {
    const actions = ['edit', 'remove', 'insert', 'append'] as const;
    check({ ...plan, ours: [...actions], theirs: [...actions] }, (history, notation) => {
      const { base, ours, theirs } = history;
      if (base.every((item) => ours.includes(item) || theirs.includes(item))) unlessDisputed(history, notation);
    });
  });

  test('one may do anything while the other appends', () => {
    check({ ...plan, theirs: ['append'] }, unlessDisputed);
    check({ ...plan, ours: ['append'] }, unlessDisputed);
  });

  test.each(['ours', 'theirs'] as const)('preferring %s settles rival edits and keeps every other', (prefer) => {
    check({ ...plan, ours: ['edit', 'append'], theirs: ['edit', 'append'] }, (history, notation) => {
      const { entries, story } = mergeIn(notation, history, prefer);
      assert.deepEqual(entries?.map(nameOf).sort(), survivors(history, prefer), story);
    });
  });

  test.each(['ours', 'theirs'] as const)('preferring %s never keeps the losing edit of an item', (prefer) => {
    check(plan, (history, notation) => {
      const { entries = [], story } = mergeIn(notation, history, prefer);
      const lost = disputesIn(history).flatMap((dispute) => dispute[prefer === 'ours' ? 'theirs' : 'ours'] ?? []);
      // Without a key, an edit beside another change may as well be an addition.
      assert(!lost.some((item) => item.key && entries.map(nameOf).includes(nameOf(item))), story);
    });
  });
});
